// Package scan reads judge inputs as people paste them.
//
// The text is never rewritten: odd characters are folded as they are met, so
// every place refers to what the user sees. The first fault sticks and later
// reads return zeros, which lets a parser read straight through.
package scan

import (
	"unicode/utf8"

	"ringside/solvers/text"
)

// Reader is a cursor in decoded text.
type Reader struct {
	source     []byte
	at         int
	alphabet   string
	codes      [256]byte // a letter's index in the alphabet, or notLetter
	tidied     tidying
	fault      *text.Fault
	faultRange [2]int

	remarks          []text.Message // the notices that quote something, titles first
	isInput          func(line []byte) bool
	start, lastTitle int // the offsets of the first word and of the last title
	titleNamesOutput bool
	leftover         int // the offset of extra data, or 0
}

const notLetter = 0x80

// NewReader starts at the first line that can be a header. A line for which isInput returns true
// is a whole input, and is not skipped as a title.
func NewReader(source []byte, isInput func(line []byte) bool) *Reader {
	r := &Reader{source: source, isInput: isInput}
	r.SetAlphabet("")
	r.skipBlanks()
	r.start = r.at
	r.skipPreamble()
	return r
}

// A position is the state that is restored after looking ahead.
type position struct {
	at     int
	tidied tidying
}

func (r *Reader) position() position { return position{r.at, r.tidied} }
func (r *Reader) restore(p position) { r.at, r.tidied = p.at, p.tidied }

// SetAlphabet names the letters that the input may hold.
func (r *Reader) SetAlphabet(alphabet string) {
	r.alphabet = alphabet
	for c := range r.codes {
		r.codes[c] = notLetter
	}
	for code, c := range []byte(alphabet) {
		r.codes[c] = byte(code)
	}
}

// TakeAnyLetter makes every letter outside the alphabet read as the alphabet's first.
func (r *Reader) TakeAnyLetter() {
	for c := range r.codes {
		if isLetter(rune(c)) {
			r.codes[c] &^= notLetter
		}
	}
}

// Offset is the cursor's byte offset.
func (r *Reader) Offset() int { return r.at }

// room limits a count from the header to what the rest of the text could hold, so that a false
// header cannot cause a large allocation.
func (r *Reader) room(count int) int { return min(count, len(r.source)-r.at) }

// Fault is the first fault met, or nil.
func (r *Reader) Fault() *text.Fault { return r.fault }

// FaultRange returns the bytes to replace in order to fix the fault. The range is empty where
// something is missing.
func (r *Reader) FaultRange() (from, to int) { return r.faultRange[0], r.faultRange[1] }

// FailAt records that something is missing at a byte offset. Like every fault,
// that moves the cursor to the end of the text.
func (r *Reader) FailAt(offset int, cause text.Message) { r.fail(offset, offset, offset, cause) }

// Blame records that a stretch of bytes is wrong.
func (r *Reader) Blame(from, to int, cause text.Message) { r.fail(from, from, to, cause) }

// BlameWord records that the word at offset is wrong.
func (r *Reader) BlameWord(offset int, cause text.Message) {
	r.Blame(offset, r.endOfWord(offset), cause)
}

// failLackingLine records that the data ends a line too soon. The message names the last line that
// is there, and FaultRange starts on the next.
func (r *Reader) failLackingLine(cause text.Message) {
	end, next := r.at, r.at
	if r.skipSpaces() == '\n' {
		next = r.at + LineEnd(r.source[r.at:])
	}
	r.fail(end, next, next, cause)
}

func (r *Reader) fail(position, from, to int, cause text.Message) {
	if r.fault == nil {
		r.fault, r.faultRange = &text.Fault{Cause: cause, Place: Locate(r.source, position)}, [2]int{from, to}
	}
	r.at = len(r.source)
}

// Notices tells what was tidied so far.
func (r *Reader) Notices() []text.Message {
	notices := r.remarks
	for bit, key := range tidyingKeys {
		if r.tidied&(1<<bit) != 0 {
			notices = append(notices, text.New(key))
		}
	}
	return notices
}

// peek returns the folded character at the cursor and its size, after stepping
// over invisible ones.
func (r *Reader) peek() (c rune, size int) {
	for r.at < len(r.source) {
		if c := r.source[r.at]; c < utf8.RuneSelf && unchangedByFold[c] {
			return rune(c), 1
		}
		raw, size := utf8.DecodeRune(r.source[r.at:])
		c, oddity := foldInData(raw, r.source[:r.at], r.source[r.at+size:])
		r.tidied |= oddity
		if c != invisible {
			return c, size
		}
		r.at += size
	}
	return endOfText, 0
}

func (r *Reader) next() rune {
	c, _ := r.peek()
	return c
}

// skipWhile returns the first character that skip does not accept.
func (r *Reader) skipWhile(skip func(rune) bool) rune {
	for {
		c, size := r.peek()
		if c == endOfText || !skip(c) {
			return c
		}
		r.at += size
	}
}

func (r *Reader) skipSpaces() rune { return r.skipWhile(func(c rune) bool { return c == ' ' }) }
func (r *Reader) skipWord() rune   { return r.skipWhile(func(c rune) bool { return !endsWord(c) }) }

// skipLine moves to the end of the line, without recording odd characters in it.
func (r *Reader) skipLine() {
	for ; r.at < len(r.source); r.at++ {
		// The rarer line ends start with one of these two bytes.
		if c := r.source[r.at]; (c < ' ' || c == 0xc2 || c == 0xe2) && LineEnd(r.source[r.at:]) > 0 {
			return
		}
	}
}

// skipBlanks moves to the next word, and reports whether that is on a new line.
func (r *Reader) skipBlanks() (next rune, newLine bool) {
	if next := r.skipSpaces(); next != '\n' {
		return next, false
	}
	return r.skipWhile(isBlank), true
}

// wordAt quotes the word that starts at offset.
func (r *Reader) wordAt(offset int) string { return Quote(r.source[offset:r.endOfWord(offset)]) }

func (r *Reader) endOfWord(offset int) int {
	defer func(at int) { r.at = at }(r.at)
	r.at = offset
	r.skipWord()
	if r.at == offset { // the word is a fence
		_, size := r.peek()
		r.at += size
	}
	return r.at
}

// nextWord moves to the next word, which belongs on a new line or else on this
// one. When the data has ended it stays put and returns false.
func (r *Reader) nextWord(onNewLine bool) bool {
	from := r.at
	if r.skipTail() {
		r.at = from
		return false
	}
	r.at = from
	if _, newLine := r.skipBlanks(); newLine != onNewLine {
		r.tidied |= oddLayout
	}
	return true
}

// failExpecting reports that the word at offset is not what belongs there.
func (r *Reader) failExpecting(offset int, what text.Message) {
	r.BlameWord(offset, about("read.expected", what, "found", r.wordAt(offset)))
}

// about builds a message in which {what} stands for another one.
func about(key string, what text.Message, pairs ...any) text.Message {
	return text.Message{Key: key, Args: what.Args}.With("what", text.Phrase(what.Key)).With(pairs...)
}
