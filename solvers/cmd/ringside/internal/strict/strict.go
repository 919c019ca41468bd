// Package strict checks that an input is, byte for byte, one that a judge may give.
package strict

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// Check returns the numbers of an input's header, or the fault at its first forbidden byte.
func Check(input []byte, p *problem.Problem) ([]int, *text.Fault) {
	c := &cursor{input: input, letters: p.InputLetters}
	header, fault := c.header(p)
	if fault != nil {
		return nil, fault
	}
	body := c.at
	fault = c.follow(modelBody(p, header))

	// The format is right up to here, so the tolerant reader can only object to a number's value.
	_, refusal := solvers.Read(input[:c.at], p)
	if refusal != nil {
		if at := refusal.Place.Offset; at >= body && at < c.at && (isDigit(input[at]) || input[at] == '-') {
			return nil, refusal
		}
	}
	return header, fault
}

// modelBody is what follows the header in some generated test of the same sizes.
// It shows where a judge has letters, numbers and blanks.
func modelBody(p *problem.Problem, header []int) []byte {
	sizes := problem.Sizes{}
	for i, limit := range p.Header {
		sizes[limit.Name] = header[i]
	}
	for _, shape := range p.Shapes {
		if model, fault := p.Generate(problem.Recipe{Shape: shape.Name, Sizes: sizes}); fault == nil {
			// A shape may round its sizes down.
			if body, exact := bytes.CutPrefix(model.Text(), scan.AppendHeader(nil, header...)); exact {
				return body
			}
		}
	}
	panic("strict: no shape of " + p.ID + " has every size that the judge allows")
}

type cursor struct {
	input   []byte
	at      int
	letters string
}

func (c *cursor) header(p *problem.Problem) ([]int, *text.Fault) {
	header := make([]int, len(p.Header))
	for i, limit := range p.Header {
		start := c.at
		written, fault := c.number()
		if fault != nil {
			return nil, fault
		}
		header[i], _ = strconv.Atoi(written) // a number out of range gives the nearest int
		if !allows(limit, header[i]) {
			return nil, c.outOfRange(start, limit, written)
		}
		// The numbers still to come are 0, so a product is blamed on its last factor.
		for _, derived := range p.Derived {
			if value := derived.Of(header); value > derived.Judge.Max || (i == len(header)-1 && value < derived.Judge.Min) {
				return nil, c.outOfRange(start, derived.Limit, strconv.Itoa(value))
			}
		}
		blank := byte(' ')
		if i == len(header)-1 {
			blank = '\n'
		}
		if fault := c.blank(blank); fault != nil {
			return nil, fault
		}
	}
	return header, nil
}

func allows(limit problem.Limit, value int) bool { return limit.Warnings(value) == nil }

func (c *cursor) outOfRange(start int, limit problem.Limit, written string) *text.Fault {
	return c.faultAt(start, text.New("validate.range",
		"name", limit.Name, "written", scan.Quote([]byte(written)), "least", limit.Judge.Min, "most", limit.Judge.Max))
}

// follow reads the input along the model: a letter, a number or the same blank wherever the model
// has one.
func (c *cursor) follow(model []byte) (fault *text.Fault) {
	for i := 0; i < len(model) && fault == nil; i++ {
		switch {
		case model[i] == ' ' || model[i] == '\n':
			fault = c.blank(model[i])
		case !isDigit(model[i]):
			fault = c.letter()
		case !isDigit(model[i+1]): // a model ends in a line feed
			_, fault = c.number()
		}
	}
	if fault == nil && c.at < len(c.input) {
		return c.unexpected("validate.end")
	}
	return fault
}

func (c *cursor) blank(wanted byte) *text.Fault {
	switch {
	case c.at < len(c.input) && c.input[c.at] == wanted:
		c.at++
		return nil
	case wanted == ' ':
		return c.unexpected("validate.space")
	}
	return c.unexpected("validate.lineFeed")
}

func (c *cursor) letter() *text.Fault {
	if c.at == len(c.input) || strings.IndexByte(c.letters, c.input[c.at]) < 0 {
		return c.unexpected("validate.letter")
	}
	c.at++
	return nil
}

// number reads a number, and refuses leading zeros and needless signs.
func (c *cursor) number() (written string, fault *text.Fault) {
	rest := c.input[c.at:]
	digits := bytes.TrimPrefix(rest, []byte("-"))
	count := slices.IndexFunc(digits, func(b byte) bool { return !isDigit(b) })
	if count < 0 {
		count = len(digits)
	}
	if count == 0 {
		return "", c.unexpected("validate.number")
	}
	written = string(rest[:len(rest)-len(digits)+count])
	if digits[0] == '0' && written != "0" {
		return "", c.faultAt(c.at, text.New("validate.notPlain", "written", scan.Quote([]byte(written))))
	}
	c.at += len(written)
	return written, nil
}

var characterNames = map[rune]text.Phrase{
	' ': "validate.foundSpace", '\t': "validate.foundTab", '\r': "validate.foundReturn", '\n': "validate.lineFeed", '\ufeff': "validate.foundMark",
}

func (c *cursor) unexpected(what text.Phrase) *text.Fault {
	rest := c.input[c.at:]
	m := text.New("validate.expected", "what", what, "letters", strings.Join(strings.Split(c.letters, ""), ", "))
	switch character, size := utf8.DecodeRune(rest); {
	case len(rest) == 0:
		m = m.With("found", text.Phrase("validate.end"))
	case characterNames[character] != "":
		m = m.With("found", characterNames[character])
	case character == utf8.RuneError && size == 1:
		m = m.With("found", text.Phrase("validate.byte"), "code", fmt.Sprintf("0x%02X", rest[0]))
	default:
		m = m.With("found", text.Phrase("validate.character"), "character", scan.QuoteLetter(rest))
	}
	return c.faultAt(c.at, m)
}

func (c *cursor) faultAt(offset int, cause text.Message) *text.Fault {
	return &text.Fault{Cause: cause, Place: scan.Locate(c.input, offset)}
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
