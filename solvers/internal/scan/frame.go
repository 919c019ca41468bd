package scan

import "ringside/solvers/text"

// What may surround the data: titles and a code fence.

const mostTitles = 8

// skipPreamble passes the lines above the header. If no header comes soon, it
// goes back so that the error points at the first of them.
func (r *Reader) skipPreamble() {
	r.skipBlanks()
	first := r.at
	for range mostTitles {
		fenced := r.skipFence()
		r.skipSpaces()
		if r.atNumber() && !r.atNumberedTitle() {
			return
		}
		start := r.at
		if r.skipLine(); !fenced && r.at > start {
			r.titles = append(r.titles, text.New("tidied.title", "title", Quote(r.source[start:r.at])))
		}
		r.skipBlanks()
	}
	r.at, r.titles = first, nil
}

func (r *Reader) skipFence() bool {
	from := r.at
	if c, _ := r.peek(); c != '`' && c != '~' {
		return false
	}
	r.skipWhile(func(c rune) bool { return c == '`' || c == '~' })
	r.tidied |= codeFence
	return r.at > from
}

// skipTail passes blanks and a closing fence, and reports whether the text ends.
func (r *Reader) skipTail() bool {
	r.skipBlanks()
	r.skipFence()
	next, _ := r.skipBlanks()
	return next == endOfText
}

func (r *Reader) atNumber() bool {
	defer func(at int) { r.at = at }(r.at)
	r.readSign()
	c, _ := r.peek()
	return isDigit(c)
}

// atNumberedTitle knows "1. Sample", "2) Sample" and "03.in" from a header.
func (r *Reader) atNumberedTitle() bool {
	defer func(at int) { r.at = at }(r.at)
	if c := r.skipWhile(isDigit); c != '.' && c != ')' && c != ':' {
		return false
	}
	_, size := r.peek()
	r.at += size
	return isLetter(r.skipSpaces())
}

// LeadingNumbers counts the numbers at the cursor, in all and on the first line.
func (r *Reader) LeadingNumbers() (all, firstLine int) {
	defer func(at int) { r.at = at }(r.at)
	for onFirstLine := true; r.atNumber(); all++ {
		if onFirstLine {
			firstLine++
		}
		r.readSign()
		glued := isLetter(r.skipWhile(isDigit)) && !r.restOfWordHasDigit()
		r.skipWord()
		if glued {
			return all + 1, firstLine
		}
		if _, newLine := r.skipBlanks(); newLine {
			onFirstLine = false
		}
	}
	return all, firstLine
}

// restOfWordHasDigit knows "1e6", a bad number, from "6jjoiii", where the data
// follows the header without a space.
func (r *Reader) restOfWordHasDigit() bool {
	return isDigit(r.skipWhile(func(c rune) bool { return !endsWord(c) && !isDigit(c) }))
}

// Empty reports whether nothing but blanks and a fence is left.
func (r *Reader) Empty() bool {
	defer func(at int) { r.at = at }(r.at)
	return r.skipTail()
}

// Word quotes the word at the cursor.
func (r *Reader) Word() string { return r.wordAt(r.at) }

// End checks that the data is over. The message extra gets {found}.
func (r *Reader) End(extra text.Message) {
	if !r.skipTail() {
		r.FailAt(r.at, extra.With("found", r.Word()))
	}
}
