// Package source knows the languages that programs are judged in. The page and the terminal share it.
package source

import "strings"

// A Language is named by the usual extension of its sources. Links and stored works hold these names.
type Language string

// The languages.
const (
	CPP    Language = ".cpp"
	C      Language = ".c"
	Python Language = ".py"
)

// LanguageOf returns the language of a file, or "" if its name is not a source's.
func LanguageOf(fileName string) Language {
	switch strings.ToLower(fileName[max(strings.LastIndexByte(fileName, '.'), 0):]) {
	case ".cpp", ".cc", ".cxx":
		return CPP
	case ".c":
		return C
	case ".py":
		return Python
	}
	return ""
}

// Standards lists the values of -std that the judges offer, in the order in which they are tried:
// the judges' default, then the newer ones, then the older. A source is judged in the first
// that compiles it. An interpreted language has none.
func (l Language) Standards() []string {
	switch l {
	case CPP:
		return []string{"gnu++17", "gnu++20", "gnu++23", "gnu++14", "gnu++11"}
	case C:
		return []string{"gnu23", "gnu17"}
	}
	return nil
}
