// Package native records C and C++ programs. Instrument adds the hooks of
// web/bundles/judge/sysroot/src/record.c to a linked program, and Replay reads the log that they write.
//
// The hooks go into all of the module, so the log has every write: also those of scanf, memcpy and the containers.
package native

import (
	"cmp"
	"slices"
	"strings"

	"ringside/wasm/internal/judge/csource"
	"ringside/wasm/internal/judge/trace/symbols"
	wasm "ringside/wasm/internal/judge/trace/wasmedit"
)

// A Program is a module that records itself, with what is needed to read its log.
type Program struct {
	Wasm []byte

	table        *symbols.Table
	sites        []site
	locals       []*symbols.Variable // those whose address is logged
	statics      []*symbols.Variable // the globals and the static locals, by address
	data         []wasm.Segment
	statement    func(line int) int
	closingLines map[int]bool
}

// A site is a stretch of code within one line and one scope.
type site struct {
	line  int
	scope *symbols.Scope
}

type instrumenter struct {
	*Program
	module  *wasm.Module
	siteIDs map[site]uint32
	// copies has the functions that write a block: true if they also read one.
	copies map[uint32]bool
}

// Instrument takes a module that was built with -O0 -g and linked with record.c, and its source's name and tokens.
func Instrument(linked []byte, source string, code *csource.Source) (*Program, error) {
	module, err := wasm.Read(linked)
	if err != nil {
		return nil, err
	}
	table, err := symbols.Read(module.Custom, source)
	if err != nil {
		return nil, err
	}
	p := &Program{table: table, statics: table.Statics(), data: module.Data, statement: statementsOf(code), closingLines: closingLinesOf(code)}
	in := instrumenter{p, module, map[site]uint32{}, map[uint32]bool{}}
	for i, f := range module.Functions {
		if reads, isCopy := blockFunctions[f.Name]; isCopy {
			in.copies[module.Imported+uint32(i)] = reads
		}
	}
	var list []wasm.Instruction
	for _, f := range module.Functions {
		if _, isCopy := blockFunctions[f.Name]; isCopy || strings.HasPrefix(f.Name, "record_") {
			continue
		}
		if list, err = f.Instructions(list[:0]); err != nil {
			return nil, err
		}
		newRewriter(&in, f, list).rewrite()
	}
	in.addStart()
	p.Wasm = module.Bytes()
	return p, nil
}

// blockFunctions are logged where they are called, as one write.
var blockFunctions = map[string]bool{"memset": false, "memcpy": true, "memmove": true}

func (in *instrumenter) hook(name string) uint32 { return in.module.Exports["record_"+name] }

func (in *instrumenter) siteID(s site) uint32 {
	id, known := in.siteIDs[s]
	if !known {
		id = uint32(len(in.sites))
		in.siteIDs[s], in.sites = id, append(in.sites, s)
	}
	return id
}

// addStart tells the recorder, before all else, which globals are the source's own.
func (in *instrumenter) addStart() {
	var code wasm.Code
	code.Put(wasm.Call, in.hook("start"))
	for _, r := range watchedRanges(in.statics) {
		code.Put(wasm.I32Const, r[0], r[1])
		code.Put(wasm.Call, in.hook("watch"))
	}
	start := in.module.Functions[in.module.Exports["_start"]-in.module.Imported]
	start.Code = append(code, start.Code...)
}

// watchedRanges covers the variables and the gaps after them. It joins the nearest ranges until there are few.
func watchedRanges(statics []*symbols.Variable) (ranges [][2]uint32) {
	const mostRanges = 16 // as in record.c
	for distance := uint32(4 * GlobalGap); ranges == nil || len(ranges) > mostRanges; distance *= 4 {
		ranges = [][2]uint32{}
		for _, v := range statics {
			if last := len(ranges) - 1; last < 0 || v.Offset > ranges[last][1]+distance {
				ranges = append(ranges, [2]uint32{v.Offset})
			}
			ranges[len(ranges)-1][1] = v.Offset + v.Type.Size + GlobalGap
		}
	}
	return ranges
}

// staticAt returns the last global that starts at or before an address, or nil.
func (p *Program) staticAt(address uint32) *symbols.Variable {
	i, _ := slices.BinarySearchFunc(p.statics, address+1, func(v *symbols.Variable, a uint32) int { return cmp.Compare(v.Offset, a) })
	if i == 0 {
		return nil
	}
	return p.statics[i-1]
}
