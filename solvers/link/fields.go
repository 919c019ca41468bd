package link

import (
	"bufio"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// A body is a run of fields, each "name size\n" and then size bytes.
// A field whose value is empty or zero is left out.

const sizePrefix = "size."

func viewNumbers(v *problem.View) map[string]*int {
	return map[string]*int{
		"step": &v.Step, "beat": &v.Beat, "x": &v.X, "y": &v.Y, "span": &v.Span, "focus": &v.Focus, "root": &v.Root,
	}
}

func appendFields(body []byte, s State) []byte {
	body = slices.Grow(body, len(s.Input)+len(s.Output)+len(s.View.Attempt)+len(s.Program.Source)+512)
	add := func(name string, value []byte) {
		if len(value) > 0 {
			body = append(append(body, name+" "+strconv.Itoa(len(value))+"\n"...), value...)
		}
	}
	if r := s.Recipe; r != nil {
		add("problem", []byte(r.Problem))
		add("shape", []byte(r.Shape))
		add("seed", strconv.AppendUint(nil, r.Seed, 10))
		for _, name := range slices.Sorted(maps.Keys(r.Sizes)) {
			add(sizePrefix+name, []byte(strconv.Itoa(r.Sizes[name])))
		}
	} else {
		add("input", s.Input)
	}
	add("output", s.Output)
	if p := s.Program; p.Source != "" {
		add("source", []byte(p.Source))
		add("source.problem", []byte(p.Problem))
		add("source.language", []byte(p.Language))
	}
	if p := s.Practice; p != nil {
		add("practice", []byte("1"))
		add("practice.answers", []byte(p.Answers))
		add("practice.student", []byte(p.Student))
	}
	add("view", []byte(s.View.Name))
	add("attempt", []byte(s.View.Attempt))
	numbers := viewNumbers(&s.View)
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		if n := *numbers[name]; n != 0 {
			add(name, []byte(strconv.Itoa(n)))
		}
	}
	return body
}

// mostBytes bounds all fields together, as they are once decoded. It is what a page
// can hold: an input, an output, a piece as long as that output, and a source.
const mostBytes = 3*solvers.MaxInput + MaxSource + 4096

func tooLarge(limit int) *text.Fault { return text.Fail("link.tooLarge", "limit", limit>>20) }

// readValue allocates a large size only after the first MiB has really been read, and then all at
// once: growing by steps would take several times the memory.
func readValue(r io.Reader, size int) (value []byte, isWhole bool) {
	start := make([]byte, min(size, 1<<20))
	if _, err := io.ReadFull(r, start); err != nil || len(start) == size {
		return start, err == nil
	}
	value = make([]byte, size)
	_, err := io.ReadFull(r, value[copy(value, start):])
	return value, err == nil
}

func readFields(body io.Reader) (State, *text.Fault) {
	const mostFields = 64
	var s State
	r, seen := bufio.NewReaderSize(body, 128), map[string]bool{}
	room := mostBytes
	for len(seen) < mostFields {
		line, err := r.ReadSlice('\n')
		if err == io.EOF && len(line) == 0 {
			return s, nil
		}
		name, written, _ := strings.Cut(strings.TrimSuffix(string(line), "\n"), " ")
		size, sizeErr := strconv.ParseUint(written, 10, 64)
		if err != nil || sizeErr != nil || seen[name] || (size > longestValue(name) && size <= solvers.MaxInput) {
			break
		}
		seen[name] = true
		if size > solvers.MaxInput {
			return State{}, tooLarge(solvers.MaxInput)
		}
		if int(size) > room {
			return State{}, tooLarge(mostBytes)
		}
		value, isWhole := readValue(r, int(size))
		room -= len(value)
		if !isWhole || !s.set(name, value) {
			break
		}
	}
	return State{}, damaged()
}

func longestValue(name string) uint64 {
	switch name {
	case "input", "output", "attempt", "practice.answers":
		return solvers.MaxInput
	case "source":
		return MaxSource
	case "practice.student":
		return MaxStudent
	}
	return 64
}

// set reports whether the field is known and its value well formed.
func (s *State) set(name string, value []byte) bool {
	var err error
	switch size, isSize := strings.CutPrefix(name, sizePrefix); {
	case name == "input":
		s.Input = value
	case name == "output":
		s.Output = value
	case name == "source":
		s.Program.Source = string(value)
	case name == "source.problem":
		s.Program.Problem = string(value)
	case name == "source.language":
		s.Program.Language = string(value)
	case name == "practice":
		s.practice()
	case name == "practice.answers":
		s.practice().Answers = Answers(value)
	case name == "practice.student":
		s.practice().Student = string(value)
	case name == "view":
		s.View.Name = string(value)
	case name == "attempt":
		s.View.Attempt = string(value)
	case name == "problem":
		s.recipe().Problem = string(value)
	case name == "shape":
		s.recipe().Shape = string(value)
	case name == "seed":
		s.recipe().Seed, err = strconv.ParseUint(string(value), 10, 64)
	case isSize:
		s.recipe().Sizes[size], err = parseNumber(value)
	default:
		number := viewNumbers(&s.View)[name]
		if number == nil {
			return false
		}
		*number, err = parseNumber(value)
	}
	return err == nil
}

// parseNumber takes only what JavaScript holds exactly.
func parseNumber(value []byte) (int, error) {
	n, err := strconv.ParseInt(string(value), 10, 53)
	return int(n), err
}

func (s *State) recipe() *problem.Recipe {
	if s.Recipe == nil {
		s.Recipe = &problem.Recipe{Sizes: problem.Sizes{}}
	}
	return s.Recipe
}
