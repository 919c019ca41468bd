package runner

import (
	"runtime"
	"sort"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/supervisor"
	"ringside/solvers/internal/contestant"
	"ringside/solvers/problem"
	"ringside/solvers/trial"
)

func TestMain(m *testing.M) {
	supervisor.Serve()
	testscript.Main(m, map[string]func(){"contestant": contestant.Main})
}

// A mistake is a wrong solution, with an input of the fewest letters that shows it.
type mistake struct {
	id, name string
	verdict  trial.Verdict
	smallest string
}

var mistakes = []mistake{
	{"phf", "ignores-player-1", trial.Wrong, "2 1\nPP\n1 H\n"},
	{"phf", "wrong-order", trial.Wrong, "3 1\nPHF\n1 P\n"},
	{"phf", "undoes-changes", trial.Wrong, "2 2\nPP\n1 H\n2 P\n"},
	{"phf", "pads-with-rock", trial.Wrong, "3 1\nFFF\n1 F\n"},
	{"phf", "no-first-answer", trial.Wrong, "2 1\nPP\n1 P\n"},
	{"phf", "last-thousand", trial.Wrong, "1001 1\n" + strings.Repeat("P", 1001) + "\n1 H\n"},
	{"phf", "array-too-small", trial.Crash, "100001 1\n" + strings.Repeat("P", 100_001) + "\n1 P\n"},
	{"rps", "best-starts-at-0", trial.Wrong, "1 1 0 -1\nP\n"},
	{"rps", "ties-in-name-order", trial.Wrong, "1 1 0 0\nP\n"},
	{"rps", "greedy", trial.Wrong, "1 1 0 1\nR\n"},
	{"rps", "stops-when-decided", trial.Wrong, "1 2 0 0\nRP\n"},
	{"rps", "drops-duplicates", trial.Wrong, "3 1 1 0\nR\nP\nP\n"},
	{"rps", "counts-in-a-byte", trial.Wrong, "256 1 1 0\n" + strings.Repeat("P\n", 256)},
	{"rps", "small-stack", trial.Crash, ""}, // the compiler decides: see shallowestOverflow
	{"joi", "pairs-a-capital", trial.Wrong, "3\njjj\n"},
	{"joi", "pairs-from-the-right", trial.Wrong, "3\njjj\n"},
	{"joi", "no-room-for-the-end", trial.Crash, "100\n" + strings.Repeat("j", 100) + "\n"},
	{"joi", "hangs", trial.Time, "3\njjj\n"},
	{"joi", "prints-for-ever", trial.Output, "3\njjj\n"},
}

// generousLimit is a time that no run reaches, even on a busy machine.
const generousLimit = 5 * time.Minute

// trial returns a trial of the mistake with the terminal's default limits.
func (m mistake) trial(tb testing.TB) trial.Trial {
	tb.Helper()
	p, _ := solvers.Find(m.id)
	jobs := runtime.GOMAXPROCS(0)
	r, err := OfCommand([]string{"contestant", m.id, m.name}, Options{Problem: m.id, Jobs: jobs})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := r.Close(); err != nil {
			tb.Error(err)
		}
	})
	return trial.Trial{Problem: p, Runner: r, Limits: trial.DefaultLimits(), Jobs: jobs, Seed: 1, ShrinkFor: 5 * time.Second}
}

// untimedTrial returns a trial whose result does not depend on the machine's speed.
func (m mistake) untimedTrial(t *testing.T) trial.Trial {
	tr := m.trial(t)
	tr.Limits.CPU, tr.Limits.Wall, tr.ShrinkFor = generousLimit, generousLimit, generousLimit
	if m.verdict == trial.Time {
		tr.Limits.CPU = time.Second
	}
	return tr
}

