package pyguard

import "ringside/wasm/wasmfile"

// WebAssembly's instructions, and the two types that they name.
const (
	opIf           = 0x04
	opEnd          = 0x0b
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opLocalGet     = 0x20
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opConst        = 0x41
	opLessUnsigned = 0x49
	opSubtract     = 0x6b

	typeNone = 0x40
	typeI32  = 0x7f
)

// A wrapper is a guard with the indices that its code refers to.
type wrapper struct {
	guard
	signature, parameters, original int
	stackPointer, limit, hookIndex  int // globals
}

type code []byte

// op appends an instruction with its unsigned operands.
func (c *code) op(opcode byte, operands ...int) {
	*c = append(*c, opcode)
	for _, operand := range operands {
		*c = wasmfile.AppendNumber(*c, operand)
	}
}

func (w wrapper) body() []byte {
	c := code{1, 1, typeI32} // one local, for the stack pointer
	saved := w.parameters
	pushArguments := func() {
		for i := range w.parameters {
			c.op(opLocalGet, i)
		}
	}
	ifThenCallHook := func(after byte) {
		c.op(opIf, typeNone)
		pushArguments()
		c.op(opGlobalGet, w.hookIndex)
		c.op(opCallIndirect, w.signature, 0)
		c = append(c, after, opEnd)
	}
	switch w.hook {
	case belowLimit:
		c.op(opGlobalGet, w.stackPointer)
		c.op(opGlobalGet, w.limit)
		c.op(opLessUnsigned)
		ifThenCallHook(opReturn)
	case beforeAlways:
		c.op(opGlobalGet, w.hookIndex)
		ifThenCallHook(opDrop)
	}
	c.op(opGlobalGet, w.stackPointer)
	c.op(opLocalTee, saved)
	c = wasmfile.AppendSigned(append(c, opConst), w.stackBytes)
	c.op(opSubtract)
	c.op(opGlobalSet, w.stackPointer)
	pushArguments()
	c.op(opCall, w.original)
	c.op(opLocalGet, saved)
	c.op(opGlobalSet, w.stackPointer)
	return append(c, opEnd)
}
