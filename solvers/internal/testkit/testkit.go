// Package testkit holds what the tests of several packages share. Only tests
// import it.
package testkit

import (
	"encoding/binary"
	"iter"
	"maps"
	"strconv"
	"testing"
	"unicode/utf16"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// English is the catalogue that transcripts are written in.
var English = solvers.Catalogue("en")

// Desktop and Phone are screens of the two sizes that the page is made for.
var (
	Desktop = problem.Screen{Width: 960, Height: 640, Words: English}
	Phone   = problem.Screen{Width: 340, Height: 420, Words: English}
)

// Read reads an input that must be well formed.
func Read(t testing.TB, input string) *solvers.Input {
	t.Helper()
	in, fault := solvers.Read([]byte(input), nil)
	if fault != nil {
		t.Fatalf("%.200q: %s", input, English.Say(fault.Message()))
	}
	return in
}

// Solve reads and solves an input that must be well formed.
func Solve(t testing.TB, input string) checker.Solved {
	t.Helper()
	in := Read(t, input)
	return checker.Solve(in.Problem, in.Case)
}

// Generate returns the input of a recipe that must be good.
func Generate(t testing.TB, p *problem.Problem, shape string, seed uint64, sizes problem.Sizes) string {
	t.Helper()
	test, fault := p.Generate(problem.Recipe{Problem: p.ID, Shape: shape, Seed: seed, Sizes: sizes})
	if fault != nil {
		t.Fatalf("%s %s %v: %s", p.ID, shape, sizes, English.Say(fault.Message()))
	}
	return string(test.Text())
}

// Words yields every word of the given length, in the order of the alphabet.
func Words(alphabet string, length int) iter.Seq[string] {
	return func(yield func(string) bool) {
		if length == 0 {
			yield("")
			return
		}
		for start := range Words(alphabet, length-1) {
			for _, c := range alphabet {
				if !yield(start + string(c)) {
					return
				}
			}
		}
	}
}

// Says reports how a message differs from a key with at least these arguments,
// or "" if it does not.
func Says(m text.Message, key string, pairs ...any) string {
	got, want := argsOf(m), argsOf(text.New(key, pairs...))
	maps.DeleteFunc(want, func(name, value string) bool { return got[name] == value })
	if m.Key == key && len(want) == 0 {
		return ""
	}
	complaint := m.Key + " says " + strconv.Quote(English.Say(m)) + ", want " + key
	for name, value := range want {
		complaint += " " + name + "=" + value
	}
	return complaint
}

// argsOf keeps the first of equal names, as a catalogue does.
func argsOf(m text.Message) map[string]string {
	args := map[string]string{}
	for _, arg := range m.Args {
		if _, seen := args[arg.Name]; !seen {
			args[arg.Name] = arg.Value
		}
	}
	return args
}

// UTF16 encodes a text, which brings its own byte-order mark if it is to have one.
func UTF16(s string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}
