package collect

import (
	"cmp"
	"strings"
	"unicode"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/class"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// addLinks gives a row to each different link in a text, such as a chat or Moodle's online text.
func (c *collector) addLinks(name, content string) *text.Fault {
	seen := map[string]bool{}
	for _, fragment := range link.FindAll(content) {
		payload, id, fault := link.Parse(fragment)
		key := cmp.Or(string(payload), id, fragment)
		if seen[key] {
			continue
		}
		seen[key] = true
		if c.entriesLeft--; c.entriesLeft < 0 {
			return text.Fail("class.tooMany", "limit", archive.MaxEntries)
		}
		if id != "" {
			fault = text.Fail("class.shortLink")
		} else if fault == nil {
			fault = c.addPayload(name, payload)
		}
		if fault != nil {
			c.refuse(name, fault)
		}
	}
	if len(seen) == 0 {
		return text.Fail("class.notSource")
	}
	return nil
}

// addPayload takes the answers to a practice if there are any, and else the program.
func (c *collector) addPayload(name string, payload []byte) *text.Fault {
	if c.bytesLeft <= 0 {
		return tooLarge(MaxBytes)
	}
	state, fault := c.deflater.Unpack(payload)
	c.bytesLeft -= len(state.Input) + len(state.Output) + len(state.View.Attempt) + len(state.Program.Source)
	switch program := state.Program; {
	case fault != nil:
		return fault
	case state.Practice != nil && state.Practice.Answers != "":
		return c.addPractice(name, state)
	case program.Source == "":
		return text.Fail("class.noWork")
	case program.Problem != c.problem.ID:
		return text.Fail("class.otherProblem", "found", printable(program.Problem))
	default:
		return c.addSource(name, "main"+program.Language, []byte(program.Source))
	}
}

func (c *collector) addPractice(name string, state link.State) *text.Fault {
	var exercise problem.Case
	if state.Recipe != nil {
		var fault *text.Fault
		if exercise, fault = solvers.Generate(*state.Recipe); fault != nil {
			return fault
		}
	} else {
		in, fault := solvers.Read(state.Input, nil)
		if fault != nil {
			return fault
		}
		exercise = in.Case
	}
	c.bytesLeft -= len(exercise.Text()) + len(state.Practice.Answers)
	c.rows = append(c.rows, class.Row{Path: name, Student: printable(state.Practice.Student), Result: class.GradePractice(state, exercise)})
	return nil
}

func printable(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, "\ufffd"), func(c rune) bool { return !unicode.IsPrint(c) || c == ' ' }), " ")
}
