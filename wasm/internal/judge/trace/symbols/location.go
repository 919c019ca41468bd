package symbols

import (
	"debug/dwarf"
	"encoding/binary"
)

// Base is what a variable's address counts from.
type Base int

// The bases.
const (
	Absolute Base = iota
	Frame
	// Local is for a variable whose address is in a wasm local: an array
	// of variable size, or a struct that is passed or returned by address.
	Local
)

// A Location says where a variable is.
type Location struct {
	Base     Base
	Offset   uint32
	Indirect bool // that place only holds the variable's address

	Local     int    // for the base Local
	ValidFrom uint32 // the code address from which the local holds the address
}

// The operations of DWARF that Clang uses at -O0.
const (
	opAddr         = 0x03
	opDeref        = 0x06
	opPlusUconst   = 0x23
	opFbreg        = 0x91
	opWasmLocation = 0xed

	wasmLocal = 0
)

type expression struct{ rest []byte }

func (e *expression) unsigned() uint64 {
	n, size := binary.Uvarint(e.rest)
	e.rest = e.rest[max(size, 0):]
	return n
}

func (e *expression) take(operation byte) bool {
	found := len(e.rest) > 0 && e.rest[0] == operation
	if found {
		e.rest = e.rest[1:]
	}
	return found
}

func (r *reader) location(entry *dwarf.Entry, f *Function) (l Location, found bool) {
	var e expression
	switch value := entry.Val(dwarf.AttrLocation).(type) {
	case []byte:
		e.rest = value
	case int64:
		if f != nil && int(value) < len(r.locations) {
			l.ValidFrom, e.rest = firstOfList(r.locations[value:], f.Low)
		}
	}
	switch {
	case len(e.rest) > PointerSize && e.take(opAddr):
		l.Offset, e.rest = binary.LittleEndian.Uint32(e.rest), e.rest[PointerSize:]
		if int32(l.Offset) <= 0 {
			return l, false // the linker left it out
		}
	case e.take(opFbreg):
		l.Base, l.Offset = Frame, uint32(e.unsigned()) // no offset is negative without a red zone
	case e.take(opWasmLocation) && e.take(wasmLocal):
		l.Base, l.Local = Local, int(e.unsigned())
	default:
		return l, false
	}
	if e.take(opPlusUconst) {
		l.Offset += uint32(e.unsigned())
	}
	l.Indirect = e.take(opDeref)
	return l, len(e.rest) == 0
}

// firstOfList returns the first entry of a list in .debug_loc.
func firstOfList(list []byte, base uint32) (from uint32, expression []byte) {
	const selectsBase = 0xffffffff
	order := binary.LittleEndian
	if len(list) >= 8 && order.Uint32(list) == selectsBase {
		base, list = order.Uint32(list[4:]), list[8:]
	}
	if len(list) < 10 || len(list) < 10+int(order.Uint16(list[8:])) {
		return 0, nil
	}
	return base + order.Uint32(list), list[10:][:order.Uint16(list[8:])]
}
