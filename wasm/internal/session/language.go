package session

import (
	"slices"
	"strings"

	"ringside/solvers/source"
)

func containsAny(code string, signs ...string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(code, sign) })
}

// isWholeProgram tells a program from a few lines of one: it has a start, or reads its input.
func isWholeProgram(code string) bool {
	if guessLanguage(code, "") == source.Python {
		return containsAny(code, "input(", "stdin", "open(") && containsAny(code, "print(", "write(")
	}
	return containsAny(code, "main(", "main (")
}

// guessLanguage tells a source's language from its words, and else gives the one
// that was assumed. Most C is also C++, so that is the safer guess. It knows only
// what the lab runs; solvers.Foreign refuses a source in any language.
func guessLanguage(code string, assumed source.Language) source.Language {
	has := func(signs ...string) bool { return containsAny(code, signs...) }
	switch {
	case has("using namespace", "std::", "<bits/", "<iostream>", "<fstream>", "<vector>", "<cstdio>"):
		return source.CPP
	case has("#include", "int main(", "int main (") && assumed == source.C:
		return source.C
	case has("#include", "int main(", "int main ("):
		return source.CPP
	case has("input(", "print(", "sys.stdin", "open(", "\ndef ") && !has(";\n}", ";\n\t}", ";\n  }", ";\n    }"):
		return source.Python
	}
	return assumed
}
