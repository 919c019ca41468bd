package workstore

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/problem"
)

// Work is one thing that a user made for a problem: an input with their output
// for it, or a program.
type Work struct {
	Label
	Input, Output, Source []byte // as they were given
}

// Label is all of a work but its texts.
type Label struct {
	Problem string
	Recipe  *problem.Recipe // of a generated input
	// OutputFor is the problem that the output was written for, if that is known.
	OutputFor string
	Language  string // set for a program
}

// Entry describes a work on the shelf.
type Entry struct {
	Label
	Key string
	// The sizes of its texts, and a few words from the input or the source, and from the output.
	InputSize, OutputSize, SourceSize int
	Glimpse, OutputGlimpse            string
}

// Blank reports whether the work holds no text.
func (w Work) Blank() bool { return len(w.Input)+len(w.Output)+len(w.Source) == 0 }

// IsProgram tells the two kinds of work apart.
func (l Label) IsProgram() bool { return l.Language != "" }

func (e Entry) size() int { return e.InputSize + e.OutputSize + e.SourceSize }

// Time is when the work was last changed, in milliseconds since 1970.
func (e Entry) Time() int64 {
	written, _, _ := strings.Cut(strings.TrimPrefix(e.Key, keyPrefix), "-")
	time, _ := strconv.ParseInt(written, 10, 64)
	return time
}

// docs/sharing.md defines the keys and the head.

const keyPrefix = "work."

// keyOf pads the time, so that keys sort by it.
func keyOf(time int64, tab string) string {
	return keyPrefix + strconv.FormatInt(1e15+time, 10)[1:] + "-" + tab
}

func isHead(key string) bool { return strings.HasPrefix(key, keyPrefix) && !strings.Contains(key, "/") }

func keysOf(head string) []string {
	return []string{head, head + "/input", head + "/output", head + "/source"}
}

// valuesOf gives the values of keysOf.
func valuesOf(e Entry, w Work) [][]byte { return [][]byte{e.head(), w.Input, w.Output, w.Source} }

// A field is a line of the head that holds one text or one size.
type field struct {
	name string
	text *string
	size *int
}

func (e *Entry) fields() []field {
	return []field{
		{"problem", &e.Problem, nil}, {"output-for", &e.OutputFor, nil}, {"language", &e.Language, nil},
		{"input", nil, &e.InputSize}, {"output", nil, &e.OutputSize}, {"source", nil, &e.SourceSize},
		{"glimpse", &e.Glimpse, nil}, {"output-glimpse", &e.OutputGlimpse, nil},
	}
}

func (e Entry) head() []byte {
	var head []byte
	add := func(name, value string) {
		if value != "" {
			head = append(head, name+" "+value+"\n"...)
		}
	}
	for _, f := range e.fields() {
		if f.size != nil {
			add(f.name, strconv.Itoa(*f.size))
		} else {
			add(f.name, *f.text)
		}
	}
	if r := e.Recipe; r != nil {
		add("recipe", r.Problem+" "+r.Shape+" "+strconv.FormatUint(r.Seed, 10))
		for _, name := range slices.Sorted(maps.Keys(r.Sizes)) {
			add("size", name+" "+strconv.Itoa(r.Sizes[name]))
		}
	}
	return head
}

// readHead passes over the lines that it does not know.
func readHead(key string, head []byte) Entry {
	e := Entry{Key: key}
	fields := e.fields()
	for line := range strings.SplitSeq(string(head), "\n") {
		name, value, _ := strings.Cut(line, " ")
		i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
		switch words := strings.Split(value, " "); {
		case i >= 0 && fields[i].size != nil:
			*fields[i].size, _ = strconv.Atoi(value)
		case i >= 0:
			*fields[i].text = value
		case name == "recipe" && len(words) == 3:
			seed, _ := strconv.ParseUint(words[2], 10, 64)
			e.Recipe = &problem.Recipe{Problem: words[0], Shape: words[1], Seed: seed, Sizes: problem.Sizes{}}
		case name == "size" && len(words) == 2 && e.Recipe != nil:
			e.Recipe.Sizes[words[0]], _ = strconv.Atoi(words[1])
		}
	}
	return e
}

func entryOf(key string, w Work) Entry {
	e := Entry{
		Label: w.Label, Key: key, InputSize: len(w.Input), OutputSize: len(w.Output), SourceSize: len(w.Source),
		Glimpse: glimpse(w.Input), OutputGlimpse: glimpse(w.Output),
	}
	if w.IsProgram() {
		e.Glimpse = glimpse(middleOf(w.Source))
	}
	return e
}
