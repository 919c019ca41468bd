package session

import "strings"

// What follows from where the page is.

func (s *Session) deriveAddress() {
	st := &s.state
	st.Address = st.Fragment
	if st.Address == "" && s.addressed {
		st.Address = "#" + st.Problem.ID
	}
}

// base is the page's address without its query and fragment.
func (s *Session) base() string {
	address := s.platform.Host.Address()
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		return address[:end]
	}
	return address
}

func (s *Session) isFile() bool { return strings.HasPrefix(s.base(), "file:") }

// isLoopback reports whether the address means another computer to anyone else.
func (s *Session) isLoopback() bool {
	_, rest, _ := strings.Cut(s.base(), "://")
	authority, _, _ := strings.Cut(rest, "/")
	name, _, _ := strings.Cut(authority, ":")
	return strings.HasPrefix(authority, "[::1]") || name == "0.0.0.0" || name == "localhost" || strings.HasSuffix(name, ".localhost") ||
		strings.HasPrefix(name, "127.") && strings.Trim(name, "0123456789.") == ""
}

// StressCommand tests a compiled program in a terminal. Its links lead to this
// page, unless that is where they lead anyway.
func (s *Session) StressCommand() string {
	command, program := "ringside stress "+s.state.Problem.ID, "./a.out"
	if s.base() != "http://127.0.0.1:8080/" {
		command += " --base " + shellWord(s.base())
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
