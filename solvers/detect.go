package solvers

import (
	"slices"
	"strings"

	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// The count of leading numbers identifies the problem. If the letters after them do not fit that
// problem, the input is faulty, and the letters decide which fault is reported.

// newReader starts at the header. A line that only looks like one, such as a year,
// is a title if a header that suits its letters comes next.
func newReader(source []byte) (*scan.Reader, scan.Lookahead) {
	r := scan.NewReader(source, isWholeInput)
	lead := r.Lookahead()
	if isYear := r.AtYear(); (isYear && lead.Numbers == 1) || (!fits(lead) && (isYear || (lead.OnFirstLine == 1 && lead.Numbers > 1))) {
		later := *r
		later.SkipTitle()
		if laterLead := later.Lookahead(); fits(laterLead) && laterLead.Letters != "" && later.Offset()-r.Offset() < 400 {
			return &later, laterLead
		}
	}
	return r, lead
}

func isWholeInput(line []byte) bool {
	if slices.Contains(line, 0) { // as UTF-16 it could have lines of its own
		return false
	}
	_, fault := Read(line, nil)
	return fault == nil
}

func withHeaderOf(count int) *problem.Problem {
	for _, p := range problems {
		if len(p.Header) == count {
			return p
		}
	}
	return nil
}

func hasLetters(p *problem.Problem, letters string) bool {
	return p != nil && !strings.ContainsFunc(letters, func(c rune) bool { return !scan.InAlphabet(c, p.InputLetters) })
}

func fits(lead scan.Lookahead) bool { return hasLetters(withHeaderOf(lead.Numbers), lead.Letters) }

func detect(r *scan.Reader, lead scan.Lookahead) *problem.Problem {
	counted := withHeaderOf(lead.Numbers)
	r.CheckNumbers(lead, fits(lead))
	switch {
	case r.Fault() != nil:
		return nil
	case fits(lead):
		return counted
	case hasLetters(withHeaderOf(lead.OnFirstLine), lead.Letters): // a row is missing
		return withHeaderOf(lead.OnFirstLine)
	case lead.Letters != "" && slices.ContainsFunc(problems, func(p *problem.Problem) bool {
		return hasLetters(p, lead.Letters) && r.TitleIsRow(p.InputLetters)
	}): // the header is missing, which made a row look like a title
		r.Restart()
		lead.Numbers = 0
	case counted != nil && hasShapeOf(counted, *r, lead): // only the letters are wrong
		return counted
	default:
		if meant := byLetters(r, lead); meant != nil {
			r.BlameCount(lead, len(meant.Header), miscount(meant, lead.Numbers))
			return meant
		}
		couldStartRow := func(p *problem.Problem) bool { return hasLetters(p, lead.Letters[:1]) }
		if lead.Inline && lead.Letters != "" && !slices.ContainsFunc(problems, couldStartRow) {
			r.ToFirstRow(lead) // a word stands among the header's numbers
			lead.Numbers = 0
		} else if counted != nil {
			return counted
		}
	}
	var headers []string
	for _, p := range problems {
		headers = append(headers, namesOf(p.Header)+" ("+p.ID+")")
	}
	key := "read.header"
	if lead.Numbers == 0 {
		key = "read.noHeader"
	}
	r.BlameWord(r.Offset(), text.New(key, "count", lead.Numbers, "found", r.Word(), "headers", strings.Join(headers, ", ")))
	return nil
}

// hasShapeOf reports whether the data would read as the problem's, to beyond its
// first row, if any letter would do. It works on a copy of the reader.
func hasShapeOf(p *problem.Problem, r scan.Reader, lead scan.Lookahead) bool {
	afterRow, _ := r.AfterFirstRow(lead)
	r.SetAlphabet(p.InputLetters)
	r.TakeAnyLetter()
	(&Input{Problem: p}).parse(&r)
	return r.Fault() == nil || r.Fault().Place.Offset > afterRow
}

// byLetters returns the problem whose alphabet has the first row's letters. If several do, it
// picks one whose sample agrees with the input on whether a number follows that row.
func byLetters(r *scan.Reader, lead scan.Lookahead) (meant *problem.Problem) {
	if lead.Numbers == 0 || lead.Numbers > 5 || lead.Letters == "" || (lead.Inline && len(lead.Letters) == 1) {
		return nil // "4 F" is a line of changes, and no header
	}
	_, numberFollows := r.AfterFirstRow(lead)
	for _, p := range problems {
		sample := scan.NewReader([]byte(p.Samples[0].Input), isWholeInput)
		_, numberShouldFollow := sample.AfterFirstRow(sample.Lookahead())
		if hasLetters(p, lead.Letters) && (meant == nil || numberShouldFollow == numberFollows) {
			meant = p
		}
	}
	return meant
}

func miscount(p *problem.Problem, count int) text.Message {
	m := text.New("read.surplusNumbers", "problem", text.Phrase(p.ID+".name"), "header", namesOf(p.Header), "count", count)
	if count < len(p.Header) {
		m.Key = "read.lacksNumbers"
		return m.With("lacking", strings.ReplaceAll(namesOf(p.Header[count:]), " ", ", "))
	}
	return m
}

func namesOf(header []problem.Limit) string {
	var names []string
	for _, limit := range header {
		names = append(names, limit.Name)
	}
	return strings.Join(names, " ")
}

// startsAnInput reports whether what follows an input's data is another input.
func startsAnInput(leftover []byte) bool {
	r, lead := newReader(leftover)
	return lead.Letters != "" && fits(lead) && !r.TitleIsRow(withHeaderOf(lead.Numbers).InputLetters)
}
