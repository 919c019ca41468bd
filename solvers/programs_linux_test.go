package solvers_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"ringside/solvers/internal/contestant"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

// These tests prove the suites strong. They run real programs under the kernel's
// limits on CPU time and memory, and share nothing with the product's judge.

const asContestant = "RINGSIDE_TEST_CONTESTANT"

func TestMain(m *testing.M) {
	if os.Getenv(asContestant) != "" {
		contestant.Main()
		return
	}
	os.Exit(m.Run())
}

type solvedTest struct{ name, input, answer string }

// solvedSuite has the tests of each subtask, with the samples in the first.
func solvedSuite(t *testing.T, p *problem.Problem) [][]solvedTest {
	suite := make([][]solvedTest, len(p.Suite()))
	for i, sample := range p.Samples {
		suite[0] = append(suite[0], solvedTest{fmt.Sprint("sample ", i+1), sample.Input, sample.Output})
	}
	for i, subtask := range p.Suite() {
		for _, recipe := range subtask.Tests {
			input := testkit.Generate(t, p, recipe.Shape, recipe.Seed, recipe.Sizes)
			suite[i] = append(suite[i], solvedTest{fmt.Sprint(recipe), input, string(testkit.Read(t, input).Case.Solve())})
		}
	}
	return suite
}

// A limitedProgram is a command with the limits that it runs under.
type limitedProgram struct {
	command    []string
	cpuSeconds int
	memoryKiB  string
}

// limited gives the judge's 2 s only to a program that should exceed them, so
// that a slow machine fails no other.
func limited(command []string, verdict string) limitedProgram {
	program := limitedProgram{command, 60, "262144"}
	if verdict == "time" {
		program.cpuSeconds = 2
	}
	return program
}

// cappedOutput ends a program that floods it, by refusing to read on.
type cappedOutput struct {
	text    []byte
	flooded bool
}

func (o *cappedOutput) Write(more []byte) (int, error) {
	o.text = append(o.text, more...)
	o.flooded = len(o.text) > 16<<20
	if o.flooded {
		return 0, errors.New("too much output")
	}
	return len(more), nil
}

// run offers the input on standard input and as ID.in, and takes ID.out if it is written.
func (l limitedProgram) run(t *testing.T, id string, test solvedTest) (verdict string) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, id+".in"), []byte(test.input), 0o644); err != nil {
		t.Fatal(err)
	}
	script := fmt.Sprintf(`ulimit -s $(ulimit -Hs) && ulimit -c 0 && ulimit -t %d && ulimit -v %s && exec "$@" <%s.in`, l.cpuSeconds, l.memoryKiB, id)
	command := exec.Command("sh", slices.Concat([]string{"-c", script, "sh"}, l.command)...)
	var output cappedOutput
	var complaints bytes.Buffer
	command.Dir, command.Env = folder, append(os.Environ(), asContestant+"=1")
	command.Stdout, command.Stderr = &output, &complaints
	err := command.Run()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	if written, err := os.ReadFile(filepath.Join(folder, id+".out")); err == nil {
		output.text = written
	}
	switch signal := command.ProcessState.Sys().(syscall.WaitStatus).Signal(); {
	case output.flooded:
		return "output"
	case signal == syscall.SIGKILL || signal == syscall.SIGXCPU:
		return "time"
	case strings.Contains(complaints.String(), "bad_alloc"):
		return "memory"
	case err != nil:
		return "crash"
	case string(output.text) != test.answer:
		return "wrong"
	}
	return "accepted"
}

// expect judges a program. "|" parts the verdicts and the scores that may come out.
func (l limitedProgram) expect(t *testing.T, p *problem.Problem, suite [][]solvedTest, verdicts, scores string) {
	verdict, score := "", 0
	for i, subtask := range p.Suite() {
		failed := slices.ContainsFunc(suite[i], func(test solvedTest) bool {
			got := l.run(t, p.ID, test)
			if got != "accepted" {
				t.Logf("%s: %s", test.name, got)
				verdict = cmp.Or(verdict, got)
			}
			return got != "accepted"
		})
		if !failed {
			score += subtask.Points
		}
	}
	verdict = cmp.Or(verdict, "accepted")
	if !slices.Contains(strings.Split(verdicts, "|"), verdict) || !slices.Contains(strings.Split(scores, "|"), strconv.Itoa(score)) {
		t.Errorf("%s with %d points, want %s with %s", verdict, score, verdicts, scores)
	}
}

// toolchain builds sources into commands.
type toolchain struct {
	folder string
	python string
	// precompile readies bits/stdc++.h, which is most of a compilation.
	precompile func() error
}

var cppFlags = []string{"-std=c++17", "-O2"}

