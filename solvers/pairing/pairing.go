// Package pairing matches inputs with their outputs by the names of their files.
package pairing

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// A Pair is an input with its expected outputs, as indexes into a list of names.
type Pair struct {
	Name    string // the name of its first file, without an extension such as .in
	Input   int    // -1 for an output that has none
	Outputs []int
}

// Of sorts the names of files, which may have folders, into tests in natural
// order. It leaves out hidden files, and those that are neither input nor output.
//
// A role is told by the extension (1.in, 1.ok) or by a word in the name or a
// folder (input1.txt, out/1.txt). A file without one (1, test.txt) is an input if
// no file is marked as one.
func Of(names []string) (tests []Pair) {
	files, surest := make([]labelled, len(names)), bare
	for i, name := range names {
		files[i] = label(name)
		if files[i].role != output {
			surest = max(surest, files[i].role)
		}
	}
	byPath, byBase := map[string][]int{}, map[string][]int{}
	for i, f := range files {
		if f.role == surest {
			byPath[f.key], byBase[f.base] = append(byPath[f.key], len(tests)), append(byBase[f.base], len(tests))
			tests = append(tests, Pair{Name: f.name, Input: i})
		}
	}
	// An output in an unrelated folder counts if no other input could be meant.
	for _, owners := range []func(labelled) []int{
		func(f labelled) []int { return byPath[f.key] },
		func(f labelled) []int {
			if only := byBase[f.base]; len(only) == 1 && tests[only[0]].Outputs == nil {
				return only
			}
			tests = append(tests, Pair{Name: f.name, Input: -1})
			return []int{len(tests) - 1}
		},
	} {
		for i, f := range files {
			if f.role != output {
				continue
			}
			if found := owners(f); found != nil {
				tests[found[0]].Outputs, files[i].role = append(tests[found[0]].Outputs, i), none
			}
		}
	}
	slices.SortFunc(tests, func(a, b Pair) int {
		return cmp.Or(compareNaturally(a.Name, b.Name), strings.Compare(a.Name, b.Name), a.Input-b.Input)
	})
	return tests
}

// A role is what a name says about its file. Those of inputs run from the least sure to the surest.
type role int

const (
	none role = iota
	bare
	inputByWord
	inputByExtension
	output
)

type labelled struct {
	role      role
	name      string
	key, base string // the path and its last part, without what tells the role
}

func roleOfWord(word string) role {
	switch word {
	case "in", "inp", "input", "inputs":
		return inputByWord
	case "out", "output", "outputs", "ok", "ans", "answer", "answers", "sol", "expected":
		return output
	}
	return none
}

// IsHidden reports whether a path has a hidden part, or is one that macOS adds to a zip.
func IsHidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return part == "__MACOSX" || (strings.HasPrefix(part, ".") && part != "." && part != "..")
	})
}

func label(name string) labelled {
	if IsHidden(name) {
		return labelled{}
	}
	f, rest, extension := labelled{role: bare, name: name}, strings.ToLower(name), strings.ToLower(path.Ext(name))
	kind := strings.Trim(extension, "."+digits) // as in test.in3
	switch kind {
	case "txt", "dat", "csv", "a":
		rest = strings.TrimSuffix(rest, extension)
	default:
		if kind != "" && roleOfWord(kind) == none {
			return labelled{}
		}
	}
	var key strings.Builder
	for rest != "" {
		word := rest[:max(1, len(rest)-len(strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz")))]
		rest = rest[len(word):]
		if role := roleOfWord(word); role != none {
			f.role = role // the last word decides
		} else {
			key.WriteString(word)
		}
	}
	switch {
	case kind == "a": // Polygon's 01 and 01.a
		f.role = output
	case roleOfWord(kind) == inputByWord:
		f.role = inputByExtension
	}
	if extension == "."+kind && roleOfWord(kind) != none {
		f.name = strings.TrimSuffix(name, path.Ext(name))
	}
	f.key = strings.TrimRight(key.String(), ".")
	f.base = f.key[strings.LastIndexByte(f.key, '/')+1:]
	return f
}

const digits = "0123456789"

// compareNaturally puts 2 before 10.
func compareNaturally(a, b string) int {
	for a != "" && b != "" {
		restA, restB := strings.TrimLeft(a, digits), strings.TrimLeft(b, digits)
		x, y := strings.TrimLeft(a[:len(a)-len(restA)], "0"), strings.TrimLeft(b[:len(b)-len(restB)], "0")
		if restA == a || restB == b {
			x, y, restA, restB = a[:1], b[:1], a[1:], b[1:]
		}
		if order := cmp.Or(len(x)-len(y), strings.Compare(x, y)); order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return len(a) - len(b)
}
