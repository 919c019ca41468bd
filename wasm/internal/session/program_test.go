//go:build !js

package session

import (
	"strings"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/session/program/programtest"
)

const (
	cpp    = "#include <iostream>\nint main() { std::cout << \"FFF\"; }\n"
	python = "n, q = input().split()\nprint('F' * 3)\n"

	failingInput = "2 1\nPP\n1 H\n"
)

func failure() protocol.Report {
	report := programtest.Report(trial.Wrong, failingInput, "PF")
	report.Case.View, report.Score = problem.View{Step: 1}, 31
	return report
}

var linkWithProgram = fragmentOf(link.State{Input: []byte(w1), Program: link.Program{Problem: "phf", Language: ".py", Source: python}})

func (b *tab) hasSource(code string, language source.Language) {
	b.t.Helper()
	b.settle()
	if p := b.shown.Program; p.Source != code || p.Language != language {
		b.t.Fatalf("the editor has %q in %s, want %q in %s", p.Source, p.Language, code, language)
	}
}

// test starts a Test, and lets the store say which tests it is on.
func (b *tab) test() {
	b.Program.Test()
	b.settle()
}

func (b *tab) run(verdict trial.Verdict, printed string) {
	b.Program.Run()
	b.settle()
	b.judge.Finish(programtest.Report(verdict, string(b.judge.Last().Input), printed))
	b.settle()
}

func TestEachProblemKeepsItsProgram(t *testing.T) {
	b := newBrowser(t).visit("")
	b.editSource(cpp)
	b.editSource(cpp + "// more\n")
	b.choose("rps")
	b.Program.SetLanguage(source.C)
	b.hasSource(b.shown.Problem.Starter(".c"), source.C)
	b.editSource(python)
	b = b.reload()
	b.is("there are two works", b.shown.Problem.ID == "rps" && len(b.shown.Stored.Recent()) == 2)
	b.hasSource(python, source.Python)
	b.choose("phf")
	b.ChooseSample(1)
	b.hasSource(cpp+"// more\n", source.CPP)

	older := b.shown.Stored.Recent()[1]
	b.StartOver()
	b.hasSource(b.shown.Problem.Starter(".cpp"), source.CPP)
	b.OpenSource(filesOf("A.PY", "\ufeffpass\r\n"))
	b.hasSource("pass\n", source.Python)
	b.choose("joi")
	b.Reopen(older)
	b.hasSource(cpp+"// more\n", source.CPP)
}

func TestTheAddressOpensAndLeavesTheWorkspace(t *testing.T) {
	w := newBrowser(t)
	b := w.visit("")
	b.ChooseSample(1)
	sample := string(b.shown.Texts[in])
	isAt := func(screen Screen, address string) {
		t.Helper()
		b.settle()
		b.is("the address is "+address, b.shown.Layout.Screen == screen && b.shown.Address == address)
	}
	isAt(Overview, "")
	b.OpenWorkspace()
	isAt(Workspace, "#phf/program")
	b.Open("#phf")
	isAt(Overview, "#phf")
	b.shows(sample, "")
	b.OpenSource(filesOf("a.py", python))
	isAt(Workspace, "#phf/program")
	b.choose("rps")
	b = b.reload()
	isAt(Workspace, "#rps/program")
	b.Open(someonesLink)
	isAt(Overview, someonesLink)
	b.Open(linkWithProgram)
	isAt(Workspace, linkWithProgram)

	w.embedded = true
	b = w.visit(linkWithProgram)
	isAt(Embed, linkWithProgram)
}

func TestOnAPhoneThePaneFollowsTheWork(t *testing.T) {
	b := newBrowser(t).visit("#phf/program")
	b.is("a wide window has the result beside the code", b.shown.Layout.Pane == ResultPane)
	b.SetWindowWidth(360)
	b.is("a narrow one starts with the code", b.shown.Layout.Pane == CodePane)
	b.run(trial.Crash, "")
	b.is("a run shows its result", b.shown.Layout.Pane == ResultPane)
	b.GoToErrorLine()
	b.is("its line is in the code", b.shown.Layout.Pane == CodePane)
}

func TestWhatIsNoSourceIsRefused(t *testing.T) {
	b := newBrowser(t).visit("")
	b.editSource(cpp)
	for want, file := range map[string][]string{
		"text":  {"a.out", "\x7fELF\x02\x01\x01\x00\x00"},
		"1 MiB": {"a.cpp", strings.Repeat("x", link.MaxSource+1)},
		"Java":  {"Main.java", "class Main { }"},
	} {
		b.OpenSource(filesOf(file...))
		b.hasSource(cpp, source.CPP)
		b.is("the refusal says "+want, strings.Contains(pageWords.Say(b.shown.Program.Error), want) && b.shown.Layout.Screen == Workspace)
	}
}

