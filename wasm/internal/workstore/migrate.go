package workstore

import (
	"cmp"

	"ringside/solvers"
	"ringside/wasm/internal/engine"
)

// Version 1 kept one draft, under these keys. It becomes a record like any
// other, in the transaction that removes them.
var draftKeys = []string{"input", "output", "recipe"}

func (w *Works) readDraft(values [][]byte) Work {
	draft := Work{Input: values[0], Output: values[1]}
	draft.Problem = cmp.Or(engine.Guess(draft.Input), solvers.Problems()[0].ID)
	if packed := values[2]; len(packed) > 0 {
		state, _ := w.platform.Deflater.Unpack(packed) // without its recipe, the input is still whole
		draft.Recipe = state.Recipe
	}
	return draft
}
