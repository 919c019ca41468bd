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

// Kind says what a work is for. Its values are stored.
type Kind string

// The kinds of work.
const (
	UserInput   Kind = ""           // an input with the user's output
	UserProgram Kind = "program"    // a source that the user wrote or opened
	Starter     Kind = "starter"    // records that the user went back to the starter
	SavedCase   Kind = "case"       // an input in a program's list of cases
	Attempt     Kind = "practice"   // an input, with the user's answers in practice as its output
	Submission  Kind = "submission" // a student's source that a coach has edited
)

// Label is all of a work but its texts.
type Label struct {
	Kind    Kind
	Problem string
	Recipe  *problem.Recipe // nil unless the input was generated
	// OutputFor is the problem that the output was written for, or "" if that is not known.
	OutputFor string
	// FileName is that of the file that the source or the output came from, or "".
	FileName string
	Language string // of a source
	// Verdict and Hundredths, of a point, are those of a source's test. Verdict is "" if it was not tested.
	Verdict    string
	Hundredths int
	// Exercise identifies an attempt's input, Student is the name on it, and Answered counts its answers and skips.
	Exercise, Student string
	Answered          int
}

// Entry describes a stored work.
type Entry struct {
	Label
	Key                               string
	InputSize, OutputSize, SourceSize int
	// Preview is a few words from the input or the source, and OutputPreview from the output.
	Preview, OutputPreview string
}

// Blank reports whether the work holds no text.
func (w Work) Blank() bool { return len(w.Input)+len(w.Output)+len(w.Source) == 0 }

// IsInput reports whether the work is an input with the user's output.
func (l Label) IsInput() bool { return l.Kind == UserInput }

// HasSource reports whether the work is something for the editor.
func (l Label) HasSource() bool {
	return l.Kind == UserProgram || l.Kind == Starter || l.Kind == Submission
}

// IsTested reports whether the work is a tested version of a program. No edit replaces one.
func (l Label) IsTested() bool { return l.Verdict != "" }

// IsListed reports whether the work belongs under Recent work.
func (l Label) IsListed() bool {
	return l.Kind == UserInput || l.Kind == UserProgram || l.Kind == Submission || l.Answered > 0
}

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

// keysInUse leaves out the keys of empty texts, which are not stored. A browser takes as long to delete nothing.
func (e Entry) keysInUse() (keys []string) {
	sizes := []int{1, e.InputSize, e.OutputSize, e.SourceSize}
	for i, key := range keysOf(e.Key) {
		if sizes[i] > 0 {
			keys = append(keys, key)
		}
	}
	return keys
}

// valuesOf gives the values of keysOf.
func valuesOf(e Entry, w Work) [][]byte { return [][]byte{e.head(), w.Input, w.Output, w.Source} }

// A field is a line of the head that holds one text or one number.
type field struct {
	name   string
	text   *string
	number *int
}

func (e *Entry) fields() []field {
	return []field{
		{"problem", &e.Problem, nil}, {"output-for", &e.OutputFor, nil}, {"language", &e.Language, nil},
		{"input", nil, &e.InputSize}, {"output", nil, &e.OutputSize}, {"source", nil, &e.SourceSize},
		{"glimpse", &e.Preview, nil}, {"output-glimpse", &e.OutputPreview, nil},
		{"kind", (*string)(&e.Kind), nil}, {"file", &e.FileName, nil}, {"verdict", &e.Verdict, nil}, {"hundredths", nil, &e.Hundredths},
	}
}

func (e *Entry) attemptFields() []field {
	return []field{{"exercise", &e.Exercise, nil}, {"student", &e.Student, nil}, {"answered", nil, &e.Answered}}
}

func (e Entry) head() []byte {
	head := []byte(versionLine)
	add := func(name, value string) {
		if value != "" {
			head = append(head, name+" "+strings.ReplaceAll(value, "\n", " ")+"\n"...)
		}
	}
	fields := e.fields()
	if e.Kind == Attempt {
		fields = append(fields, e.attemptFields()...)
	}
	for _, f := range fields {
		if f.number != nil {
			add(f.name, strconv.Itoa(*f.number))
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
	fields := append(e.fields(), e.attemptFields()...)
	for line := range strings.SplitSeq(string(head), "\n") {
		name, value, _ := strings.Cut(line, " ")
		i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
		switch words := strings.Split(value, " "); {
		case i >= 0 && fields[i].number != nil:
			*fields[i].number, _ = strconv.Atoi(value)
		case i >= 0:
			*fields[i].text = value
		case name == "recipe" && len(words) == 3:
			seed, _ := strconv.ParseUint(words[2], 10, 64)
			e.Recipe = &problem.Recipe{Problem: words[0], Shape: words[1], Seed: seed, Sizes: problem.Sizes{}}
		case name == "size" && len(words) == 2 && e.Recipe != nil:
			e.Recipe.Sizes[words[0]], _ = strconv.Atoi(words[1])
		}
	}
	if e.Kind == UserInput && e.Language != "" { // a head without a kind tells a program by its language
		e.Kind = UserProgram
	}
	return e
}

func entryOf(key string, w Work) Entry {
	e := Entry{
		Label: w.Label, Key: key, InputSize: len(w.Input), OutputSize: len(w.Output), SourceSize: len(w.Source),
		Preview: preview(w.Input), OutputPreview: preview(w.Output),
	}
	if w.HasSource() {
		e.Preview = preview(distinctiveLine(w.Source))
	}
	return e
}
