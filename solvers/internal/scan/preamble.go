package scan

import "ringside/solvers/text"

// What may come before the data: titles and a code fence.

const mostTitles = 8

// skipPreamble passes the lines above the header. If no header comes soon, it
// goes back so that the error points at the first of them.
func (r *Reader) skipPreamble() {
	for range mostTitles {
		fenced := r.skipFence()
		r.skipSpaces()
		if r.atNumber() && !r.atNumberedTitle() {
			return
		}
		r.skipHeading(!fenced)
	}
	r.Restart()
}

// SkipTitle takes the line at the cursor for a title, and looks for the header again.
func (r *Reader) SkipTitle() {
	r.skipHeading(true)
	r.skipPreamble()
}

func (r *Reader) skipHeading(isTitle bool) {
	start := r.at
	r.skipLine()
	if line := r.source[start:r.at]; isTitle && len(line) > 0 {
		r.remarks = append(r.remarks, text.New("tidied.title", "title", Quote(line)))
		r.lastTitle, r.titleNamesOutput = start, r.titleNamesOutput || namesOutput(line)
	}
	r.skipBlanks()
}

// AtYear reports whether the line at the cursor starts with a year.
func (r *Reader) AtYear() bool {
	defer r.restore(r.position())
	start := r.at
	r.skipWhile(isDigit)
	digits := r.source[start:r.at]
	return len(digits) == 4 && string(digits) >= "1980" && string(digits) < "2100"
}

// Restart moves the cursor back to before the titles.
func (r *Reader) Restart() { r.at, r.remarks = r.start, nil }

// TitleIsRow reports whether the last title holds only letters of the alphabet,
// as it does when a row of data that lacks its header was taken for one.
func (r *Reader) TitleIsRow(alphabet string) bool {
	defer r.restore(r.position())
	r.at = r.lastTitle
	return r.remarks != nil && r.skipWhile(func(c rune) bool { return c == ' ' || InAlphabet(c, alphabet) }) == '\n'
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

func (r *Reader) atNumber() bool {
	defer func(at int) { r.at = at }(r.at)
	r.readSign()
	c, _ := r.peek()
	return isDigit(c)
}

// atNumberedTitle reports whether the line is a title that starts with a number: "1. Sample", "2)"
// or "03.in", and also "2013 ONI" or "1st test" if a line of numbers follows. "3 joi" is an input.
func (r *Reader) atNumberedTitle() bool {
	defer r.restore(r.position())
	start := r.at
	if c := r.skipWhile(isDigit); c == '.' || c == ')' || c == ':' {
		_, size := r.peek()
		r.at += size
		r.skipSpaces()
		return !r.atNumber()
	}
	r.skipWord()
	if endsWord(r.skipSpaces()) || r.atNumber() {
		return false
	}
	r.skipLine()
	line := r.source[start:r.at]
	r.skipBlanks()
	return r.atNumber() && r.skipWhile(func(c rune) bool { return isDigit(c) || c == ' ' || c == '-' }) == '\n' && !r.isInput(line)
}

// Empty reports whether nothing but blanks and fences is left.
func (r *Reader) Empty() bool {
	defer func(at int) { r.at = at }(r.at)
	if r.skipFence() {
		r.skipWord() // the name of a language
	}
	return r.skipTail()
}

// Word quotes the word at the cursor.
func (r *Reader) Word() string { return r.wordAt(r.at) }
