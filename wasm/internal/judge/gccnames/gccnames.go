// Package gccnames knows which names GCC's standard headers declare, globally, in std or as
// macros. The page's precompiled header declares them all, whatever a source includes.
package gccnames

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// Everything is GCC's header for the whole library.
const Everything = "bits/stdc++.h"

// The file has a comment, a line of columns such as "gnu++17:vector", and then rows. A row
// has a 0 or a 1 for each column, and the names that exactly those columns declare.
//
//go:embed names.txt
var file string

type table struct {
	columns []string
	rows    map[string]string // by name
}

var load = sync.OnceValue(func() table {
	lines := strings.Split(strings.TrimSpace(file), "\n")
	t := table{strings.Fields(lines[1]), map[string]string{}}
	for _, line := range lines[2:] {
		digits, names, _ := strings.Cut(line, " ")
		for name := range strings.FieldsSeq(names) {
			t.rows[name] = digits
		}
	}
	return t
})

func (t table) has(standard, header, name string) bool {
	column := slices.Index(t.columns, standard+":"+header)
	return column >= 0 && t.rows[name] != "" && t.rows[name][column] == '1'
}

// The other standards have only the column for Everything. For single headers they go by the nearest of these.
var nearest = map[string]string{"gnu++11": "gnu++17", "gnu++14": "gnu++17", "gnu++23": "gnu++20"}

// Known reports whether any header declares a name. A template that some headers declare but
// do not define has a second entry for its definition, such as "array<".
func Known(name string) bool { return load().rows[name] != "" }

// IsHeader reports whether the table has a header.
func IsHeader(header string) bool { return slices.Contains(load().columns, "gnu++17:"+header) }

// Declared reports whether one of the headers declares a name. A header that the
// table lacks is taken to declare all that the standard has, and the system's names for files.
func Declared(standard string, headers []string, name string) bool {
	t := load()
	if near := nearest[standard]; near != "" {
		if here := t.has(standard, Everything, name); here != t.has(near, Everything, name) {
			return here && len(headers) > 0
		}
		standard = near
	}
	return slices.ContainsFunc(headers, func(header string) bool {
		if !slices.Contains(t.columns, standard+":"+header) {
			return t.has(standard, Everything, name) || t.has(standard, "fcntl.h", name)
		}
		return t.has(standard, header, name)
	})
}

// HeaderFor returns the C++ header with the fewest names among those that declare this one, or "".
func HeaderFor(name string) (best string) {
	t, fewest := load(), 0
	for column, title := range t.columns {
		header, isDefault := strings.CutPrefix(title, "gnu++17:")
		if !isDefault || strings.HasSuffix(header, ".h") || !t.has("gnu++17", header, name) {
			continue
		}
		count := 0
		for _, digits := range t.rows {
			count += int(digits[column] - '0')
		}
		if best == "" || count < fewest {
			best, fewest = header, count
		}
	}
	return best
}
