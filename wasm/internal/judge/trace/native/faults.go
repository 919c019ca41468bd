package native

import (
	"slices"
	"sort"
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/symbols"
)

// report keeps the first fault. A bad access takes the place of a read of an unset value, which may have done no harm.
func (r *replay) report(key string, isUnset bool, pairs ...any) {
	if r.fault == nil || r.fault.IsUnsetRead && !isUnset {
		r.fault = &trace.Fault{Moment: len(r.Moments) - 1, Cause: text.New(key, pairs...), IsUnsetRead: isUnset}
	}
}

func (r *replay) checkFree(address uint32) {
	if len(r.Moments) == 0 {
		return
	}
	if b := r.blockAt(address); b == nil || b.address != address {
		r.report("trace.fault.badFree", false)
	} else if b.freedAt != 0 {
		r.report("trace.fault.freedTwice", false, "freed", r.lineAt(b.freedAt))
	}
}

func (r *replay) lineAt(time uint32) string {
	return strconv.Itoa(int(r.Moments[max(r.MomentAt(time), 0)].Line))
}

// check looks at a load or a store before it happens.
func (r *replay) check(e event) {
	if len(r.stack) == 0 || len(r.Moments) == 0 || r.fault != nil && !r.fault.IsUnsetRead {
		return
	}
	address, size := e.word, e.operand
	if r.base != 0 {
		r.checkIndex(address, size)
	}
	// The library reads strings a word at a time, also past their ends.
	mayOverrun := e.kind == eventLibraryLoad && size <= 8
	if b := r.blockAt(address); b != nil {
		if !b.holds(address, size) && !mayOverrun {
			r.report("trace.fault.block", false, "size", int(b.size), "made", r.lineAt(b.allocatedAt))
		} else if b.freedAt != 0 && b.holds(address, 1) {
			r.report("trace.fault.freed", false, "freed", r.lineAt(b.freedAt))
		}
	} else if v := r.staticAt(address); v != nil && !mayOverrun && v.Type.Size > 0 {
		if end := v.Offset + v.Type.Size; address+size > end && address < end+GlobalGap {
			r.report("trace.fault.variable", false, "name", v.Name)
		}
	}
	if isLoad := e.kind >= eventLoad && e.kind <= eventLibraryLoad; isLoad && r.fault == nil && size <= 8 && r.isUnset(address, size, now) {
		r.checkUnset(e)
	}
}

// checkIndex reports an access that leaves the array which its pointer points into.
func (r *replay) checkIndex(address, size uint32) {
	if b := r.blockAt(r.base); b != nil {
		if b.holds(r.base, 0) && !b.holds(address, size) {
			r.report("trace.fault.block", false, "size", int(b.size), "made", r.lineAt(b.allocatedAt))
		}
		return
	}
	if address == r.base {
		return
	}
	v, array := r.liveVariableAt(r.base)
	if v == nil || v.Hidden || array.t.Kind != symbols.Array || array.t.Size == 0 || array.holds(address, size) {
		return
	}
	// A pointer to the end of one array may also be the start of the next.
	if _, before := r.liveVariableAt(r.base - 1); before == nil || !before.holds(address, size) {
		index := int64(int32(address-array.address)) / int64(max(array.t.Elem.Size, 1))
		r.report("trace.fault.index", false, "name", v.Name, "index", strconv.FormatInt(index, 10), "size", int(array.t.Count))
	}
}

// liveVariableAt finds the global, or the variable of a call under way, that holds an address.
func (r *replay) liveVariableAt(address uint32) (*symbols.Variable, *value) {
	if v := r.staticAt(address); v != nil {
		if address-v.Offset >= v.Type.Size {
			return nil, nil
		}
		return v, r.variable(trace.None, v, now)
	}
	// The stack grows downwards. An array of variable size lies below its call's frame.
	i := sort.Search(len(r.stack), func(i int) bool { return r.frames[r.stack[i].call].address <= address })
	for _, call := range slices.Backward(r.stack[max(i-1, 0):min(i+1, len(r.stack))]) {
		if v, found := r.localAt(call.call, address, now); v != nil {
			return v, found
		}
	}
	return nil, nil
}

// checkUnset allows what the language does itself: copying a struct, and setting a bit field beside unset ones.
func (r *replay) checkUnset(e event) {
	isUse := e.kind == eventLoad && !r.table.HasBitFields
	if r.blockAt(e.word) == nil {
		v, found := r.liveVariableAt(e.word)
		if v == nil || v.Hidden {
			return
		}
		t := found.t
		for t.Kind == symbols.Array && e.kind != eventLibraryLoad {
			t = t.Elem
		}
		isUse = isUse && t.Template() == "" || t.IsScalar() && t.Size == e.operand
	}
	if isUse {
		r.unsetRead = e
		r.report("trace.fault.unset", true)
	}
}

// nameUnsetRead adds the name that the statement has for the value. That needs the finished timeline.
func (r *replay) nameUnsetRead() {
	reads, _ := r.Accesses(r.fault.Moment)
	for _, read := range reads {
		if v, isPlain := read.Value.(*value); isPlain && v.holds(r.unsetRead.word, 1) {
			r.fault.Cause = text.New("trace.fault.unsetName", "name", read.Name)
		}
	}
}
