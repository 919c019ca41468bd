package session

import (
	"strings"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/wasm/internal/session/share"
)

// The page's own addresses.

// screenSuffixes follow a problem's name in the addresses of its screens.
var screenSuffixes = map[Screen]string{Workspace: "/program", ClassTable: "/class"}

// parseAddress reads a fragment such as "#phf" or "#phf/program". The problem is nil for any other.
func parseAddress(fragment string) (*problem.Problem, Screen) {
	name, screen := strings.ToLower(strings.TrimPrefix(fragment, "#")), Overview
	for candidate, suffix := range screenSuffixes {
		if before, found := strings.CutSuffix(name, suffix); found {
			name, screen = before, candidate
			break
		}
	}
	named, _ := solvers.Find(name)
	return named, screen
}

// address returns the fragment that belongs in the address bar.
func (s *Session) address() string {
	switch st := &s.state; {
	case st.Fragment != "":
		return st.Fragment
	case s.addressed || screenSuffixes[st.Layout.Screen] != "":
		return "#" + st.Problem.ID + screenSuffixes[st.Layout.Screen]
	}
	return ""
}

func (s *Session) base() share.Base { return share.BaseOf(s.platform.Host.Address()) }

// StressCommand tests a compiled program in a terminal. Its links lead to this
// page, unless that is where they lead anyway.
func (s *Session) StressCommand() string {
	command, program := "ringside stress "+s.state.Problem.ID, "./a.out"
	if s.base() != "http://127.0.0.1:8080/" {
		command += " --base " + shellWord(string(s.base()))
	}
	if s.platform.Windows {
		program = "./a.exe"
	}
	return command + " -- " + program
}

// shellWord percent-encodes whatever any shell might read as more than text.
func shellWord(url string) string {
	const hex = "0123456789ABCDEF"
	var word strings.Builder
	for _, c := range []byte(url) {
		if strings.IndexByte("!$&'()*;,|^", c) >= 0 {
			word.Write([]byte{'%', hex[c>>4], hex[c&15]})
		} else {
			word.WriteByte(c)
		}
	}
	return word.String()
}
