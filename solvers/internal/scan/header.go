package scan

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"ringside/solvers/text"
)

// A Lookahead describes how the data starts, which identifies its problem.
type Lookahead struct {
	Numbers     int    // how many numbers come before any other word
	OnFirstLine int    // how many of those are on the first line
	Letters     string // the start of the word after them, folded, if it starts with a letter
	Inline      bool   // whether that word is on the last number's line

	from      int
	ends      []int // the end offsets of the first few numbers
	end       int   // the end offset of the last number
	row       int   // where the word after them starts
	flaw      *blame
	ambiguity *blame // two numbers that may be one, in groups of three digits
}

type blame struct {
	from, to int
	cause    text.Message
}

// Lookahead describes the text at the cursor, without moving it.
func (r *Reader) Lookahead() (lead Lookahead) {
	defer r.restore(r.position())
	const mostNumbers, mostLetters = 8, 64
	lead.from, lead.end = r.at, r.at
	var gaps []gap
	for onFirstLine := true; r.atNumber() || (lead.Inline && r.atMalformedNumber()); {
		start := r.at
		r.readSign()
		joinedToLetters := isLetter(r.skipWhile(isDigit))
		digitsEnd := r.at
		if joinedToLetters && !r.restOfWordHasDigit() {
			r.at = digitsEnd
		} else {
			r.skipWord()
		}
		if lead.Numbers > 0 && len(gaps) < mostNumbers {
			gaps = append(gaps, gap{lead.from, lead.end, start, r.at})
			lead.ends = append(lead.ends, lead.end)
		}
		lead.Numbers, lead.from, lead.end = lead.Numbers+1, start, r.at
		if onFirstLine {
			lead.OnFirstLine++
		}
		_, newLine := r.skipBlanks()
		onFirstLine, lead.Inline = onFirstLine && !newLine, !newLine
	}
	r.checkGaps(&lead, gaps)
	lead.row = r.at
	if sign := r.readSign(); sign < 0 && lead.Numbers > 0 && endsWord(r.next()) {
		r.skipSpaces()
		lead.flaw = &blame{lead.row, r.at, text.New("read.minus")}
	}
	r.at = lead.row
	for isLetter(r.next()) && len(lead.Letters) < mostLetters {
		c, size := r.peek()
		lead.Letters, r.at = lead.Letters+string(c), r.at+size
	}
	return lead
}

// ToFirstRow moves to the word after the numbers.
func (r *Reader) ToFirstRow(lead Lookahead) { r.at = lead.row }

// AfterFirstRow returns the offset of the word after the first row, and whether it is a number.
func (r *Reader) AfterFirstRow(lead Lookahead) (offset int, isNumber bool) {
	defer r.restore(r.position())
	r.ToFirstRow(lead)
	if lead.Inline {
		r.skipWord()
	} else {
		r.skipLine()
	}
	r.skipBlanks()
	return r.at, r.atNumber()
}

// atMalformedNumber recognises ".5" or a number with an unknown sign. It still counts as a number
// of the header, so that the error points at it.
func (r *Reader) atMalformedNumber() bool {
	defer r.restore(r.position())
	return !isLetter(r.next()) && r.restOfWordHasDigit()
}

// restOfWordHasDigit tells "1e6", a bad number, from "6jjoiii", where the data follows the header
// without a space.
func (r *Reader) restOfWordHasDigit() bool {
	return isDigit(r.skipWhile(func(c rune) bool { return !endsWord(c) && !isDigit(c) }))
}

// A gap is the text between two numbers, as offsets: the first number is first..from, the gap
// from..to, and the second number to..last.
type gap struct{ first, from, to, last int }

// checkGaps finds a number with a separator inside, as in "1,000", "0,5" or "1 000". A comma
// separates two numbers only if commas separate the whole header, and never in quotes or before
// "000".
func (r *Reader) checkGaps(lead *Lookahead, gaps []gap) {
	folded := func(from, to int) string {
		return strings.Map(func(c rune) rune { c, _ = fold(c); return c }, string(r.source[from:min(to, from+32)]))
	}
	allCommas := true
	for _, g := range gaps {
		allCommas = allCommas && strings.ContainsAny(folded(g.from, g.to), ",\n")
	}
	for _, g := range gaps {
		between, second := folded(g.from, g.to), folded(g.to, g.last)
		if (between != "," && between != " ") || !isDigit(rune(second[0])) {
			continue
		}
		joiner, _ := utf8.DecodeRune(r.source[g.from:])
		isGroup, isPadded := len(second) == 3, len(second) == 3 && second[0] == '0'
		inQuotes := bytes.Count(r.source[max(0, gaps[0].first-1):g.from], []byte(`"`))%2 == 1
		b := &blame{g.first, g.last, text.New("read.grouped", "found", Quote(r.source[g.first:g.last]))}
		switch {
		case lead.flaw != nil:
		case between == "," && (isPadded || inQuotes || !allCommas),
			isGroup && (joiner == '\u2009' || joiner == '\u202f'), isPadded && joiner == '\u00a0':
			lead.flaw = b
		case lead.ambiguity == nil && (isPadded || (isGroup && (between == "," || joiner == '\u00a0'))):
			lead.ambiguity = b
		}
	}
}

// CheckNumbers reports a minus that is apart from its number, and a number with separators inside.
// Two numbers that could be one get a notice if the header fits the problem as it is, and
// otherwise a fault.
func (r *Reader) CheckNumbers(lead Lookahead, suits bool) {
	switch ambiguity := lead.ambiguity; {
	case lead.flaw != nil:
		r.Blame(lead.flaw.from, lead.flaw.to, lead.flaw.cause)
	case ambiguity == nil:
	case !suits:
		r.Blame(ambiguity.from, ambiguity.to, ambiguity.cause)
	case !bytes.Contains(r.source[ambiguity.from:ambiguity.to], []byte(" ")):
		r.remarks = append(r.remarks, text.Message{Key: "tidied.twoNumbers", Args: ambiguity.cause.Args})
	}
}

// BlameCount records that the header does not have the expected count of numbers.
func (r *Reader) BlameCount(lead Lookahead, count int, cause text.Message) {
	from := lead.end
	if count < lead.Numbers {
		from = lead.ends[count-1]
	}
	r.Blame(from, lead.end, cause)
}

// BlameNumbering replaces the fault if the first lines start with their own numbers,
// as they do when copied from an editor or from cat -n.
func (r *Reader) BlameNumbering() {
	const enough = 6
	at := r.position()
	r.at = r.start
	var first Number
	count, hasHeader := 0, false
	for ; count < enough && r.skipWhile(isBlank) != endOfText; count++ {
		start, value := r.at, 0
		next := r.skipWhile(func(c rune) bool {
			if isDigit(c) {
				value = min(value*10+int(c-'0'), huge)
			}
			return isDigit(c)
		})
		if r.at == start || (count > 0 && value != first.Value+count) || !strings.ContainsRune(" \n.:)|", next) {
			r.restore(at)
			return
		}
		r.skipWhile(func(c rune) bool { return strings.ContainsRune(" .:)|", c) })
		if count == 0 {
			first = Number{value, start, r.at}
		}
		hasHeader = hasHeader || r.atNumber()
		r.skipLine()
	}
	r.restore(at)
	if hasHeader && (count > 2 || (count == 2 && first.Value == 1)) {
		r.fault, r.remarks, r.tidied = nil, nil, 0
		r.Blame(first.Offset, first.End, text.New("read.numbered"))
	}
}
