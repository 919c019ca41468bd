//go:build !js

package session

import (
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/wasm/internal/judge/protocol"
)

const (
	cpp    = "#include <iostream>\nint main() { std::cout << \"FFF\"; }\n"
	python = "n, q = input().split()\nprint('F' * 3)\n"
)

var failed = protocol.Report{State: protocol.Done, Verdict: protocol.Wrong, Case: &protocol.Case{
	Verdict: protocol.Wrong, Input: []byte("2 1\nPP\n1 H\n"), Output: []byte("PF"), View: problem.View{Step: 1},
}}

func (b *tab) hasSource(code string, language source.Language) {
	b.t.Helper()
	b.settle()
	if p := b.shown.Program; p.Source != code || p.Language != language {
		b.t.Fatalf("the editor has %q in %s, want %q in %s", p.Source, p.Language, code, language)
	}
}

func TestEachProblemKeepsItsProgram(t *testing.T) {
	b := newWorld(t).visit("")
	b.is("the panel starts closed", !b.shown.ProgramOpen)
	b.EditSource(cpp)
	b.EditSource(cpp + "// more\n")
	b.choose("rps")
	b.SetLanguage(source.C)
	b.hasSource(b.shown.Problem.Starter(".c"), source.C)
	b.EditSource(python)
	b = b.reload()
	b.is("the panel opens on the last program", b.shown.ProgramOpen && b.shown.Problem.ID == "rps" && len(b.shown.Recent) == 2)
	b.hasSource(python, source.Python)
	b.choose("phf")
	b.ChooseSample(1)
	b.hasSource(cpp+"// more\n", source.CPP)

	older := b.shown.Recent[1]
	b.StartOver()
	b.hasSource(b.shown.Problem.Starter(".cpp"), source.CPP)
	b.OpenSource(filesOf("A.PY", "\ufeffpass\r\n"))
	b.hasSource("pass\n", source.Python)
	b.choose("joi")
	b.Reopen(older)
	b.hasSource(cpp+"// more\n", source.CPP)
}

func TestOnlyAWholeProgramReplacesOnlyAStarter(t *testing.T) {
	b := newWorld(t).visit("")
	for pasted, want := range map[string]bool{cpp: true, python: true, "print(n)\n": false, "std::sort(a, a + n);": false} {
		if b.TakesWholeSource([]byte(pasted)) != want {
			t.Errorf("%q: want %v", pasted, want)
		}
	}
	b.EditSource(cpp)
	b.is("the user's own source is only edited", !b.TakesWholeSource([]byte(python)))
}

func TestWhatIsNoSourceIsRefused(t *testing.T) {
	b := newWorld(t).visit("")
	b.EditSource(cpp)
	for key, content := range map[string]string{"program.notText": "\x7fELF\x02\x01\x01\x00\x00", "program.tooLarge": strings.Repeat("x", link.MaxSource+1)} {
		b.OpenSource(filesOf("a.out", content))
		b.hasSource(cpp, source.CPP)
		b.is("it is refused with "+key, b.shown.Program.Fault.Key == key)
	}
}

func TestStartersAreKnownByTheirWords(t *testing.T) {
	for _, p := range solvers.Problems() {
		for _, want := range []source.Language{source.CPP, source.C, source.Python} {
			if got := guessLanguage(p.Starter(string(want)), source.C); got != want {
				t.Errorf("%s's starter in %s is taken for %s", p.ID, want, got)
			}
		}
	}
}

func TestASourceGivenAsATextIsOfferedToTheEditor(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, w1)
	for _, give := range []func(){
		func() { b.fill(in, python) }, func() { b.Put(out, []byte(python)) }, func() { b.OpenFiles(in, filesOf("a.txt", python)) },
	} {
		b.StartOver()
		give()
		b.shows(w1, "")
		b.is("the input stays solved", b.shown.Phase == Solved && b.shown.Stray != nil)
		b.TakeStray(true)
		b.hasSource(python, source.Python)
	}
	b.fill(in, "# Sample (1)\n"+w1)
	b.is("a title is no program", b.shown.Stray == nil)
}

