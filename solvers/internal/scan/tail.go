package scan

import (
	"bytes"
	"slices"
	"strings"

	"ringside/solvers/text"
)

// What may follow the data: a closing fence, and a sample's output under its label.

// outputWords label an output on judges' pages, in English, Romanian, Finnish and Japanese.
var outputWords = []string{
	"output", "stdout", ".out", "answer", "expected",
	"ieșire", "ieşire", "iesire", "răspuns", "raspuns", "tuloste", "vastaus", "出力",
}

func namesOutput(line []byte) bool {
	const longestLabel = 80
	small := strings.ToLower(string(line[:min(len(line), longestLabel)]))
	return slices.ContainsFunc(outputWords, func(word string) bool { return strings.Contains(small, word) })
}

// atOutputLabel reports whether the line labels an output. A word that could be data never starts
// a label.
func (r *Reader) atOutputLabel() bool {
	defer r.restore(r.position())
	start := r.at
	if r.alphabet == "" || r.atNumber() || endsWord(r.skipWhile(func(c rune) bool { return InAlphabet(c, r.alphabet) })) {
		return false
	}
	r.skipLine()
	return namesOutput(r.source[start:r.at])
}

// atOutputCell recognises the second cell of a table whose heading named an output, which a
// browser copies after a tab. from is where the data ended.
func (r *Reader) atOutputCell(from int) bool {
	return r.titleNamesOutput && !r.atNumber() && bytes.IndexByte(r.source[from:r.at], '\t') >= 0
}

// skipTail passes blanks and a closing fence, and reports whether the data ends.
func (r *Reader) skipTail() bool {
	r.skipBlanks()
	r.skipFence()
	next, _ := r.skipBlanks()
	return next == endOfText || r.atOutputLabel()
}

// End checks that the data is over. The message extra gets {found}.
func (r *Reader) End(extra text.Message) {
	from := r.at
	switch isOver := r.skipTail() || r.atOutputCell(from); {
	case !isOver:
		r.leftover = r.at
		r.Blame(r.at, max(r.at, len(bytes.TrimRight(r.source, " \t\r\n`"))), extra.With("found", r.Word()))
	case r.at < len(r.source):
		label := r.at
		r.skipLine()
		r.remarks = append(r.remarks, text.New("tidied.output", "found", Quote(r.source[label:r.at])))
	}
}

// Leftover returns the text that End blamed, or nil.
func (r *Reader) Leftover() []byte {
	if r.leftover == 0 {
		return nil
	}
	return r.source[r.leftover:]
}
