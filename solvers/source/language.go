// Package source knows the languages that programs are judged in, and reads a source
// as people paste and save it. The page and the terminal share it.
//
// It is in the page's first download, so it uses neither regexp nor fmt.
package source

import (
	"slices"
	"strings"
)

// A Language is named by the usual extension of its sources. Links and stored works hold these names.
type Language string

// The languages.
const (
	CPP    Language = ".cpp"
	C      Language = ".c"
	Python Language = ".py"
)

type languageRow struct {
	language                     Language
	name                         string
	extensions, standards, tools []string
}

var languages = []languageRow{
	{CPP, "C++", []string{".cpp", ".cc", ".cxx", ".c++"}, []string{"gnu++17", "gnu++20", "gnu++23", "gnu++14", "gnu++11"}, []string{"g++", "clang++", "c++"}},
	{C, "C", []string{".c"}, []string{"gnu23", "gnu17"}, []string{"gcc", "clang", "cc"}},
	{Python, "Python", []string{".py"}, nil, []string{"python3", "python", "py"}},
}

func (l Language) row() languageRow {
	for _, row := range languages {
		if row.language == l {
			return row
		}
	}
	return languageRow{}
}

// LanguageOf returns the language of a file, or "" if its name is not a source's.
func LanguageOf(fileName string) Language {
	for _, row := range languages {
		if slices.Contains(row.extensions, extensionOf(fileName)) {
			return row.language
		}
	}
	return ""
}

// HasSourceName reports whether a file's name is a source's, even in a language that is not judged, such as Java.
func HasSourceName(fileName string) bool {
	return LanguageOf(fileName) != "" || unsupportedLanguageOf(fileName) != nil
}

// extensionOf passes over the .txt that Notepad and mail programs add to a name.
func extensionOf(fileName string) string {
	name := strings.TrimSuffix(strings.ToLower(fileName), ".txt")
	return name[max(strings.LastIndexByte(name, '.'), 0):]
}

// Extensions lists the endings of the names of sources, in all languages.
func Extensions() (all []string) {
	for _, row := range languages {
		all = append(all, row.extensions...)
	}
	return all
}

// Name returns the name that people know the language by, such as "C++".
func (l Language) Name() string { return l.row().name }

// Standards lists the values of -std that the judges offer, in the order in which they are tried:
// the judges' default, then the newer ones, then the older. A source is judged in the first
// that compiles it. An interpreted language has none.
func (l Language) Standards() []string { return slices.Clone(l.row().standards) }

// Tools lists the commands that compile or interpret the language, the judges' own first.
func (l Language) Tools() []string { return slices.Clone(l.row().tools) }