func TestASourceGivenAsATextIsOfferedToTheEditor(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	for _, give := range []func(){
		func() { b.fill(in, python) }, func() { b.Put(out, []byte(python)) }, func() { b.OpenFiles(in, filesOf("a.txt", python)) },
	} {
		b.StartOver()
		give()
		b.shows(w1, "")
		b.is("the input stays solved", b.shown.Phase == Solved && b.shown.Misplaced != nil)
		b.TakeMisplaced(true)
		b.hasSource(python, source.Python)
	}
	b.fill(in, "# Sample (1)\n"+w1)
	b.is("a title is no program", b.shown.Misplaced == nil)
}

func TestAnInputGivenAsASourceGoesToTheInput(t *testing.T) {
	b := newBrowser(t).visit("")
	b.editSource(cpp)
	b.PutSource([]byte(w1))
	b.shows(w1, "")
	b.hasSource(cpp, source.CPP)
}

func TestAFailureOpensAtOnceAndUndoReturns(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	b.fill(out, w1Answer)
	b.editSource(cpp)
	b.test()
	b.judge.Finish(failure())
	b.shows(failingInput, "PF")
	b.is("it is at the wrong step", b.shown.Picture.Value.Frame.Step == 1 && b.shown.Check.Value.Outcome == checker.Wrong && b.shown.Program.JobAge == program.Current)
	b.Undo()
	b.shows(w1, w1Answer)
	b.ShowFailure()
	b.shows(failingInput, "PF")
	b.is("its picture has the pane", b.shown.Layout.Pane == PicturePane)
	b.reload().reopen(w1, w1Answer)
}

func TestARunFillsTheOutputAndKeepsWhatWasThere(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	b.fill(out, "mine")
	for _, c := range []struct {
		verdict       trial.Verdict
		printed, want string
	}{{trial.Wrong, "", "\n"}, {trial.Unknown, "F", ""}, {trial.Crash, w1Answer, ""}, {trial.Accepted, w1Answer, w1Answer}} {
		b.run(c.verdict, c.printed)
		b.shows(w1, c.want)
	}
	b.is("the runs add one work", len(b.shown.Stored.Recent()) == 2)
	b.reopen(w1, "mine")
}

func TestAProgramsOutputHasNoVerdictBesideAnotherInputOrProgram(t *testing.T) {
	for name, change := range map[string]func(*tab) *tab{
		"a key in the input":   func(b *tab) *tab { b.press(in, " "); return b },
		"a what-if":            func(b *tab) *tab { b.Do("edit:1"); return b },
		"a key in the source":  func(b *tab) *tab { b.editSource(cpp + "x"); return b },
		"a language":           func(b *tab) *tab { b.Program.SetLanguage(source.C); return b },
		"an edit and a reload": func(b *tab) *tab { b.editSource(cpp + "x"); return b.reload() },
		"an edit and an Undo":  func(b *tab) *tab { b.ChooseSample(1); b.editSource(cpp + "x"); b.Undo(); return b },
		"an edit and a link": func(b *tab) *tab {
			b.editSource(cpp + "x")
			b.Share.IncludeProgram(true)
			b.settle()
			return b.visit(b.copied[strings.Index(b.copied, "#"):])
		},
		"a link and an edit": func(b *tab) *tab {
			b.Share.IncludeProgram(true)
			b.settle()
			reader := b.visit(b.copied[strings.Index(b.copied, "#"):])
			reader.shows(w1, w1Answer)
			reader.editSource(cpp + "x")
			return reader
		},
		"a program that does not compile": func(b *tab) *tab {
			b.OpenSource(filesOf("b.cpp", "int main("))
			b.settle()
			b.Program.Run()
			b.judge.Finish(protocol.Report{Verdict: trial.Compile})
			return b
		},
	} {
		b := newBrowser(t).visit("")
		b.fill(in, w1)
		b.editSource(cpp)
		b.run(trial.Accepted, w1Answer)
		b.is("the output is accepted", b.shown.Check.Value.Outcome == checker.Accepted)
		b = change(b)
		b.settle()
		p := b.shown.Program
		b.is("it is gone after "+name, len(b.shown.Texts[out]) == 0 && b.shown.Check.Value.Outcome == "" && (p.Run == nil || p.RunAge != program.Current))
	}
}

func TestALinkCarriesTheProgramOnlyIfChosenAndNeverRunsIt(t *testing.T) {
	sender := newBrowser(t).visit("")
	sender.editSource(python)
	fragment := func() string {
		sender.settle()
		return sender.copied[strings.Index(sender.copied, "#"):]
	}
	sender.Share.MakeLink()
	without := fragment()
	sender.Share.IncludeProgram(true)
	with := fragment()
	sender.Share.MakeLink()
	sender.is("the choice holds for one link", fragment() == without)

	b := newBrowser(t).visit("")
	b.editSource(cpp)
	b.Open(without)
	b.hasSource(cpp, source.CPP)
	b.Open(with)
	b.hasSource(python, source.Python)
	b = b.reload()
	b.hasSource(python, source.Python)
	b.is("it waits for a click, and saves nothing", len(b.judge.Jobs) == 0 && b.shown.Program.FromLink && b.shown.CanGoHome && len(b.database.Works()) == 1)
	b.GoHome()
	b.hasSource(cpp, source.CPP)
}
