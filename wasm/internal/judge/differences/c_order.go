package differences

import (
	"ringside/wasm/internal/judge/csource"
)

// findOrderedArguments looks for a call whose result depends on the order of its arguments.
// Calls that only recurse twice, as in max(best(left), best(right)), are taken not to.
func findOrderedArguments(s *csource.Source) (line int, name string) {
	readers := readersIn(s)
	for i, t := range s.Tokens {
		isCall := t.Text == "(" && (s.At(i-1).IsName() || s.At(i-1).Is("] >")) && !isMacro(s, s.At(i-1).Text)
		if !isCall {
			continue
		}
		arguments, reading := s.Arguments(i), 0
		for _, argument := range arguments {
			if reads(s, argument, readers) {
				reading++
			}
		}
		if reading > 1 || changesAnotherArgument(s, arguments) {
			return t.Line, ""
		}
	}
	return 0, ""
}

func isMacro(s *csource.Source, name string) bool { return s.Find("# define "+name+" (") >= 0 }

// readersIn names the functions that take the next piece of something each time that they are called.
func readersIn(s *csource.Source) map[string]bool {
	readers, functions := map[string]bool{}, s.Functions()
	for found := true; found; {
		found = false
		for _, f := range functions {
			if !readers[f.Name] && (reads(s, f.Body, readers) || advancesPosition(s, f)) {
				readers[f.Name], found = true, true
			}
		}
	}
	return readers
}

func reads(s *csource.Source, r csource.Range, readers map[string]bool) bool {
	for i := r.First; i <= r.Last; i++ {
		t, isCall := s.At(i), s.At(i+1).Text == "("
		if s.Matches(i, "[ & ]") || s.Matches(i, "[ ]") && s.At(i+2).Text == "(" && s.At(i-1).Is(", (") {
			return false // a lambda does not run where it is written
		}
		isStream := t.Is("cin fin in f")
		if isStream && (s.Matches(i+1, "> >") || s.Matches(i+1, ". get (")) && (t.Is("cin fin") || s.Has("ifstream")) ||
			isCall && (readers[t.Text] && !t.Is("size find") || t.Is("getchar getchar_unlocked getc fgetc scanf fscanf getline")) {
			return true
		}
	}
	return false
}

// advancesPosition looks for s[at++] or *p++ on a variable from outside a function that has no parameters.
func advancesPosition(s *csource.Source, f csource.Function) bool {
	for i := f.Body.First; i < f.Body.Last && !f.HasParameters; i++ {
		isRead := !s.At(i + 3).Is("= .")
		if s.At(i+1).Text == "++" && s.At(i-1).Is("[ *") && isRead && !isDeclaredIn(s, f.Body, s.At(i).Text) {
			return true
		}
	}
	return false
}

func isDeclaredIn(s *csource.Source, r csource.Range, name string) bool {
	for i := r.First; i <= r.Last; i++ {
		if s.At(i).Text == name && s.At(i-1).Is("int long auto size_t ll") {
			return true
		}
	}
	return false
}

// changesAnotherArgument looks for the likes of f(i++, a[i]).
func changesAnotherArgument(s *csource.Source, arguments []csource.Range) bool {
	for _, changing := range arguments {
		for i := changing.First; i <= changing.Last && s.At(i).Text != "{"; i++ {
			isChanged := s.At(i).IsName() && !s.IsMember(i) && (s.At(i+1).Is("++ --") || s.At(i-1).Is("++ --") && !s.At(i+1).Is("[ . -> ("))
			for _, other := range arguments {
				if isChanged && other != changing && uses(s, other, s.At(i).Text) {
					return true
				}
			}
		}
	}
	return false
}

func uses(s *csource.Source, r csource.Range, name string) bool {
	for i := r.First; i <= r.Last && s.At(i).Text != "{"; i++ {
		if s.At(i).Text == name && !s.IsMember(i) {
			return true
		}
	}
	return false
}
