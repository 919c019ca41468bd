package wasmfile

// The opcodes and the types that callers read or write.
const (
	OpBlock        = 0x02
	OpLoop         = 0x03
	OpIf           = 0x04
	OpEnd          = 0x0b
	OpBr           = 0x0c
	OpBrIf         = 0x0d
	OpBrTable      = 0x0e
	OpReturn       = 0x0f
	OpCall         = 0x10
	OpCallIndirect = 0x11
	OpDrop         = 0x1a
	OpLocalGet     = 0x20
	OpLocalSet     = 0x21
	OpLocalTee     = 0x22
	OpGlobalGet    = 0x23
	OpGlobalSet    = 0x24
	OpI32Const     = 0x41
	OpI32LtU       = 0x49
	OpI32Sub       = 0x6b

	I32 = 0x7f
	// NoResult is the type of a block that leaves nothing.
	NoResult = 0x40
)

// An Instruction is an opcode and its immediates.
type Instruction []byte

// Number returns the first immediate.
func (i Instruction) Number() int { return (&Reader{Rest: i[1:]}).Number() }

// SplitBody returns a function's declarations of locals, and its instructions. It
// knows only those that Go and Clang emit by default, and gives ErrFormat for any other.
func SplitBody(body []byte) (locals []byte, code []Instruction, err error) {
	r := Reader{Rest: body}
	r.skipNumbers(2 * r.Number())
	locals = body[:len(body)-len(r.Rest)]
	code = make([]Instruction, 0, len(r.Rest)/2) // most have two bytes or more
	for len(r.Rest) > 0 {
		start := r.Rest
		r.Rest = r.Rest[1:]
		r.skipImmediates(start[0])
		code = append(code, start[:len(start)-len(r.Rest)])
	}
	if r.Failed {
		return nil, nil, ErrFormat
	}
	return locals, code, nil
}

func (r *Reader) skipImmediates(op byte) {
	const choose, firstLoad, lastStore = 0x1b, 0x28, 0x3e
	const otherwise, i64Const, f32Const, f64Const, lastNumeric, prefix = 0x05, 0x42, 0x43, 0x44, 0xc4, 0xfc
	const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
	switch {
	case op < OpBlock, op == otherwise, op == OpEnd, op == OpReturn, op == OpDrop, op == choose, f64Const < op && op <= lastNumeric:
	case op <= OpIf, op == OpBr, op == OpBrIf, op == OpCall, OpLocalGet <= op && op <= OpGlobalSet, lastStore < op && op <= i64Const:
		r.skipNumbers(1)
	case op == OpCallIndirect, firstLoad <= op && op <= lastStore:
		r.skipNumbers(2)
	case op == OpBrTable:
		r.skipNumbers(r.Number() + 1)
	case op == f32Const:
		r.skip(4)
	case op == f64Const:
		r.skip(8)
	case op == prefix:
		switch kind := r.Number(); {
		case kind == memoryCopy:
			r.skipNumbers(2)
		case kind == memoryFill:
			r.skipNumbers(1)
		case kind > lastTruncation:
			*r = Reader{Failed: true}
		}
	default:
		*r = Reader{Failed: true}
	}
}

// skipNumbers takes numbers of any size and sign.
func (r *Reader) skipNumbers(count int) {
	for ; count > 0 && !r.Failed; r.skip(1) {
		if len(r.Rest) > 0 && r.Rest[0] < 0x80 {
			count--
		}
	}
}

func (r *Reader) skip(size int) {
	if size > len(r.Rest) {
		*r = Reader{Failed: true}
		return
	}
	r.Rest = r.Rest[size:]
}
