//go:build !js

package session

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/workstore"
)

// Ordinary actions that must lose nothing.

func (w *fakeBrowser) storedSources() (sources []string) {
	w.settle()
	for _, work := range w.database.Works() {
		if work.Kind == workstore.UserProgram {
			sources = append(sources, string(work.Source))
		}
	}
	return sources
}

func TestADuplicatedTabAndItsOriginalBothKeepTheirWork(t *testing.T) {
	for edited := range 2 {
		first := newBrowser(t).visit("")
		first.fill(in, w1)
		first.editSource(cpp)
		first.settle()
		tabs := [2]*tab{first, first.duplicate()}
		tabs[edited].press(in, "\n")
		tabs[edited].editSource(cpp + "\n")
		first.settle()

		other := tabs[1-edited].reload()
		other.shows(w1, "")
		other.hasSource(cpp, source.CPP)
		same := tabs[edited].reload()
		same.shows(w1+"\n", "")
		same.hasSource(cpp+"\n", source.CPP)
	}
}

func TestPastingOverAProgramKeepsItWhateverTheyShare(t *testing.T) {
	template := "#include <iostream>\n" + strings.Repeat("#define A_LONG_LINE_OF_A_TEMPLATE\n", 12)
	first, second := template+"int main() { return 1; }\n", template+"int main() { return 2; }\n"
	b := newBrowser(t).visit("")
	b.editSource(first)
	b.Program.Edit(second, len(first))
	b.is("both are stored", slices.Equal(b.storedSources(), []string{second, first}))
	b.Program.Edit(strings.Replace(second, "2;", "3;", 1), 1)
	b.is("typing over a digit is only an edit", len(b.storedSources()) == 2)
}

func TestInputsPushOutNeitherAProgramNorEachOther(t *testing.T) {
	b := newBrowser(t).visit("")
	b.OpenSource(filesOf("a.cpp", cpp))
	b.settle()
	b.OpenSource(filesOf("b.py", python))
	numbered := func(i int) string { return "Test " + strconv.Itoa(i) + "\n" + w1 }
	for i := range 120 {
		b.Put(in, []byte(numbered(i)))
		b.settle()
	}
	b.is("both programs are stored", slices.Equal(b.storedSources(), []string{python, cpp}))
	b.reopen(numbered(0), "")
}

func TestAProgramThatTheStoreRefusesIsSaidToBeUnsaved(t *testing.T) {
	b := newBrowser(t).visit("")
	b.database.Full = true
	b.editSource(cpp)
	b.settle()
	b.Program.Download()
	b.is("the user is told, can download it, and is asked before leaving", b.shown.Stored.Refused && string(b.saved["phf.cpp"]) == cpp && b.Flush())
	b.database.Full = false
	b.reload().hasSource(cpp, source.CPP)
}

func TestAKeyDoesNotHideThatTheStoreRefusesAProgram(t *testing.T) {
	b := newBrowser(t).visit("")
	b.database.Full = true
	b.editSource(cpp)
	b.settle()
	b.editSource(cpp + "\n")
	b.is("the warning stays, and leaving asks before the write has failed", b.shown.Stored.Refused && b.Flush())
	b.database.Full = false
	b.settle()
	b.is("both end with the first write that succeeds", !b.shown.Stored.Refused && !b.Flush())
}

func TestAKeyInTheEditorIsRenderedOnceAndLeavesOneRecord(t *testing.T) {
	b := newBrowser(t).visit("#phf/program")
	b.editSource(cpp)
	b.settle()
	renderings := 0
	b.watch = func(*State) { renderings++ }
	b.editSource(cpp + "\n")
	b.is("it is stored", slices.Equal(b.storedSources(), []string{cpp + "\n"}))
	b.is("it is rendered once, and the store has one head and one source", renderings == 1 && len(b.database.Values) == 2)
}

func TestALinksProgramSurvivesWhateverLeavesTheLink(t *testing.T) {
	for name, act := range map[string]func(*tab){
		"a run":    func(b *tab) { b.run(trial.Wrong, "P") },
		"a test":   func(b *tab) { b.test(); b.judge.Finish(failure()); b.ShowFailure() },
		"a sample": func(b *tab) { b.ChooseSample(0) },
		"a case":   func(b *tab) { b.Program.OpenCase(0) },
		"an input": func(b *tab) { b.press(in, "\n") },
		"an Undo":  func(b *tab) { b.Undo() },
	} {
		b := newBrowser(t).visit("")
		b.editSource(cpp)
		b.Open(linkWithProgram)
		b.settle()
		act(b)
		b = b.reload()
		b.is("it is there after "+name+", and so is the user's own", b.shown.Program.Source == python && slices.Contains(b.storedSources(), cpp))
	}
}

func TestDeletingTwiceDeletesOneWorkAndCanBeUndone(t *testing.T) {
	b := newBrowser(t).visit("")
	for _, input := range []string{w1, joiInput, rpsSample} {
		b.fill(in, input)
	}
	before := b.shown.Stored.Recent()
	b.Delete(before[1])
	b.Delete(before[1])
	b.settle()
	b.is("one is gone", len(b.database.Works()) == 2 && b.shown.Stored.Deleted == 1)
	b.Undelete()
	b = b.reload()
	b.is("it is back in its place", reflect.DeepEqual(b.shown.Stored.Recent(), before))
	b.reopen(joiInput, "")
}

func TestLeavingAsksOnlyWhileALargeTextIsUnsaved(t *testing.T) {
	large := "40000 1 1 1\n" + strings.Repeat("R\n", 40_000)
	for input, asks := range map[string]bool{large: true, w1: false} {
		b := newBrowser(t).visit("")
		b.fill(in, input)
		b.is("a saved text is no risk", !b.Flush())
		b.Type(in, largetext.Range{}, []byte("\n"))
		b.reload().shows("\n"+input, "")
		b.is("only the large one asks", b.askedToStay == asks)
	}
}

func TestAnOutputTypedWhileALinkLoadsJoinsIt(t *testing.T) {
	w := newBrowser(t)
	id, _ := host{w}.Upload(link.Native.Pack(link.State{Input: []byte(joiInput), Output: []byte("JOO")}))
	for _, late := range []string{"work", "open"} {
		b := w.open("#s." + id)
		b.settle(late)
		b.Type(out, largetext.Range{}, []byte("j"))
		b.Type(out, largetext.Range{From: 1, To: 1}, []byte("OO"))
		b.is("a reload would still open the link", b.shown.Address == "#s."+id)
		b.shows(joiInput, "jOO")
		b.is("it is checked", b.shown.Check.Value.Outcome == checker.Accepted)
		b.Undo()
		b.shows(joiInput, "JOO")
	}
}

func TestStartingOverSurvivesAReload(t *testing.T) {
	b := newBrowser(t).visit("")
	b.editSource(python)
	b.StartOver()
	starter := b.shown.Problem.Starter(".py")
	b.reload().hasSource(starter, source.Python)
	b = b.visit("")
	b.hasSource(starter, source.Python)
	b.is("only the old program is listed", len(b.shown.Stored.Recent()) == 1 && slices.Equal(b.storedSources(), []string{python}))
}
