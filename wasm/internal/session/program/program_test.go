package program_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/session/program/programtest"
	"ringside/wasm/internal/workstore"
	"ringside/wasm/internal/workstore/workstoretest"
)

const (
	cpp     = "#include <iostream>\nint main() { std::cout << \"jOO\"; }\n"
	python  = "input()\nprint('jOO')\n"
	own     = "3\njoo\n"
	failing = "2\njj\n"
)

// fixture is a model on JOI Editor, whose store answers at once.
type fixture struct {
	*program.Model
	t        *testing.T
	database *workstoretest.Database
	works    *workstore.Works
	judge    programtest.Judge
	input    string
	saved    map[string]string
}

func problemOf(id string) *problem.Problem {
	p, _ := solvers.Find(id)
	return p
}

func newFixture(t *testing.T) *fixture { return openTab(t, workstoretest.NewDatabase(), "a") }

func openTab(t *testing.T, database *workstoretest.Database, id string) *fixture {
	f := &fixture{t: t, database: database, works: database.Open(id), saved: map[string]string{}}
	nothing := func() {}
	f.Model = program.New(program.Env{
		Judge: &f.judge, Works: f.works, SourceChanged: nothing, LeaveLink: nothing, JobStarted: nothing,
		Save:     func(name string, content []byte) { f.saved[name] = string(content) },
		ShowCase: func(input []byte, _ *program.Run) { f.setInput(string(input)) },
		Changed: func() {
			if f.judge.Running > 1 {
				t.Fatal("a job was started without stopping the one before")
			}
		},
	})
	f.ProblemChanged(problemOf("joi"))
	f.setInput(own)
	return f
}

func (f *fixture) setInput(input string) {
	if input != f.input {
		f.input = input
		f.InputChanged([]byte(input))
	}
}

func (f *fixture) open(name, code string) {
	opened, _ := f.Read(problemOf("joi"), name, []byte(code))
	f.Open(problemOf("joi"), opened)
}

func (f *fixture) is(what string, holds bool) {
	f.t.Helper()
	if !holds {
		f.t.Fatalf("it should be that %s; the state is %+v", what, f.State())
	}
}

// versions lists the stored programs as "name verdict score source".
func (f *fixture) versions() (versions []string) {
	for _, w := range f.database.Works() {
		if w.Kind == workstore.UserProgram {
			versions = append(versions, fmt.Sprint(w.FileName, " ", w.Verdict, " ", float64(w.Hundredths)/100, " ", string(w.Source)))
		}
	}
	return versions
}

func TestAJobEndsWithWhatItWasFor(t *testing.T) {
	for name, change := range map[string]func(*fixture){
		"a cancel":         (*fixture).Cancel,
		"another input":    func(f *fixture) { f.setInput(failing) },
		"another file":     func(f *fixture) { f.open("b.py", python) },
		"a paste over it":  func(f *fixture) { f.Edit(python, len(cpp)) },
		"starting over":    (*fixture).StartOver,
		"a link's program": func(f *fixture) { f.OpenFromLink(problemOf("joi"), program.Opened{}) },
	} {
		f := newFixture(t)
		f.Edit(cpp, 0)
		f.Run()
		change(f)
		f.is("the judge is stopped by "+name, f.judge.Running == 0)
		f.judge.Finish(programtest.Report(trial.Accepted, own, "jOO"))
		f.is("a late report is dropped after "+name, f.State().Job == nil && f.State().Run == nil)
	}
}

func TestAJobForAnotherProblemEndsTheOneUnderWay(t *testing.T) {
	f := newFixture(t)
	f.Test()
	f.ProblemChanged(problemOf("phf"))
	f.Test()
	f.ProblemChanged(problemOf("joi"))
	f.is("the first is not left running for ever", f.State().Job == nil && f.State().LastTest == nil)
	f.Test()
	f.Test()
	f.is("it can be started again, once for a double click", len(f.judge.Jobs) == 3 && f.judge.Last().Problem == "joi")
}

func TestResultsStayWhileTheUserTypes(t *testing.T) {
	f := newFixture(t)
	f.Edit(cpp, 0)
	f.Run()
	f.judge.Finish(programtest.Report(trial.Accepted, own, "jOO"))
	f.setInput(own + "\n")
	f.is("the run is another input's", f.State().Run != nil && f.State().RunAge == program.EarlierInput && f.State().JobAge == program.EarlierInput)
	f.Edit(cpp+"x", 0)
	f.is("the run is another version's", string(f.State().Run.Output) == "jOO" && f.State().RunAge == program.EarlierVersion)

	f.Test()
	f.Edit(cpp+"xy", 0)
	f.is("a key leaves a Test running", f.State().Job.Running() && f.State().JobAge == program.EarlierVersion)
	f.judge.Finish(protocol.Report{Verdict: trial.Accepted, Score: 100})
	f.is("the score is kept with the version that earned it", slices.Equal(f.versions(), []string{"  0 " + cpp + "xy", " accepted 100 " + cpp + "x"}))
}

