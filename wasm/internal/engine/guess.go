package engine

import (
	"bytes"

	"ringside/solvers"
)

// Guess returns the ID of the problem that a text is a whole input for, valid or
// not, or "" for a piece of one or anything else. It reads only the text's
// start, so the page can call it without waiting for an engine.
func Guess(raw []byte) (id string) {
	const enough = 4096
	in, fault := solvers.Read(raw[:min(len(raw), enough)], nil)
	switch {
	case in.Problem == nil, len(bytes.Fields(in.Text)) < 2:
		return ""
	case fault != nil && (fault.Cause.Key == "read.lacksNumbers" || fault.Cause.Key == "read.surplusNumbers"):
		// A header and a row, though the header is faulty.
	case fault != nil && fault.Place.Line == 1 && (len(raw) <= enough || bytes.ContainsAny(in.Text, "\r\n")):
		return "" // such as PHF's "4 F", which starts like a header
	}
	return in.Problem.ID
}
