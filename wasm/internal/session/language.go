package session

import (
	"slices"
	"strings"

	"ringside/wasm/internal/lab"
)

func containsAny(source string, signs ...string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(source, sign) })
}

// isWholeProgram tells a program from a few lines of one: it has a start, or reads its input.
func isWholeProgram(source string) bool {
	if guessLanguage(source, "") == lab.Python {
		return containsAny(source, "input(", "stdin", "open(") && containsAny(source, "print(", "write(")
	}
	return containsAny(source, "main(", "main (")
}

// guessLanguage tells a source's language from its words, and else gives the one
// that was assumed. Most C is also C++, so that is the safer guess. It knows only
// what the lab runs; solvers.Foreign refuses a source in any language.
func guessLanguage(source string, assumed lab.Language) lab.Language {
	has := func(signs ...string) bool { return containsAny(source, signs...) }
	switch {
	case has("using namespace", "std::", "<bits/", "<iostream>", "<fstream>", "<vector>", "<cstdio>"):
		return lab.CPP
	case has("#include", "int main(", "int main (") && assumed == lab.C:
		return lab.C
	case has("#include", "int main(", "int main ("):
		return lab.CPP
	case has("input(", "print(", "sys.stdin", "open(", "\ndef ") && !has(";\n}", ";\n\t}", ";\n  }", ";\n    }"):
		return lab.Python
	}
	return assumed
}