func TestEachTestedVersionIsKeptAndCanBeBroughtBack(t *testing.T) {
	f := newFixture(t)
	f.open("mine.cpp", cpp)
	for range 2 {
		f.Test()
		f.judge.Finish(protocol.Report{Verdict: trial.Wrong, Score: 31})
	}
	tested := f.State().Key
	f.Edit(cpp+"1", 0)
	f.Edit(cpp+"12", 0)
	want := []string{"mine.cpp  0 " + cpp + "12", "mine.cpp wrong 31 " + cpp}
	f.is("there are two versions", slices.Equal(f.versions(), want))
	f.Restore(problemOf("joi"), tested)
	f.Download()
	f.is("the tested one is back, under its name", f.saved["mine.cpp"] == cpp && slices.Equal(f.versions(), want))
	f.Edit(cpp+"3", 0)
	f.is("an edit leaves it stored", slices.Equal(f.versions()[1:], want))
}

func TestFailingAndAddedCasesMakeAListThatLasts(t *testing.T) {
	f := newFixture(t)
	samples := len(f.State().Cases)
	f.Edit(cpp, 0)
	f.AddCase()
	f.Test()
	f.judge.Finish(programtest.Report(trial.Wrong, failing, "jOO"))
	f.is("the failure is in front, and listed", f.input == failing && f.State().Cases[samples+1] == program.CaseState{Number: 2, InFront: true, Verdict: trial.Wrong})
	f.Edit(cpp+"x", 0)
	f.Test()
	f.is("it is tried first, and has no verdict meanwhile", string(f.judge.Last().Input) == failing && f.State().Cases[samples+1].Verdict == "")

	f = openTab(t, f.database, "b")
	f.RunCases()
	inputs, report := f.judge.Last().Inputs, protocol.Report{Verdict: trial.Crash}
	f.is("one job runs them all", len(inputs) == samples+2 && string(inputs[samples]) == own && string(inputs[samples+1]) == failing)
	for range inputs {
		report.Cases = append(report.Cases, protocol.Case{Verdict: trial.Accepted})
	}
	report.Cases[samples+1] = protocol.Case{Verdict: trial.Crash, Line: 2}
	f.judge.Finish(report)
	st := f.State()
	f.is("the one that fails is shown", f.input == failing && st.ErrorLine() == 2 && st.Cases[0].Verdict == trial.Accepted)
	f.RemoveCase()
	f.is("a removed case is gone, and can be added again", len(openTab(t, f.database, "c").State().Cases) == samples+1 && f.State().CanAddCase)
}

func TestAFailureDoesNotReplaceAnInputChosenMeanwhile(t *testing.T) {
	f := newFixture(t)
	f.Test()
	f.setInput("1\nj\n")
	f.judge.Finish(programtest.Report(trial.Wrong, failing, ""))
	f.is("the input stays until the user asks", f.input == "1\nj\n" && f.ShowFailure() && f.input == failing)
}

func TestASuiteTestOpensBesideTheScore(t *testing.T) {
	f := newFixture(t)
	f.Test()
	f.RunSuiteTest(3)
	f.is("a square does not end the Test", len(f.judge.Jobs) == 1)
	f.judge.Finish(protocol.Report{Verdict: trial.Accepted, Score: 100})
	f.RunSuiteTest(3)
	f.judge.Finish(programtest.Report(trial.Accepted, failing, "JJ"))
	f.is("the test is in front", f.judge.Last().TestIndex == 3 && f.input == failing && f.State().LastTest.Report.Score == 100)
	f.setInput(own)
	f.is("its verdict is not another input's", f.State().JobAge == program.EarlierInput && f.State().LastTestAge == program.Current)
}

func TestOnlyAWholeProgramReplacesOnlyAStarter(t *testing.T) {
	f := newFixture(t)
	starter := f.State().Source
	for _, code := range []string{starter, "\n" + starter, strings.Replace(starter, "main", "ma\n    in", 1), starter + "v", ""} {
		f.Edit(code, 0)
		f.is("a program replaces it", f.TakesWhole(cpp) && f.TakesWhole(python) && !f.TakesWhole("print(n)\n") && !f.TakesWhole("std::sort(a, a + n);"))
	}
	f.Edit(cpp, 0)
	f.is("the user's own source is only edited", !f.TakesWhole(python))
}

func TestLinesFromAChatAreTidiedBeforeTheyAreJudged(t *testing.T) {
	f := newFixture(t)
	f.open("", python)
	f.Edit(python+"print(“a”)\n", 0)
	f.Run()
	want := python + "print(\"a\")\n"
	f.is("the editor has what is judged", f.judge.Last().Source == want && f.State().Source == want && len(f.State().Notices) == 1 && f.State().JobAge == program.Current)
}

func TestAnExcerptHasTheDifferenceOrBothEnds(t *testing.T) {
	long := []byte("first\n" + strings.Repeat("é\n", 100_000) + "last")
	whole := program.ExcerptOf(long, nil).Before
	if !strings.HasPrefix(whole, "first\n") || !strings.HasSuffix(whole, "last") || !strings.Contains(whole, "…") || len(whole) > 5000 {
		t.Errorf("got %d bytes", len(whole))
	}
	for span, want := range map[checker.Span]string{{From: 30_007, To: 30_008}: "é", {From: len(long), To: len(long)}: "", {From: len(long) + 5, To: len(long) + 9}: ""} {
		e := program.ExcerptOf(long, &span)
		if !e.Marked || e.Different != want || !strings.HasPrefix(e.Before, "…") || strings.Contains(e.Before+e.After, "\ufffd") {
			t.Errorf("%v gives %q", span, e.Different)
		}
	}
}
