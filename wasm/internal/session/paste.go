package session

import (
	"bytes"
	"strings"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/program"
)

// TakesWhole is the rule of pasting: a whole text replaces the one in the box, and a
// piece goes in at the caret. It does not depend on the size of either text.
//
// A piece of an input has no header, and is one line or some of the problem's rows.
// An output has no header to tell by, so it is a piece only over a selection.
func (s *Session) TakesWhole(doc engine.Doc, data []byte, hasSelection bool) bool {
	if doc == engine.Output {
		return !hasSelection
	}
	if engine.Guess(data) != "" { // it reads only the start, and the rest of the rule reads all
		return true
	}
	letters := s.state.Problem.InputLetters
	isOneLine := !bytes.ContainsAny(bytes.TrimSpace(data), "\r\n")
	isRows := len(bytes.TrimLeft(data, "0123456789 \t\r\n"+strings.ToLower(letters)+strings.ToUpper(letters))) == 0
	return !isOneLine && !isRows
}

// openPastedLink opens a link that was given in place of a text, and reports whether there was one.
func (s *Session) openPastedLink(data []byte) bool {
	const longestMessage = 2 << 20
	if len(data) > longestMessage || !bytes.Contains(data, []byte("#")) || program.IsSource("", data) || engine.Guess(data) != "" {
		return false
	}
	message := string(solvers.Decode(data))
	page, fragment, found := link.Find(message)
	if !found { // it may still be a problem's address on this page
		page, fragment, _ = strings.Cut(strings.TrimSpace(message), "#")
		named, _ := parseAddress(fragment)
		found, fragment = named != nil && strings.HasPrefix(page, string(s.base())), "#"+fragment
	}
	if found {
		s.navigate(fragment, AsksForPractice(page), "")
	}
	return found
}
