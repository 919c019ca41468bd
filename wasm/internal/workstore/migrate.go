package workstore

import (
	"bytes"
	"cmp"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"ringside/solvers"
	"ringside/wasm/internal/engine"
)

// Version 1 kept one draft, under these keys. It becomes a record like any
// other, in the transaction that removes them.
var draftKeys = []string{"input", "output", "recipe"}

func (w *Works) readDraft(values [][]byte) Work {
	draft := Work{Input: fromWindows1252(withUTF16Mark(values[0])), Output: fromWindows1252(withUTF16Mark(values[1]))}
	draft.Problem = cmp.Or(engine.Guess(draft.Input), solvers.Problems()[0].ID)
	if packed := values[2]; len(packed) > 0 {
		state, _ := w.platform.Deflater.Unpack(packed) // without its recipe, the input is still whole
		draft.Recipe = state.Recipe
	}
	return draft
}

// versionLine starts each head since version 3.
const versionLine = "version 3\n"

// readWork takes the values of keysOf.
func readWork(key string, values [][]byte) Work {
	work := Work{readHead(key, values[0]).Label, values[1], values[2], values[3]}
	if !bytes.HasPrefix(values[0], []byte("version ")) {
		work.Input, work.Output = fromWindows1252(withUTF16Mark(work.Input)), fromWindows1252(work.Output)
	}
	return work
}

// Versions 1 and 2 stored files as they were given, and read two more encodings than the page does now.

// withUTF16Mark tells UTF-16 by the zero halves of its first two characters.
func withUTF16Mark(raw []byte) []byte {
	startsAsUTF16 := func(high int) bool {
		return len(raw) >= 4 && len(raw)%2 == 0 && raw[high] == 0 && raw[high+2] == 0 && raw[1-high] != 0
	}
	switch {
	case startsAsUTF16(1):
		return append([]byte("\xff\xfe"), raw...)
	case startsAsUTF16(0):
		return append([]byte("\xfe\xff"), raw...)
	}
	return raw
}

// fromWindows1252 converts only the bytes that are not UTF-8.
func fromWindows1252(raw []byte) []byte {
	if utf8.Valid(raw) || bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff")) {
		return raw
	}
	var text []byte
	for len(raw) > 0 {
		c, size := utf8.DecodeRune(raw)
		if c == utf8.RuneError && size == 1 {
			c = charmap.Windows1252.DecodeByte(raw[0])
		}
		text, raw = utf8.AppendRune(text, c), raw[size:]
	}
	return text
}
