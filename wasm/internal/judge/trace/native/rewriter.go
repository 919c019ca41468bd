package native

import (
	"cmp"
	"slices"

	"ringside/wasm/internal/judge/trace/symbols"
	wasm "ringside/wasm/internal/judge/trace/wasmedit"
)

// A rewriter adds the hooks to one function. Each hook leaves the operand stack as it was.
type rewriter struct {
	*instrumenter
	function *wasm.Function
	list     []wasm.Instruction
	code     wasm.Code
	scratch  map[scratch]uint32

	// The rest is for a function of the source's own.
	own      *symbols.Function
	entered  bool
	row      int  // the next one
	site     site // of the code being copied; its line is 0 for the library's inlined code
	hooked   site // the last one that was hooked, until the flow of control may have changed
	loops    uint32
	hasSum   bool
	sumLine  int
	awaiting []*symbols.Variable // those whose address is not in its local yet
}

// A scratch names a local that the hooks use.
type scratch struct {
	valueType byte
	use       int
}

const (
	useValue = iota
	useAddress
	useSize
	useSum
	useBase
)

func newRewriter(in *instrumenter, f *wasm.Function, list []wasm.Instruction) *rewriter {
	r := &rewriter{instrumenter: in, function: f, list: list, own: in.table.FunctionAt(f.Start), scratch: map[scratch]uint32{}}
	r.code = make(wasm.Code, 0, 3*len(f.Code))
	if r.own != nil {
		for _, scope := range r.own.Scopes {
			for _, v := range scope.Variables {
				if v.Base == symbols.Local {
					r.awaiting = append(r.awaiting, v)
				}
			}
		}
	}
	return r
}

func (r *rewriter) local(valueType byte, use int) uint32 {
	index, known := r.scratch[scratch{valueType, use}]
	if !known {
		index = r.function.AddLocal(valueType)
		r.scratch[scratch{valueType, use}] = index
	}
	return index
}

func (r *rewriter) call(hook string, constants ...uint32) {
	if len(constants) > 0 {
		r.code.Put(wasm.I32Const, constants...)
	}
	r.code.Put(wasm.Call, r.hook(hook))
}

func (r *rewriter) rewrite() {
	for i, in := range r.list {
		if r.own != nil {
			r.before(i)
		}
		reads, isCopy := r.copies[in.Operand]
		switch op := in.Op; {
		case op.IsLoad():
			r.load(i)
		case op.IsStore():
			r.store(in)
		case op == wasm.MemoryCopy, op == wasm.MemoryFill:
			r.block(in, op == wasm.MemoryCopy)
		case op == wasm.Call && isCopy:
			r.block(in, reads)
		case op == wasm.I32Add && r.isOwn():
			r.add(i)
		default:
			r.code = append(r.code, in.Bytes...)
		}
		if r.own != nil {
			r.after(i)
		}
	}
	r.function.Code = r.code
}

// isOwn reports whether the code being copied comes from the source. The prologue does, though it has no line.
func (r *rewriter) isOwn() bool { return r.entered && !r.own.Rows[max(r.row-1, 0)].InLibrary }

func (r *rewriter) before(i int) {
	in := r.list[i]
	for ; r.row < len(r.own.Rows) && r.own.Rows[r.row].Address <= in.Address; r.row++ {
		r.site = site{r.own.Rows[r.row].Line, r.own.ScopeAt(in.Address)}
	}
	if in.Address >= r.own.BodyStart && !r.entered && !slices.ContainsFunc(r.list[i:], r.movesStack) {
		r.enter(0) // it has no frame
	}
	inBody := r.entered && in.Address >= r.own.BodyStart
	r.awaiting = slices.DeleteFunc(r.awaiting, func(v *symbols.Variable) bool {
		isReady := inBody && in.Address >= v.ValidFrom
		if isReady {
			r.code.Put(wasm.I32Const, uint32(len(r.locals)))
			r.code.Put(wasm.LocalGet, uint32(v.Local))
			r.call("local")
			r.locals = append(r.locals, v)
		}
		return isReady
	})
	isStructure := in.Op == wasm.Block || in.Op == wasm.Loop || in.Op == wasm.End
	if inBody && !isStructure && r.site.line > 0 && r.site != r.hooked {
		r.call("site", r.siteID(r.site), uint32(r.statement(r.site.line)))
		r.hooked, r.hasSum = r.site, r.hasSum && r.site.line == r.sumLine
	}
	if r.entered && (in.Op == wasm.Return || i == len(r.list)-1 && r.list[i-1].Op != wasm.Return) {
		r.leave()
	}
}

