package slim

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// The runtime's table of functions, as its pcHeader, _func and moduledata describe it.
// The mark has the format's version, which is that of Go 1.20 and later.
const (
	tableMark = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header: a count, and where the table's parts start.
	functionCount, namesStart, unitsStart, listsStart, recordsStart = 8, 32, 40, 56, 64

	// In a function's record. The three after the name point to a list of values by program
	// counter. So do the pcdata, which are at the end, before the funcdata.
	nameOffset, stackSizes, files, lines, pcdataCount, unit, firstLine, funcdataCount, pcdataStart = 4, 16, 20, 24, 28, 32, 36, 43, 44

	noList, noFuncdata = 0, 1<<32 - 1

	// In moduledata: the address that funcdata count from.
	funcdataBase = 320
)

// These describe inlined calls and the values of arguments, for tracebacks, and where
// a signal may stop a function, which never happens in WebAssembly. See internal/abi.
var (
	unusedPCData   = []int{0, 2, 3}
	unusedFuncdata = []int{3, 5, 6, 7}
)

var littleEndian = binary.LittleEndian

// A record is the memory from a function's _func on.
type record []byte

// pcdata and funcdata return the memory of each of the record's 4-byte offsets.
func (r record) pcdata() [][]byte {
	return slices.Collect(slices.Chunk([]byte(r[pcdataStart:][:4*littleEndian.Uint32(r[pcdataCount:])]), 4))
}

func (r record) funcdata() [][]byte {
	return slices.Collect(slices.Chunk([]byte(r[pcdataStart+4*len(r.pcdata()):][:4*int(r[funcdataCount])]), 4))
}

// A functionTable is the memory from the table's header on.
type functionTable struct {
	address int
	bytes   []byte
}

func (t functionTable) field(at int) int { return int(littleEndian.Uint64(t.bytes[at:])) }

func (t functionTable) records() (records []record) {
	all := t.bytes[t.field(recordsStart):]
	for i := range t.field(functionCount) {
		records = append(records, all[littleEndian.Uint32(all[8*i+4:]):]) // the index has pairs of address and record
	}
	return records
}

// dropTracebackData removes what only a traceback reads, so that the runtime prints "main._" for a function
// and "?:0" for a line. All that the collector, defer and recover need stays. A table in another format stays whole.
func dropTracebackData(memory []byte) {
	if bytes.Count(memory, []byte(tableMark)) != 1 {
		return
	}
	address := bytes.Index(memory, []byte(tableMark))
	table := functionTable{address, memory[address:]}
	table.dropNames()
	table.dropLists()
	table.dropFuncdata(table.findFuncdata(memory))
}

func (t functionTable) dropLists() {
	lists := t.bytes[t.field(listsStart):]
	kept, moved := []byte{0}, map[uint32]uint32{noList: noList}
	keep := func(pointer []byte) {
		old := littleEndian.Uint32(pointer)
		if _, isKept := moved[old]; !isKept {
			moved[old] = uint32(len(kept))
			kept = append(kept, firstList(lists[old:])...)
		}
		littleEndian.PutUint32(pointer, moved[old])
	}
	for _, r := range t.records() {
		for _, at := range []int{files, lines, unit, firstLine} {
			littleEndian.PutUint32(r[at:], 0)
		}
		keep(r[stackSizes:])
		for kind, pointer := range r.pcdata() {
			if slices.Contains(unusedPCData, kind) {
				littleEndian.PutUint32(pointer, noList)
			}
			keep(pointer)
		}
	}
	clear(t.bytes[t.field(unitsStart):t.field(recordsStart)]) // the names of the files too
	copy(lists, kept)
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

// findFuncdata returns the memory that funcdata offsets count from. Since moduledata has no mark of
// its version, its word is believed only if it points just past the last record. Else this gives nil.
func (t functionTable) findFuncdata(memory []byte) []byte {
	const longestRecord = 128
	start := littleEndian.AppendUint64(littleEndian.AppendUint64(nil, uint64(t.address)), uint64(t.address+t.field(namesStart)))
	_, module, _ := bytes.Cut(memory, start)
	if len(module) < funcdataBase {
		return nil
	}
	base := littleEndian.Uint64(module[funcdataBase-len(start):])
	records := t.records()
	if last := uint64(len(memory) - len(records[len(records)-1])); base <= last || base > last+longestRecord {
		return nil
	}
	return memory[base:]
}

// dropFuncdata zeroes each piece that no function points to any more. A piece ends where the next begins.
func (t functionTable) dropFuncdata(pieces []byte) {
	isUsed := map[uint32]bool{}
	for _, r := range t.records() {
		for kind, pointer := range r.funcdata() {
			offset, isUnused := littleEndian.Uint32(pointer), slices.Contains(unusedFuncdata, kind)
			isUsed[offset] = isUsed[offset] || !isUnused
			if isUnused {
				littleEndian.PutUint32(pointer, noFuncdata)
			}
		}
	}
	delete(isUsed, noFuncdata)
	offsets := slices.Sorted(maps.Keys(isUsed))
	for i := 1; i < len(offsets) && pieces != nil; i++ {
		if !isUsed[offsets[i-1]] {
			clear(pieces[offsets[i-1]:offsets[i]])
		}
	}
}