func stress(tb testing.TB, tr trial.Trial) *trial.Report {
	tb.Helper()
	report, err := tr.Stress(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func verdictOn(t *testing.T, tr trial.Trial, input string) trial.Verdict {
	t.Helper()
	result, err := tr.Try(t.Context(), parse(t, input))
	if err != nil {
		t.Fatal(err)
	}
	return result.Verdict
}

func TestMistakesAreCaughtAndShrunk(t *testing.T) {
	for _, m := range mistakes {
		t.Run(m.id+"/"+m.name, func(t *testing.T) {
			t.Parallel()
			tr := m.untimedTrial(t)
			if m.smallest == "" {
				m.smallest = shallowestOverflow(t, tr)
			}
			if verdictOn(t, tr, m.smallest) != m.verdict {
				t.Fatal("the known smallest input does not show the mistake")
			}
			report := stress(t, tr)
			if report.Verdict != m.verdict || !report.Minimal {
				t.Fatalf("%s, minimal %v; want %s, true", report.Verdict, report.Minimal, m.verdict)
			}
			got, least := letters(parse(t, string(report.Smallest.Input))), letters(parse(t, m.smallest))
			if got < least || got > least+1+least/100 {
				t.Errorf("shrunk to %d letters, and the minimum is %d:\n%.300s", got, least, report.Smallest.Input)
			}
		})
	}
}

// Otherwise the test above might be catching some other mistake.
func TestSolutionsPassWithoutTheirMistakes(t *testing.T) {
	for _, id := range []string{"phf", "rps", "joi"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			tr := mistake{id: id, name: "right"}.untimedTrial(t)
			tr.Limits.Memory = 0 // Go doubles a deep stack, and keeps the old ones for a while
			if report := stress(t, tr); report.Verdict != trial.Accepted || !report.Covered {
				t.Errorf("%s after %d tests, want a pass through all sizes", report.Verdict, report.Searched)
			}
		})
	}
}

var slow = mistake{id: "phf", name: "replays-the-row", verdict: trial.Time}

func TestSlowSolutionTimesOut(t *testing.T) {
	t.Parallel()
	tr := slow.untimedTrial(t)
	tr.Limits.CPU, tr.ShrinkFor = 300*time.Millisecond, 0
	if stress(t, tr).Verdict != trial.Time {
		t.Error("10^11 steps passed for fast enough")
	}
}

func BenchmarkCatch(b *testing.B) {
	for _, m := range append(mistakes, slow) {
		b.Run(m.id+"/"+m.name, func(b *testing.B) {
			var finding, shrinking time.Duration
			var report *trial.Report
			for b.Loop() {
				began := time.Now()
				tr, found := m.trial(b), time.Time{}
				tr.Progress = func(r *trial.Report) {
					if r.Found != nil && found.IsZero() {
						found = time.Now()
					}
				}
				report = stress(b, tr)
				finding, shrinking = finding+found.Sub(began), shrinking+time.Since(found)
			}
			b.ReportMetric(0, "ns/op") // 0 hides this metric
			b.ReportMetric(float64(report.Searched+1), "tests")
			b.ReportMetric(finding.Seconds()/float64(b.N), "find-s")
			b.ReportMetric(shrinking.Seconds()/float64(b.N), "shrink-s")
			b.ReportMetric(float64(letters(parse(b, string(report.Smallest.Input)))), "letters")
		})
	}
}

// shallowestOverflow finds the shortest single list that crashes the program.
func shallowestOverflow(t *testing.T, tr trial.Trial) string {
	list := func(k int) string { return "1 " + strconv.Itoa(k) + " 0 0\n" + strings.Repeat("P", k) + "\n" }
	return list(sort.Search(1e6, func(k int) bool { return k > 0 && verdictOn(t, tr, list(k)).Failed() }))
}

func letters(c problem.Case) int {
	layout := c.Layout()
	return layout.InputLead + layout.Steps*layout.InputWidth
}

// parse accepts only an input that a judge could give.
func parse(t testing.TB, input string) problem.Case {
	t.Helper()
	in, fault := solvers.Read([]byte(input), nil)
	if fault != nil || len(in.Notices)+len(in.Warnings) > 0 {
		t.Fatalf("not legal (%v, %v, %v):\n%.300s", fault, in.Notices, in.Warnings, input)
	}
	return in.Case
}
