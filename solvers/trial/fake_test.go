package trial_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"ringside/solvers"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/joi"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/solvers/trial/words"
)

// program is a Runner for JOI Editor. It gets the keys, and a right run to spoil.
type program func(keys string, job trial.Job, run *trial.Run)

func (p program) Run(ctx context.Context, job trial.Job) (trial.Run, error) {
	in, fault := solvers.Read(job.Input, joi.Problem)
	if fault != nil {
		return trial.Run{}, fault
	}
	keys := strings.Fields(string(job.Input))[1]
	run := trial.Run{Output: in.Case.Solve(), CPU: time.Duration(len(keys)) * time.Millisecond, Memory: int64(200 - len(keys))}
	p(keys, job, &run)
	return run, ctx.Err()
}

func right(string, trial.Job, *trial.Run) {}

// from makes a program that does as told on inputs of at least this many keys.
func from(size int, spoil func(trial.Job, *trial.Run)) program {
	return func(keys string, job trial.Job, run *trial.Run) {
		if len(keys) >= size {
			spoil(job, run)
		}
	}
}

func wrong(_ trial.Job, run *trial.Run) { run.Output[0] = 'x' }

func ends(ending trial.Verdict) func(trial.Job, *trial.Run) {
	return func(job trial.Job, run *trial.Run) { *run = trial.Run{Ending: ending, CPU: job.Limits.CPU} }
}

func doubted(spoil func(trial.Job, *trial.Run)) func(trial.Job, *trial.Run) {
	return func(job trial.Job, run *trial.Run) {
		spoil(job, run)
		run.Doubt = &trial.Doubt{Reason: text.New("trial.cause.quoted", "words", "it differs"), Line: 5}
	}
}

const badIndex = "main.cpp:8:5: runtime error: index -23 out of bounds for type 'int [26]'\n"

// caught adds a bad index, which only the checked build sees, to what the plain one does.
func caught(plain func(trial.Job, *trial.Run)) func(trial.Job, *trial.Run) {
	return func(job trial.Job, run *trial.Run) {
		if job.Checked {
			*run = trial.Run{Ending: trial.Crash, Status: "exit status 1", Errors: []byte(badIndex)}
		} else if plain != nil {
			plain(job, run)
		}
	}
}

// staged is JOI Editor with subtasks of 31, 33 and 36 points, and one sample of 6
// keys. The tests 02 to 07 have 2 and 10, 4 and 50, and 8 and 300 keys.
var staged = func() *problem.Problem {
	p := *joi.Problem
	subtask := func(points int, sizes ...int) problem.TestGroup {
		s := problem.TestGroup{Points: points}
		for _, n := range sizes {
			s.Tests = append(s.Tests, problem.Recipe{Problem: p.ID, Shape: p.Shapes[0].Name, Seed: 1, Sizes: problem.Sizes{"N": n}})
		}
		return s
	}
	p.Samples = p.Samples[:1]
	p.Subtasks = func() []problem.TestGroup {
		return []problem.TestGroup{subtask(31, 2, 10), subtask(33, 4, 50), subtask(36, 8, 300)}
	}
	return &p
}()

func trialOf(p program) trial.Trial {
	return trial.Trial{Problem: staged, Runner: p, Limits: trial.DefaultLimits(), Source: "main.cpp", Seed: 1, ShrinkFor: time.Hour}
}

func judged(t *testing.T, tr trial.Trial) *trial.Report {
	t.Helper()
	report, err := tr.Judge(t.Context(), trial.SuiteOf(tr.Problem))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func stressed(t *testing.T, tr trial.Trial) *trial.Report {
	t.Helper()
	report, err := tr.Stress(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func caseOf(t *testing.T, input string) problem.Case { return testkit.Read(t, input).Case }

func verdicts(report *trial.Report) string {
	var all []string
	for _, test := range report.Tests {
		all = append(all, string(test.Verdict))
	}
	return strings.Join(all, " ")
}

// said gives messages in English, a line each, and checks the other languages.
func said(t *testing.T, messages ...text.Message) string {
	t.Helper()
	var lines []string
	for _, m := range messages {
		lines = append(lines, solvers.Catalogue("en", words.Texts).Say(m))
		for _, language := range text.Languages() {
			if sentence := solvers.Catalogue(language, words.Texts).Say(m); strings.Contains(sentence, "⟦") {
				t.Errorf("in %s: %s", language, sentence)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func explanation(t *testing.T, r *trial.Result) string {
	t.Helper()
	return said(t, append([]text.Message{r.Summary}, r.Details...)...)
}
