package problem

import "ringside/solvers/text"

// Range holds the whole numbers from Min to Max.
type Range struct{ Min, Max int }

// Limit bounds one number. Outside Judge an input draws a warning, and outside
// Ours it is refused.
type Limit struct {
	Name        string
	Judge, Ours Range
	// Drawn marks a number that a generator draws from the seed unless it is
	// given. The others are sizes.
	Drawn bool
}

// DerivedLimit bounds a function of the header's numbers.
type DerivedLimit struct {
	Limit
	Of func(header []int) int
}

// Refusal returns the fault for a value outside our limits, or nil. The message quotes the value
// as written.
func (l Limit) Refusal(value int, written string) *text.Fault {
	switch {
	case value > l.Ours.Max:
		return text.Fail("limit.over", "name", l.Name, "found", written, "limit", l.Ours.Max)
	case value < l.Ours.Min:
		return text.Fail("limit.under", "name", l.Name, "found", written, "limit", l.Ours.Min)
	}
	return nil
}

// Warnings names the judge's limit that the value breaks, if it does.
func (l Limit) Warnings(value int) []text.Message {
	switch {
	case value > l.Judge.Max:
		return []text.Message{text.New("limit.judgeOver", "name", l.Name, "found", value, "limit", l.Judge.Max)}
	case value < l.Judge.Min:
		return []text.Message{text.New("limit.judgeUnder", "name", l.Name, "found", value, "limit", l.Judge.Min)}
	}
	return nil
}