func newToolchain(t *testing.T) *toolchain {
	// The command on PATH may be a slow wrapper.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatalf("these tests need python3, gcc and g++: %v", err)
	}
	folder := t.TempDir()
	return &toolchain{folder, string(python), sync.OnceValue(func() error {
		header := filepath.Join(folder, "all.h")
		return errors.Join(os.WriteFile(header, []byte("#include <bits/stdc++.h>\n"), 0o644), compile("g++", append(cppFlags, header)...))
	})}
}

func compile(compiler string, args ...string) error {
	if said, err := exec.Command(compiler, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s %q: %w\n%s", compiler, args, err, said)
	}
	return nil
}

func (tools *toolchain) build(t *testing.T, extension, source string) (command []string) {
	program := filepath.Join(t.TempDir(), "main")
	err := os.WriteFile(program+extension, []byte(source), 0o644)
	command = []string{program}
	switch extension {
	case ".py": // -S skips the installed packages, which can take most of a short run
		command = []string{tools.python, "-S", program + extension}
	case ".c":
		err = errors.Join(err, compile("gcc", "-std=c11", "-O2", "-o", program, program+extension))
	case ".cpp":
		err = errors.Join(err, tools.precompile(),
			compile("g++", append(cppFlags, "-include", filepath.Join(tools.folder, "all.h"), "-o", program, program+extension)...))
	}
	if err != nil {
		t.Fatal(err)
	}
	return command
}

// manifestOf has a file, its verdicts and its scores in each row.
func manifestOf(t *testing.T, folder string) (rows [][]string) {
	if _, err := os.Stat(folder); os.IsNotExist(err) {
		return nil // a problem need not have such programs
	}
	for line := range strings.Lines(readFile(t, folder, "manifest.txt")) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Fields(line))
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != len(rows)+1 {
		t.Errorf("%s lists %d of its %d programs", folder, len(rows), len(files)-1)
	}
	return rows
}

// mistakes has the same rows for the solutions in Go.
var mistakes = map[string][][]string{
	"phf": {
		{"right", "accepted", "100"}, {"ignores-player-1", "wrong", "0"}, {"wrong-order", "wrong", "0"}, {"undoes-changes", "wrong", "0"},
		{"pads-with-rock", "wrong", "0"}, {"no-first-answer", "wrong", "0"}, {"last-thousand", "wrong", "0"},
		{"array-too-small", "crash", "64"}, {"replays-the-row", "time", "31|64"},
	},
	"rps": {
		{"right", "accepted", "100"}, {"best-starts-at-0", "wrong", "0"}, {"ties-in-name-order", "wrong", "0"}, {"greedy", "wrong", "0"},
		{"stops-when-decided", "wrong", "0"}, {"drops-duplicates", "wrong", "0"}, {"counts-in-a-byte", "wrong", "0"}, {"small-stack", "crash", "0"},
	},
	"joi": {
		{"right", "accepted", "100"}, {"pairs-a-capital", "wrong", "0"}, {"pairs-from-the-right", "wrong", "0"},
		{"no-room-for-the-end", "crash", "0"}, {"hangs", "time", "0"}, {"prints-for-ever", "output", "0"},
	},
}

func TestPrograms(t *testing.T) {
	tools := newToolchain(t)
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		suite, folder := solvedSuite(t, p), filepath.Join("testdata", "programs", p.ID)
		inParallel := func(name string, test func(t *testing.T)) {
			t.Run(name, func(t *testing.T) { t.Parallel(); test(t) })
		}
		for _, row := range manifestOf(t, folder) {
			inParallel(row[0], func(t *testing.T) {
				command := tools.build(t, filepath.Ext(row[0]), readFile(t, folder, row[0]))
				limited(command, row[1]).expect(t, p, suite, row[1], row[2])
			})
		}
		for _, row := range mistakes[p.ID] {
			inParallel(row[0]+".go", func(t *testing.T) {
				program := limited([]string{self, p.ID, row[0]}, row[1])
				program.memoryKiB = "unlimited" // Go reserves more addresses than it uses
				program.expect(t, p, suite, row[1], row[2])
			})
		}
		for _, listing := range programsOf(t, p) {
			inParallel("lesson"+listing.Extension, func(t *testing.T) {
				limited(tools.build(t, listing.Extension, listing.Source), "accepted").expect(t, p, suite, "accepted", "100")
				checkOrderOfBeats(t, tools, p, listing)
			})
		}
		for _, extension := range []string{".c", ".cpp", ".py"} {
			inParallel("starter"+extension, func(t *testing.T) {
				source, last := p.Starter(extension), suite[len(suite)-1]
				if source == "" {
					t.Fatal("there is none")
				}
				starter := limited(tools.build(t, extension, source), "accepted")
				for _, test := range append(suite[0][:len(p.Samples):len(p.Samples)], last[len(last)-1]) {
					if got := starter.run(t, p.ID, solvedTest{test.name, test.input, ""}); got != "accepted" {
						t.Errorf("%s: %s, want no output and status 0", test.name, got)
					}
				}
			})
		}
	})
}
