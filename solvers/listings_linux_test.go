package solvers_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/teach"
	"ringside/solvers/problem"
)

// tracers print a mark, in front of the line that it names.
var tracers = map[string]string{
	".cpp": `std::cerr << "MARK\n";`,
	".py":  `print("MARK", file=__import__("sys").stderr)`,
}

func programsOf(t *testing.T, p *problem.Problem) []teach.Solution {
	if len(p.LessonSamples) == 0 {
		return nil
	}
	listings := slices.Clone(scriptOn(t, p.LessonSamples[0]).Listings)
	return slices.DeleteFunc(listings, func(l teach.Solution) bool { return tracers[l.Extension] == "" })
}

func traced(l teach.Solution) string {
	// A cache in Python only saves running the same lines to the same result again.
	lines := strings.Split(strings.ReplaceAll(l.Source, "@cache\n", "\n"), "\n")
	for mark := range l.Marks {
		line := &lines[l.Line(mark)-1]
		indent := (*line)[:len(*line)-len(strings.TrimLeft(*line, " \t"))]
		*line = indent + strings.Replace(tracers[l.Extension], "MARK", mark, 1) + "\n" + *line
	}
	return strings.Join(lines, "\n")
}

func marksRun(t *testing.T, command []string, id, input string) []string {
	run := exec.Command(command[0], command[1:]...)
	var marks bytes.Buffer
	run.Dir, run.Stdin, run.Stderr = t.TempDir(), strings.NewReader(input), &marks
	if err := os.WriteFile(filepath.Join(run.Dir, id+".in"), []byte(input), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := run.Run(); err != nil {
		t.Fatalf("%v: %s", err, &marks)
	}
	return strings.Fields(marks.String())
}

// A lesson may dwell on a line or pass over one, but its beats come in the order
// in which the program really runs their lines.
func checkOrderOfBeats(t *testing.T, tools *toolchain, p *problem.Problem, l teach.Solution) {
	command := tools.build(t, l.Extension, traced(l))
	for _, input := range taughtInputs(p) {
		ahead := marksRun(t, command, p.ID, input)
		for number, step := range scriptOn(t, input).Run() {
			for i, beat := range step.Beats {
				next := slices.Index(ahead, beat.Mark)
				if next < 0 {
					t.Fatalf("%q, step %d, beat %d: the program does not come to %q any more", input, number, i+1, beat.Mark)
				}
				ahead = ahead[next:]
			}
		}
	}
}
