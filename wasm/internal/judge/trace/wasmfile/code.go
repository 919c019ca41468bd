package wasmfile

import (
	"encoding/binary"
	"fmt"
)

// Op is an instruction's code. One of two bytes has its prefix in the high byte.
type Op uint16

// The instructions that are told apart.
const (
	Block        = 0x02
	Loop         = 0x03
	If           = 0x04
	Else         = 0x05
	End          = 0x0b
	Br           = 0x0c
	BrIf         = 0x0d
	BrTable      = 0x0e
	Return       = 0x0f
	Call         = 0x10
	CallIndirect = 0x11
	LocalGet     = 0x20
	LocalSet     = 0x21
	LocalTee     = 0x22
	GlobalGet    = 0x23
	GlobalSet    = 0x24
	I32Const     = 0x41
	I64Const     = 0x42
	I32Add       = 0x6a
	MemoryCopy   = 0xfc0a
	MemoryFill   = 0xfc0b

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

// Instructions appends a function's to a list. It knows those that Clang writes without SIMD, threads and exceptions.
func (f *Function) Instructions(list []Instruction) ([]Instruction, error) {
	for r := (reader{bytes: f.Code}); r.more(); {
		start := r.at
		in := Instruction{Op: Op(r.byte()), Address: f.Start + uint32(start)}
		if in.Op == 0xfc {
			in.Op = in.Op<<8 | Op(r.number())
		}
		switch op := in.Op; {
		case op.IsLoad(), op.IsStore(), op == CallIndirect, op == MemoryCopy:
			_, in.Operand = r.number(), r.number()
		case op >= Block && op <= If, op == Br, op == BrIf, op == Call, op >= LocalGet && op <= GlobalSet,
			op >= 0x3f && op <= I64Const, op == MemoryFill:
			in.Operand = r.number()
		case op == BrTable:
			for range r.number() + 1 {
				r.number()
			}
		case op == 0x43: // f32.const
			r.take(4)
		case op == 0x44: // f64.const
			r.take(8)
		case op <= 0x01, op == Else, op == End, op == Return, op == 0x1a, op == 0x1b, op >= 0x45 && op <= 0xc4, op >= 0xfc00 && op <= 0xfc07:
		default:
			return nil, fmt.Errorf("%s has the unknown instruction %#x", f.Name, op)
		}
		in.Bytes = f.Code[start:r.at]
		list = append(list, in)
	}
	return list, nil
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
