package wasmedit

import (
	"encoding/binary"

	"ringside/wasm/wasmfile"
)

// Op is an instruction's code. One of two bytes has its prefix in the high byte.
type Op uint16

// The instructions that are told apart.
const (
	Block      = 0x02
	Loop       = 0x03
	Else       = 0x05
	End        = 0x0b
	Return     = 0x0f
	Call       = 0x10
	LocalGet   = 0x20
	LocalSet   = 0x21
	LocalTee   = 0x22
	GlobalGet  = 0x23
	GlobalSet  = 0x24
	I32Const   = 0x41
	I64Const   = 0x42
	I32Add     = 0x6a
	MemoryCopy = 0xfc0a
	MemoryFill = 0xfc0b

	I64ExtendI32U     = 0xad
	I32ReinterpretF32 = 0xbc
	I64ReinterpretF64 = 0xbd

	firstLoad, firstStore, lastStore = 0x28, 0x36, 0x3e
)

// The sizes of the loads and the stores, and the types that the stores take, in the order of their codes.
var (
	accessSizes = [...]uint32{4, 8, 4, 8, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4, 8, 4, 8, 1, 2, 1, 2, 4}
	storedTypes = [...]byte{I32, I64, F32, F64, I32, I32, I64, I64, I64}
)

// IsLoad reports whether the instruction reads memory.
func (op Op) IsLoad() bool { return op >= firstLoad && op < firstStore }

// IsStore reports whether it writes one value to memory.
func (op Op) IsStore() bool { return op >= firstStore && op <= lastStore }

// Size is that of a load or a store, in bytes.
func (op Op) Size() uint32 { return accessSizes[op-firstLoad] }

// StoredType is that of a store's value.
func (op Op) StoredType() byte { return storedTypes[op-firstStore] }

// An Instruction is one of a function's.
type Instruction struct {
	Op Op
	// Operand is an index, a constant that is not negative, or the offset of a load or a store.
	Operand uint32
	Address uint32 // in the code section
	Bytes   []byte
}

// Instructions appends those of the function, as it was read, to a list.
func (f *Function) Instructions(list []Instruction) ([]Instruction, error) {
	const prefix = 0xfc
	_, code, err := wasmfile.SplitBody(f.body)
	address := f.Start
	for _, bytes := range code {
		in := Instruction{Op: Op(bytes[0]), Operand: uint32(bytes.Number()), Address: address, Bytes: bytes}
		if in.Op == prefix {
			in.Op = in.Op<<8 | Op(in.Operand)
		} else if in.Op.IsLoad() || in.Op.IsStore() {
			in.Operand = uint32(bytes[1:].Number()) // it follows the alignment
		}
		list, address = append(list, in), address+uint32(len(bytes))
	}
	return list, err
}

// Code is a function's code as it is being written.
type Code []byte

// Put adds an instruction for each of its operands, or one without any.
func (c *Code) Put(op byte, operands ...uint32) {
	if len(operands) == 0 {
		*c = append(*c, op)
	}
	for _, operand := range operands {
		*c = binary.AppendUvarint(append(*c, op), uint64(operand))
		if last := len(*c) - 1; op == I32Const && operand >= 1<<31 {
			(*c)[last] |= 0x70 // the sign
		} else if (op == I32Const || op == I64Const) && (*c)[last]&0x40 != 0 {
			*c = append((*c)[:last], (*c)[last]|0x80, 0) // that bit would read as a sign
		}
	}
}
