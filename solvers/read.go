package solvers

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"ringside/solvers/internal/foreign"
	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// MaxInput is the size in bytes of the largest input or output that is read.
const MaxInput = 64 << 20

// MaxArchive is the size in bytes of the largest zip or gzip that is opened in memory.
const MaxArchive = 256 << 20

// IsArchive reports whether data starts as a zip or a gzip does, and is no office document.
func IsArchive(data []byte) bool {
	kind := foreign.BySignature(data)
	return kind == foreign.Zip || kind == foreign.Gzip
}

// TooLarge is the refusal of anything over MaxInput.
func TooLarge() *text.Fault { return text.Fail("limit.size", "limit", MaxInput>>20) }

// Decode returns UTF-8, or UTF-16 with a byte-order mark, as plain UTF-8. Any other byte stays, and reads as U+FFFD.
func Decode(raw []byte) []byte { return scan.Decode(raw) }

// LineEnd returns the length of the line end that text starts with, or 0.
// The lines that a fault counts end in the same ways.
func LineEnd(text []byte) int { return scan.LineEnd(text) }

// WrongFileType names a file that is no input or output, such as a zip, a picture or a
// program's source. It is nil for any other text, and reads only the first 4 KiB.
func WrongFileType(raw []byte) *text.Fault { return foreign.Of(raw).Fault() }

// An Input is the result of Read. After a fault, only the fields known by then are set.
type Input struct {
	Text     []byte // decoded; places refer to it
	Problem  *problem.Problem
	Case     problem.Case   // nil after a fault
	Notices  []text.Message // what was tidied
	Warnings []text.Message // the judge's limits that it breaks

	faultRange [2]int
	body       int   // where the header ends
	letters    []int // the offset after every letterBlock letters, as far as asked for
}

// Read decodes and parses an input. If as is nil, the count of leading numbers
// tells the problem. A file of the wrong type gives a fault without a place, and no text.
func Read(raw []byte, as *problem.Problem) (*Input, *text.Fault) {
	if len(raw) > MaxInput {
		return &Input{}, TooLarge()
	}
	if fault := foreign.BySignature(raw).Fault(); fault != nil {
		return &Input{}, fault
	}
	in := &Input{Text: scan.Decode(raw), Problem: as}
	r, lead := newReader(in.Text)
	switch {
	case r.Empty():
		r.FailAt(0, text.New("read.empty"))
	case as == nil:
		in.Problem = detect(r, lead)
	default:
		r.CheckNumbers(lead, lead.Numbers == len(as.Header))
	}
	if r.Fault() == nil {
		r.SetAlphabet(in.Problem.InputLetters)
		in.parse(r)
	}
	if r.Fault() != nil {
		if fault := foreign.ByContent(raw).Fault(); fault != nil && in.body == 0 {
			return &Input{}, fault
		}
		if startsAnInput(r.Leftover()) {
			r.Fault().Cause = text.New("read.second")
		}
		r.BlameNumbering()
	}
	if fault := in.encodingFault(raw, r.Fault() != nil); fault != nil {
		in.Case, in.Warnings = nil, nil
		return in, fault
	}
	in.Notices = r.Notices()
	in.faultRange[0], in.faultRange[1] = r.FaultRange()
	return in, r.Fault()
}

// encodingFault blames the encoding for a byte that is not UTF-8, and for a NUL in a text that could not be parsed.
func (in *Input) encodingFault(raw []byte, hasFailed bool) *text.Fault {
	key, at := "read.encoding", -1
	if !scan.IsDecodable(raw) {
		at = bytes.IndexRune(in.Text, utf8.RuneError)
	}
	if at < 0 {
		if !hasFailed {
			return nil
		}
		key, at = "read.nul", bytes.IndexByte(in.Text, 0)
	}
	if at < 0 {
		return nil
	}
	_, size := utf8.DecodeRune(in.Text[at:])
	in.faultRange = [2]int{at, at + size}
	return &text.Fault{Cause: text.New(key), Place: scan.Locate(in.Text, at)}
}

// FaultRange returns the bytes of the text to replace in order to mend the fault.
// The range is empty where something is missing.
func (in *Input) FaultRange() (from, to int) { return in.faultRange[0], in.faultRange[1] }

func (in *Input) parse(r *scan.Reader) {
	p, start := in.Problem, r.Offset()
	var warnings []text.Message
	check := func(limit problem.Limit, n scan.Number, written string) {
		if refusal := limit.Refusal(n.Value, written); refusal != nil {
			r.Blame(n.Offset, n.End, refusal.Cause)
		}
		warnings = append(warnings, limit.Warnings(n.Value)...)
	}
	header := make([]int, len(p.Header))
	for i, limit := range p.Header {
		n := r.HeaderNumber(limit.Name)
		check(limit, n, r.Written(n))
		header[i] = n.Value
	}
	for _, limit := range p.Derived {
		value := limit.Of(header)
		check(limit.Limit, scan.Number{Value: value, Offset: start, End: r.Offset()}, strconv.Itoa(value))
	}
	if r.Fault() != nil {
		return
	}
	in.body = r.Offset()
	parsed := p.Parse(r, header)
	if r.Fault() == nil {
		in.Case, in.Warnings = parsed, warnings
	}
}
