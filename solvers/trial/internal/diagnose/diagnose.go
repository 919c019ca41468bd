// Package diagnose reads what compilers, sanitizers, libraries and interpreters
// say about a program, and finds the line and the cause.
package diagnose

import (
	"cmp"
	"strconv"
	"strings"

	"ringside/solvers/text"
)

// Kind sorts the causes by what follows from them.
type Kind int

// The kinds.
const (
	Nothing    Kind = iota
	Fatal           // a signal or a trap, which is the effect of some other cause
	BadAddress      // the same, but it may also be a full stack
	Stopped         // by an exception or a failed assertion
	Undefined       // behaviour that a check caught
	StackOverflow
	OutOfMemory
	Syntax // it does not compile
)

// Finding is the cause of a failure. Its zero says that none was found.
type Finding struct {
	Kind     Kind
	Cause    text.Message // a clause
	File     string
	Line     int  // 0 if unknown
	InThread bool // an exception ended a thread, which leaves the exit status 0
}

// NamesCause is false if all that is known is how the program ended.
func (f Finding) NamesCause() bool {
	return f.Kind != Nothing && f.Kind != Fatal && f.Kind != BadAddress
}

// Run reads a run's standard error and its exit status. Only lines in the file
// named source count or, if that is empty, in any file that is not a library's.
func Run(errors []byte, status, source string) Finding {
	if len(errors) > 0 {
		log := newLog(errors, source)
		// What is read first is printed first: ASan also reports the abort that follows an assertion.
		for _, read := range []func() Finding{log.undefined, log.library, log.assertion, log.exception, log.address, log.traceback} {
			if finding := read(); finding.Kind != Nothing {
				return finding
			}
		}
	}
	return fromStatus(status)
}

// Build finds the first error in the words of a compiler, a linker or Python's parser.
// The code is that of the file named source, or nil.
func Build(errors []byte, source string, code []byte) Finding {
	log := newLog(errors, source)
	if finding := log.traceback(); finding.Kind != Nothing {
		return finding
	}
	var use place // where the source last led into a library's template
	for i, line := range log.lines {
		if before, _, found := strings.Cut(line, ":   required from"); found {
			use = cmp.Or(log.own(before), use)
		}
		for _, label := range []string{": fatal error: ", ": error: "} {
			if before, message, found := strings.Cut(line, label); found {
				at := log.own(before)
				if followsMissingSemicolon(message, log.lines[i+1:]) {
					at.line = lineOfCodeAbove(code, at.line)
				}
				return cmp.Or(at, use).finding(Syntax, quoted(message))
			}
		}
		if strings.Contains(line, "relocation truncated to fit") {
			return Finding{Kind: Syntax, Cause: text.New("trial.cause.globals")}
		}
		if at := strings.Index(line, "undefined reference to "); at >= 0 {
			return Finding{Kind: Syntax, Cause: quoted(line[at:])}
		}
	}
	return Finding{Kind: Syntax}
}

// A log is a tool's messages about one source.
type log struct {
	lines  []string
	source string
}

func newLog(errors []byte, source string) log {
	return log{strings.Split(strings.ReplaceAll(string(errors), "\r", ""), "\n"), source}
}

// find returns the first line that holds a marker, cut around it.
func (l log) find(marker string) (index int, before, after string) {
	for i, line := range l.lines {
		if before, after, found := strings.Cut(line, marker); found {
			return i, before, after
		}
	}
	return -1, "", ""
}

type place struct {
	file string
	line int
}

func (p place) finding(kind Kind, cause text.Message) Finding {
	return Finding{Kind: kind, Cause: cause, File: p.file, Line: p.line}
}

// own reads a text that ends in FILE:LINE or FILE:LINE:COLUMN. It gives the zero
// place unless that file is the user's.
func (l log) own(location string) place {
	var p place
	for range 2 {
		colon := strings.LastIndexByte(location, ':')
		number, err := strconv.Atoi(location[colon+1:])
		if colon < 0 || err != nil || number < 1 {
			break
		}
		location, p.line = location[:colon], number
	}
	if l.source == "" {
		location = location[strings.LastIndexByte(location, ' ')+1:]
	}
	p.file = l.ownFile(location)
	if p.file == "" || p.line == 0 {
		return place{}
	}
	return p
}

var libraryPaths = []string{"/include/", "/lib/", "/lib64/", `\Lib\`, "sanitizer", "sysdeps/", "nptl/", "csu/", "stdlib/", "assert/", "libio/", "stdio-common/", "<"}

// ownFile returns the name of the user's file that a text ends in, if it does.
func (l log) ownFile(path string) string {
	if l.source != "" {
		// Output that lacks its newline may run into the name, so any start will do.
		name := l.source[strings.LastIndexAny(l.source, `/\`)+1:]
		folder, found := strings.CutSuffix(path, name)
		if found && !(isLibrary(folder) && strings.HasSuffix(name, ".py") && strings.Contains(folder, "python")) {
			return l.source
		}
		return ""
	}
	if isLibrary(path) {
		return ""
	}
	return path
}

func isLibrary(path string) bool {
	for _, part := range libraryPaths {
		if strings.Contains(path, part) {
			return true
		}
	}
	return false
}

// frameFrom returns the first frame in the user's file of a sanitizer's stack
// trace that follows a line, such as "#3 0x55d0 in main /home/a/sol.cpp:12:5".
func (l log) frameFrom(index int) place {
	for _, line := range l.lines[index:] {
		if p := l.own(line); p.line > 0 && strings.HasPrefix(strings.TrimSpace(line), "#") {
			return p
		}
	}
	return place{}
}

// between returns what lies after the first start and before the next end.
func between(s, start, end string) string {
	_, after, found := strings.Cut(s, start)
	if !found {
		return ""
	}
	inside, _, _ := strings.Cut(after, end)
	return inside
}

// quoted passes on a tool's own words, for which there is no translation.
func quoted(words string) text.Message {
	return text.New("trial.cause.quoted", "words", clipped(words))
}

func clipped(words string) string {
	const longest = 200
	words = strings.TrimSuffix(strings.TrimSpace(words), ".")
	if runes := []rune(words); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return words
}

// signed gives the numbers in a text true minus signs.
func signed(numbers string) string { return strings.ReplaceAll(numbers, "-", "−") }
