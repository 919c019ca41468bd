package differences

import (
	"regexp"
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
	"ringside/wasm/internal/judge/gccnames"
)

// hiddenSuffix turns a name into one that no header declares.
const hiddenSuffix = "$"

// IsDeclared reports whether GCC's headers would declare a name for this source, in a standard.
func IsDeclared(s *csource.Source, standard, name string) bool {
	if s.Language == source.C {
		standard = source.CPP.Standards()[0] // the table has C's headers as C++ sees them
	}
	return gccnames.Declared(standard, s.Headers(), name)
}

func hideUndeclaredNames(s *csource.Source) {
	// With extern "C" a source may declare the library's functions itself.
	if s.Language != source.CPP || s.Find(`extern "C"`) >= 0 {
		return
	}
	// A member may be the library's, and a range-based for looks for begin and end by name.
	isKept := map[string]bool{"begin": true, "end": true}
	for i, t := range s.Tokens {
		isKept[t.Text] = isKept[t.Text] || s.IsMember(i)
	}
	isHidden := map[string]bool{}
	for i, t := range s.Tokens {
		name := t.Text
		if s.At(i+1).Text == "<" && gccnames.Known(name+"<") {
			name += "<"
		}
		if !isKept[t.Text] && gccnames.Known(name) && !IsDeclared(s, s.Standard, name) {
			isHidden[t.Text] = true
		}
	}
	for i, t := range s.Tokens {
		if isHidden[t.Text] {
			s.At(i).Dialect.Text = t.Text + hiddenSuffix
		}
	}
}

var nameClash = regexp.MustCompile(`^(?:reference to|call to|redefinition of) '(\w+)' (?:is ambiguous|as different kind)`)

// hideClashingName is for a global that shares its name with a member, as count does with a map's.
func hideClashingName(s *csource.Source, _ int, message string) {
	clash := nameClash.FindStringSubmatch(message)
	if clash == nil || s.Language != source.CPP || IsDeclared(s, s.Standard, clash[1]) {
		return
	}
	for i, t := range s.Tokens {
		isLibrarys := s.IsMember(i) && (s.At(i+1).Text == "(" || s.At(i-1).Text == "::")
		if t.Text == clash[1] && !isLibrarys {
			s.At(i).Dialect.Text = t.Text + hiddenSuffix
		}
	}
}

var suffixes = strings.NewReplacer(wideSuffix, "", hiddenSuffix, "")

// AsWritten takes the traces of rewriting out of a compiler's message.
func AsWritten(message string) string {
	if name := missingName(message); strings.HasSuffix(name, hiddenSuffix) {
		name = suffixes.Replace(name)
		for _, entry := range []string{name + "<", name} {
			if header := gccnames.HeaderFor(entry); header != "" {
				return "'" + name + "' is not declared; it is in <" + header + ">"
			}
		}
		return "'" + name + "' is not declared"
	}
	return suffixes.Replace(message)
}

var libraryMembers = strings.Fields("first second push_back pop_back push pop top front back insert erase clear length")

// findMacroAboveLibrary looks for a #define that a later header of the C++ library would be read under.
func findMacroAboveLibrary(s *csource.Source) (line int, name string) {
	if s.Language != source.CPP {
		return 0, ""
	}
	for i := range s.Tokens {
		macro := s.At(i + 2)
		if !s.Matches(i, "# define") || s.Find("# undef "+macro.Text) > i {
			continue
		}
		// Macros of the library's, such as INT_MAX, have capitals, and it defines them again.
		isUsed := !macro.IsName() || slices.Contains(libraryMembers, macro.Text) ||
			gccnames.HeaderFor(macro.Text) != "" && macro.Text == strings.ToLower(macro.Text)
		if isUsed && readsLibraryBelow(s, macro.Line) {
			return macro.Line, macro.Text
		}
	}
	return 0, ""
}

// readsLibraryBelow reports whether an #include below a line brings in anything new.
func readsLibraryBelow(s *csource.Source, line int) bool {
	var above []string
	for _, include := range s.Includes {
		if include.Line < line {
			above = append(above, include.Header)
			continue
		}
		isStandard := !strings.Contains(include.Header, "/")
		if !slices.Contains(above, include.Header) && !(isStandard && slices.Contains(above, gccnames.Everything)) {
			return true
		}
	}
	return false
}
