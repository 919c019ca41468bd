package slim

import (
	"bytes"
	"encoding/binary"
)

// The runtime's table of functions, as its pcHeader and _func describe it. The
// mark has the format's version, which is that of Go 1.20 and later.
const (
	tableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header: a count, and where the table's parts start.
	functionCount, unitsStart, valuesStart, functionsStart = 8, 40, 56, 64

	// In a function's record. The first three, and each of the others at its end,
	// point to a list of values by program counter, or are 0 for none.
	stackSizes, files, lines, otherCount, unit, firstLine, others = 16, 20, 24, 28, 32, 36, 44
)

var littleEndian = binary.LittleEndian

// dropLines removes the files and lines of the code, which only a traceback reads:
// the runtime prints "?:0" where it finds none. All that the collector and recover
// need stays. A table in another format stays whole.
func dropLines(memory []byte) {
	if bytes.Count(memory, []byte(tableMark)) != 1 {
		return
	}
	table := memory[bytes.Index(memory, []byte(tableMark)):]
	field := func(at int) uint64 { return littleEndian.Uint64(table[at:]) }
	values, functions := table[field(valuesStart):field(functionsStart)], table[field(functionsStart):]

	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(pointer []byte) {
		old := littleEndian.Uint32(pointer)
		if _, isKept := moved[old]; !isKept {
			moved[old] = uint32(len(kept))
			kept = append(kept, firstList(values[old:])...)
		}
		littleEndian.PutUint32(pointer, moved[old])
	}
	for i := range field(functionCount) {
		record := functions[littleEndian.Uint32(functions[8*i+4:]):] // the index has pairs of address and record
		for _, at := range []int{files, lines, unit, firstLine} {
			littleEndian.PutUint32(record[at:], 0)
		}
		keep(record[stackSizes:])
		for j := range littleEndian.Uint32(record[otherCount:]) {
			keep(record[others+4*j:])
		}
	}
	clear(table[field(unitsStart):field(functionsStart)]) // the names of the files too
	copy(values, kept)
}

// firstList returns pairs of changes to a value and to the program counter, up to
// the 0 that ends them. Only the first change of value can itself be 0.
func firstList(values []byte) []byte {
	for at, count := 0, 0; ; count++ {
		change, size := binary.Uvarint(values[at:])
		at += size
		if change == 0 && count > 0 && count%2 == 0 {
			return values[:at]
		}
	}
}