func (r *rewriter) after(i int) {
	stackPointer := r.module.Exports["__stack_pointer"]
	switch in := r.list[i]; {
	case in.Op == wasm.Loop && r.own.Name == symbols.Initialiser:
		r.hooked = site{} // making a global array is one statement
	case in.Op == wasm.Loop && r.entered:
		r.call("loop", 1<<(r.loops%32))
		r.loops, r.hooked = r.loops+1, site{}
	case in.Op == wasm.End || in.Op == wasm.Else:
		r.hooked = site{}
	case !r.movesStack(in):
	case r.entered:
		r.code.Put(wasm.GlobalGet, stackPointer)
		r.call("stack")
	default:
		// The prologue has just taken the frame's size from the stack pointer.
		start := slices.IndexFunc(r.list, func(in wasm.Instruction) bool { return in.Op == wasm.GlobalGet && in.Operand == stackPointer })
		size := slices.IndexFunc(r.list[start:i], func(in wasm.Instruction) bool { return in.Op == wasm.I32Const })
		if size >= 0 {
			r.enter(r.list[start+size].Operand)
		}
	}
}

func (r *rewriter) movesStack(in wasm.Instruction) bool {
	return in.Op == wasm.GlobalSet && in.Operand == r.module.Exports["__stack_pointer"]
}

func (r *rewriter) enter(frameSize uint32) {
	r.code.Put(wasm.I32Const, uint32(slices.Index(r.table.Functions, r.own)))
	r.code.Put(wasm.GlobalGet, r.module.Exports["__stack_pointer"])
	r.call("enter", frameSize)
	r.entered = true
}

// leave passes the bits of the result, which is on the operand stack.
func (r *rewriter) leave() {
	result := r.function.Result
	if result == 0 {
		r.code.Put(wasm.I64Const, 0)
	} else {
		r.code.Put(wasm.LocalTee, r.local(result, useValue))
		r.code.Put(wasm.LocalGet, r.local(result, useValue))
	}
	r.code = append(r.code, map[byte][]byte{
		wasm.I32: {wasm.I64ExtendI32U}, wasm.F32: {wasm.I32ReinterpretF32, wasm.I64ExtendI32U}, wasm.F64: {wasm.I64ReinterpretF64},
	}[result]...)
	r.call("leave")
}

// add keeps the first operand and the sum. At -O0, p[i] adds to p just before the access.
func (r *rewriter) add(i int) {
	if r.hasSum = r.list[i-1].Op != wasm.I32Const; !r.hasSum {
		r.code.Put(wasm.I32Add)
		return
	}
	r.sumLine = cmp.Or(r.site.line, r.hooked.line)
	r.code.Put(wasm.LocalSet, r.local(wasm.I32, useSum))
	r.code.Put(wasm.LocalTee, r.local(wasm.I32, useBase))
	r.code.Put(wasm.LocalGet, r.local(wasm.I32, useSum))
	r.code.Put(wasm.I32Add)
	r.code.Put(wasm.LocalTee, r.local(wasm.I32, useSum))
}

// callAccess calls the hook of a load or a store whose address is in its scratch local.
func (r *rewriter) callAccess(hook string, in wasm.Instruction, flags ...uint32) {
	r.code.Put(wasm.LocalGet, r.local(wasm.I32, useAddress))
	r.code.Put(wasm.I32Const, in.Operand)
	if !r.isOwn() {
		r.code.Put(wasm.I32Add)
		r.call("library_"+hook, in.Op.Size())
		return
	}
	r.code.Put(wasm.I32Const, append([]uint32{in.Op.Size()}, flags...)...)
	if r.hasSum {
		r.code.Put(wasm.LocalGet, r.local(wasm.I32, useSum), r.local(wasm.I32, useBase))
	} else {
		r.code.Put(wasm.I32Const, 0, 0)
	}
	r.call(hook)
}

func (r *rewriter) load(i int) {
	r.code.Put(wasm.LocalTee, r.local(wasm.I32, useAddress))
	r.callAccess("load", r.list[i], r.isCopy(i))
	r.code = append(r.code, r.list[i].Bytes...)
}

// isCopy gives 1 if a loaded value goes straight to a store. So a struct is copied, with its padding and its unset fields.
func (r *rewriter) isCopy(load int) uint32 {
	for _, in := range r.list[load+1:] {
		if in.Op.IsStore() {
			return 1
		}
		if in.Op != wasm.LocalGet && in.Op != wasm.LocalSet && in.Op != wasm.LocalTee && !in.Op.IsLoad() {
			break
		}
	}
	return 0
}

func (r *rewriter) store(in wasm.Instruction) {
	value := r.local(in.Op.StoredType(), useValue)
	r.code.Put(wasm.LocalSet, value)
	r.code.Put(wasm.LocalTee, r.local(wasm.I32, useAddress))
	r.code.Put(wasm.LocalGet, value)
	r.code = append(r.code, in.Bytes...)
	r.callAccess("store", in)
}

// block takes an instruction whose operands are a destination, a source or a byte, and a size.
func (r *rewriter) block(in wasm.Instruction, reads bool) {
	to, from, size := r.local(wasm.I32, useAddress), r.local(wasm.I32, useValue), r.local(wasm.I32, useSize)
	r.code.Put(wasm.LocalSet, size, from, to)
	if reads {
		r.code.Put(wasm.LocalGet, from, size)
		r.call("library_load")
	}
	r.code.Put(wasm.LocalGet, to, from, size)
	r.code = append(r.code, in.Bytes...)
	r.code.Put(wasm.LocalGet, to, size)
	r.call("library_store")
}
