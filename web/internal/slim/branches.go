package slim

import (
	"bytes"
	"slices"

	w "ringside/wasm/wasmfile"
)

// Go compiles a function to this, so that a goroutine can resume after any call:
//
//	block                        ;; left when the goroutine is suspended
//	  loop
//	    block … block
//	      local.get 0  br_table  ;; to the end of one of the blocks
//	    end  CODE  …  end  CODE
//	  end
//	end
//	i32.const 1
//
// A jump sets local 0 and goes round the loop, and each call is followed by a br_if out of the
// first block. Both hold depths that differ from one place to the next, which gzip cannot
// shorten. So a forward jump becomes one br, and the br_if becomes a return.

var (
	getTarget, setTarget = []byte{w.OpLocalGet, 0}, []byte{w.OpLocalSet, 0}
	zero, one            = []byte{w.OpI32Const, 0}, []byte{w.OpI32Const, 1}
	openBlock            = []byte{w.OpBlock, w.NoResult}
	returnOneIf          = []byte{w.OpIf, w.NoResult, w.OpI32Const, 1, w.OpReturn, w.OpEnd}
)

// simplifyCode takes and returns a code section.
func simplifyCode(section []byte) ([]byte, error) {
	r := w.Reader{Rest: section}
	count := r.Number()
	simpler := w.AppendNumber(nil, count)
	for ; count > 0 && !r.Failed; count-- {
		simpler = w.AppendSized(simpler, simplifyBody(r.Sized()))
	}
	if r.Failed || len(r.Rest) > 0 {
		return nil, w.ErrFormat
	}
	return simpler, nil
}

// simplifyBody leaves alone whatever does not have that shape. A label is the index of the instruction that opens it.
func simplifyBody(body []byte) []byte {
	locals, code, err := w.SplitBody(body)
	if err != nil {
		return body
	}
	exit := exitLabel(code)
	loop, table := dispatch(code)
	labels := []int{-1} // those that are open, from the function's own on
	var targets []int   // the label for each value of local 0
	labelAt := func(depth int) int { return labels[len(labels)-1-depth] }
	simpler := slices.Clone(code)
	for i, instruction := range code {
		switch op := instruction[0]; {
		case op == w.OpBlock, op == w.OpLoop, op == w.OpIf:
			labels = append(labels, i)
		case op == w.OpEnd:
			labels = labels[:len(labels)-1]
		case i == table:
			r := w.Reader{Rest: instruction[1:]}
			for range r.Number() + 1 {
				targets = append(targets, labelAt(r.Number()))
			}
		case op == w.OpBrIf && labelAt(instruction.Number()) == exit:
			simpler[i] = returnOneIf
		case op == w.OpBr && labelAt(instruction.Number()) == loop && bytes.Equal(code[i-1], setTarget) && code[i-2][0] == w.OpI32Const:
			target := targets[min(code[i-2].Number(), len(targets)-1)]
			if at, isOpen := slices.BinarySearch(labels, target); isOpen && target > loop {
				simpler[i-2], simpler[i-1], simpler[i] = nil, nil, w.AppendNumber([]byte{w.OpBr}, len(labels)-1-at)
			}
		}
	}
	return append(slices.Clone(locals), slices.Concat(simpler...)...)
}

const noLabel = -2

// exitLabel finds the block after which the function only returns 1.
func exitLabel(code []w.Instruction) int {
	last := len(code) - 3
	if last < 0 || code[last][0] != w.OpEnd || !bytes.Equal(code[last+1], one) {
		return noLabel
	}
	for i, depth := last, 0; i >= 0; i-- {
		switch code[i][0] {
		case w.OpEnd:
			depth++
		case w.OpBlock, w.OpLoop, w.OpIf:
			depth--
		}
		if depth == 0 && bytes.Equal(code[i], openBlock) {
			return i
		} else if depth == 0 {
			break
		}
	}
	return noLabel
}

// dispatch finds the loop and its br_table, provided that nothing else depends on what a jump leaves in local 0.
func dispatch(code []w.Instruction) (loop, table int) {
	table = slices.IndexFunc(code, func(i w.Instruction) bool { return i[0] == w.OpBrTable })
	if table < 2 || !bytes.Equal(code[table-1], getTarget) {
		return noLabel, noLabel
	}
	for i, instruction := range code {
		// An indirect call borrows the local for a moment.
		isBorrowed := i >= 2 && bytes.Equal(code[i-2], setTarget) && bytes.Equal(code[i-1], zero)
		if i != table-1 && bytes.Equal(instruction, getTarget) && !isBorrowed {
			return noLabel, noLabel
		}
	}
	loop = table - 2
	for loop > 0 && bytes.Equal(code[loop], openBlock) {
		loop--
	}
	if code[loop][0] != w.OpLoop {
		return noLabel, noLabel
	}
	return loop, table
}
