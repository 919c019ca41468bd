package differences

import (
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
)

// Flags returns those that all rows ask of the compiler.
func Flags(language source.Language) (flags []string) {
	for _, row := range cRows {
		own := row.CPPFlags
		if language == source.C {
			own = row.CFlags
		}
		flags = append(flags, strings.Fields(own)...)
	}
	return flags
}

// Rewritten returns a source with every row's edits for a standard.
func Rewritten(code string, language source.Language, standard string) *csource.Source {
	s := csource.Parse(code, language)
	s.Standard = standard
	for _, row := range cRows {
		if row.Rewrite != nil {
			row.Rewrite(s)
		}
	}
	return s
}

// Repair lets every row act on a message about the token at an index.
func Repair(s *csource.Source, index int, message string) {
	for _, row := range cRows {
		if row.Repair != nil {
			row.Repair(s, index, message)
		}
	}
}