func TestAFailureOpensAndUndoReturns(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, w1)
	b.fill(out, w1Answer)
	b.EditSource(cpp)
	b.TestProgram()
	b.lab.deliver(failed)
	b.shows(w1, w1Answer)
	b.ShowFailure()
	b.shows("2 1\nPP\n1 H\n", "PF")
	b.is("it is at the wrong step", b.shown.View.Step == 1 && b.shown.Verdict.Value.Outcome == checker.Wrong && b.shown.Program.Report.Current)
	b.Undo()
	b.shows(w1, w1Answer)

	b.EditSource(cpp + "\n")
	b.is("the report is outdated", !b.shown.Program.Report.Current)
	b.TestProgram()
	b.is("the last failure is tried first", b.lab.jobs[0].Input == nil && slices.Equal(b.lab.jobs[1].Input, failed.Case.Input))
}

func TestAReportNeverOutlivesItsSourceOrInput(t *testing.T) {
	for name, change := range map[string]func(*tab){
		"an edit":      func(b *tab) { b.EditSource(cpp + "\n") },
		"a language":   func(b *tab) { b.SetLanguage(source.C) },
		"a cancel":     func(b *tab) { b.CancelProgram() },
		"a new input":  func(b *tab) { b.ChooseSample(1) },
		"a tab change": func(b *tab) { b.choose("rps"); b.choose("phf") },
	} {
		b := newWorld(t).visit("")
		b.EditSource(cpp)
		b.RunProgram()
		change(b)
		b.lab.deliver(failed)
		b.settle()
		if b.lab.running || b.shown.Program.Report.Current || len(b.shown.Texts[out]) > 0 {
			t.Errorf("after %s the run goes on, or its report is shown", name)
		}
	}
}

func TestARunFillsTheOutputAndKeepsWhatWasThere(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, w1)
	b.fill(out, "mine")
	for _, c := range []struct {
		verdict       protocol.Verdict
		printed, want string
	}{{protocol.Wrong, "", "\n"}, {protocol.Unknown, "F", ""}, {protocol.Accepted, w1Answer, w1Answer}} {
		b.RunProgram()
		b.lab.deliver(protocol.Report{State: protocol.Done, Verdict: c.verdict, Case: &protocol.Case{Verdict: c.verdict, Input: []byte(w1), Output: []byte(c.printed)}})
		b.shows(w1, c.want)
	}
	b.is("only the last run is on the shelf", len(b.shown.Recent) == 2 && b.shown.Program.Report.Current)
	b.reopen(w1, "mine")
}

func TestAProgramsOutputIsNeverJudgedAgainstAnotherInput(t *testing.T) {
	for _, edit := range []func(*tab){func(b *tab) { b.press(in, " ") }, func(b *tab) { b.Do("edit:1") }} {
		b := newWorld(t).visit("")
		b.RunProgram()
		b.lab.deliver(protocol.Report{State: protocol.Done, Case: &protocol.Case{Verdict: protocol.Accepted, Output: []byte("PHFP\n")}})
		b.shows(phfSample, "PHFP\n")
		edit(b)
		b.settle()
		b.is("it is gone", len(b.shown.Texts[out]) == 0 && b.shown.Verdict.Value.Outcome == "")
		b.Undo()
		b.shows(phfSample, "PHFP\n")
	}
}

func TestAnInputGivenAsASourceGoesToTheInput(t *testing.T) {
	b := newWorld(t).visit("")
	b.EditSource(cpp)
	b.PutSource([]byte(w1))
	b.shows(w1, "")
	b.hasSource(cpp, source.CPP)
}

func TestALinkCarriesTheProgramOnlyIfChosenAndNeverRunsIt(t *testing.T) {
	sender := newWorld(t).visit("")
	sender.EditSource(python)
	fragment := func() string {
		sender.settle()
		return sender.copied[strings.Index(sender.copied, "#"):]
	}
	sender.MakeLink()
	without := fragment()
	sender.ShareProgram(true)
	with := fragment()
	sender.MakeLink()
	sender.is("the choice holds for one link", fragment() == without)

	b := newWorld(t).visit("")
	b.EditSource(cpp)
	b.Open(without)
	b.hasSource(cpp, source.CPP)
	b.Open(with)
	b.hasSource(python, source.Python)
	b = b.reload()
	b.hasSource(python, source.Python)
	b.is("it waits for a click", len(b.lab.jobs) == 0 && b.shown.Program.Visiting && b.shown.CanGoHome)
	b.GoHome()
	b.hasSource(cpp, source.CPP)

	b.Open(with)
	b.settle()
	b.EditSource(python + "# mended\n")
	b.reload().hasSource(python+"# mended\n", source.Python)
}
