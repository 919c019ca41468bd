package pyguard

import "ringside/wasm/wasmfile"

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
	c := code{1, 1, wasmfile.I32} // one local, for the stack pointer
	saved := w.parameters
	pushArguments := func() {
		for i := range w.parameters {
			c.op(wasmfile.OpLocalGet, i)
		}
	}
	ifThenCallHook := func(after byte) {
		c.op(wasmfile.OpIf, wasmfile.NoResult)
		pushArguments()
		c.op(wasmfile.OpGlobalGet, w.hookIndex)
		c.op(wasmfile.OpCallIndirect, w.signature, 0)
		c = append(c, after, wasmfile.OpEnd)
	}
	switch w.hook {
	case belowLimit:
		c.op(wasmfile.OpGlobalGet, w.stackPointer)
		c.op(wasmfile.OpGlobalGet, w.limit)
		c.op(wasmfile.OpI32LtU)
		ifThenCallHook(wasmfile.OpReturn)
	case beforeAlways:
		c.op(wasmfile.OpGlobalGet, w.hookIndex)
		ifThenCallHook(wasmfile.OpDrop)
	}
	c.op(wasmfile.OpGlobalGet, w.stackPointer)
	c.op(wasmfile.OpLocalTee, saved)
	c = wasmfile.AppendSigned(append(c, wasmfile.OpI32Const), w.stackBytes)
	c.op(wasmfile.OpI32Sub)
	c.op(wasmfile.OpGlobalSet, w.stackPointer)
	pushArguments()
	c.op(wasmfile.OpCall, w.original)
	c.op(wasmfile.OpLocalGet, saved)
	c.op(wasmfile.OpGlobalSet, w.stackPointer)
	return append(c, wasmfile.OpEnd)
}
