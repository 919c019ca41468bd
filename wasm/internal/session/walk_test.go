//go:build !js

package session

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/lesson"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/session/program/programtest"
	"ringside/wasm/internal/workstore"
)

// A walk is a user with two tabs, who acts at random while replies come late,
// never, or as crashes, and the store fails now and then.
//
// Each text that the user enters has a tag of its own, in a place that none of
// their later edits removes. So every tag must stay within reach, in one work
// with all else that was typed into that text.
type walk struct {
	*fakeBrowser
	r    *rand.Rand
	open [2]*tab
	tags []string
	log  []string
}

// printedOutput is what every run of a program prints.
const printedOutput = "PFPFPF"

var walkTemplate = strings.Repeat("// a line of a template\n", 6)

var walkInputs = []string{w1, "3 1\nPHF\n2 P\n", "2 2 -1 1\nRS\nPS\n", "1 1 1 1\nP\n", joiInput, "4 2\nPHF\n", "junk\n"}

func (w *walk) newTag() string {
	tag := fmt.Sprintf("<%c%c%c>", 'a'+len(w.tags)/26/26, 'a'+len(w.tags)/26%26, 'a'+len(w.tags)%26)
	w.tags = append(w.tags, tag)
	return tag
}

func pick[T any](w *walk, among ...T) T { return among[w.r.IntN(len(among))] }

func (w *walk) act(i int) {
	b := w.open[i]
	st := b.shown
	titled := func() []byte { return []byte(w.newTag() + "\n" + pick(w, walkInputs...)) }
	actions := map[string]func(){
		"paste an input":     func() { b.Put(in, titled()) },
		"select and type":    func() { b.Type(in, largetext.Range{To: len(st.Texts[in])}, titled()) },
		"paste an output":    func() { b.Put(out, []byte(pick(w, "FFH", "PP\nRS\n", "jOO")+w.newTag())) },
		"paste at the caret": func() { b.paste(in, largetext.Range{}, w.newTag()+"\n"+w1) },
		"paste a link": func() {
			b.paste(pick(w, in, out), largetext.Range{}, "https://example.org/"+pick(w, someonesLink, homework, "#joi"))
		},
		"go back":         func() { b.Return("", w.open[1-i].shown.Stored.InputKey) },
		"play":            func() { b.Toggle(Steps) },
		"type a title":    func() { b.Type(in, largetext.Range{}, []byte(w.newTag()+"\n")) },
		"type an output":  func() { b.Type(out, largetext.Range{}, []byte(w.newTag())) },
		"give the answer": func() { b.Put(out, st.Solution.Value.Answer) },
		"clear":           func() { b.Put(pick(w, in, out), nil) },
		"open a file": func() {
			b.OpenFiles(in, filesOf("a.in", w.newTag()+"\n"+pick(w, walkInputs[:5]...)))
		},
		"open a link": func() {
			b.Open(pick(w, someonesLink, "#l.cut", fragmentOf(link.State{
				Input: []byte(rpsSample), Output: []byte("RRR"), Program: link.Program{Problem: "rps", Language: ".py", Source: python},
			})))
		},
		"go home":          b.GoHome,
		"choose a problem": func() { b.ChooseProblem(pick(w, solvers.Problems()...).ID) },
		"choose a sample":  func() { b.ChooseSample(0) },
		"generate":         b.Generator.Generate,
		"what if":          func() { b.Do(pick(w, "edit:1", "edit:j")) },
		"step":             func() { b.Jump(Steps, w.r.IntN(4)) },
		"view":             func() { b.ChooseView(pick(w, st.Views()...)) },
		"practise":         func() { b.Practise(!st.Practice.On) },
		"predict":          func() { b.Predict(pick(w, "P", "PP", "j")) },
		"skip":             b.Skip,
		"start again":      b.RestartPractice,
		"hand in":          b.HandIn,
		"sign the answers": func() { b.SetStudent(pick(w, "Ana", "Eero")) },
		"open homework": func() {
			b.Open(pick(w, homework, fragmentOf(link.State{Input: []byte(w1), Practice: &link.Practice{Answers: "F\n"}})))
		},
		"open a problem":   func() { b.Open("#rps") },
		"show the step":    b.ShowWrongStep,
		"undo":             b.Undo,
		"redo":             b.Redo,
		"cancel":           b.Cancel,
		"retry":            func() { b.Recover(pick(w, append(st.Recoveries, SolveAgain)...)) },
		"share":            b.Share.MakeLink,
		"look at the list": b.RefreshWorks,
		"reopen": func() {
			if len(st.Stored.Recent()) > 0 {
				b.Reopen(pick(w, st.Stored.Recent()...))
			}
		},
		"edit the program": func() { b.editSource(st.Program.Source + w.newTag()) },
		"paste a program":  func() { b.editSource(w.newTag() + " unlike the last at both ends " + w.newTag()) },
		"paste over the template": func() {
			b.Program.Edit(walkTemplate+w.newTag()+walkTemplate, len(st.Program.Source))
		},
		"open a program":      func() { b.PutSource([]byte(python + "# " + w.newTag())) },
		"start over":          b.StartOver,
		"open the workspace":  b.OpenWorkspace,
		"leave the workspace": b.LeaveWorkspace,
		"grade a class":       func() { b.GradeClass(filesOf("ana.py", python, "bo.pdf", "%PDF")) },
		"run the program":     b.Program.Run,
		"test the program":    b.Program.Test,
		"run the cases":       b.Program.RunCases,
		"debug":               b.Debug,
		"the recorder answers": func() {
			b.recorder.Finish(protocol.Recording{Moments: 50})
			b.Debugger.Seek(w.r.IntN(50))
			b.recorder.Answer()
		},
		"add a case":        b.Program.AddCase,
		"open a case":       func() { b.Program.OpenCase(w.r.IntN(len(st.Program.Cases))) },
		"show its failure":  b.ShowFailure,
		"the judge reports": func() { w.deliver(b) },
		"paste many inputs": func() {
			for range pick(w, append(slices.Repeat([]int{2}, 19), 55)...) {
				b.Put(in, titled())
			}
		},
		"paste a large input": func() { b.Put(in, append(titled(), bytes.Repeat([]byte(" "), workstore.SmallWork)...)) },
		"type while a short link loads": func() {
			id, _ := host{w.fakeBrowser}.Upload(link.Native.Pack(link.State{Input: []byte(joiInput)}))
			b.Open("#s." + id)
			b.Type(out, largetext.Range{}, []byte(w.newTag()))
			w.expect("the link goes on loading", b.shown.Phase == Fetching && b.shown.Address == "#s."+id)
		},
		"double-click a bin and undo": func() {
			if recent := st.Stored.Recent(); len(recent) > 0 {
				entry := pick(w, recent...)
				b.Delete(entry)
				b.Delete(entry)
				w.settle("solve", "draw", "check")
				w.expect("at most one work is deleted", b.shown.Stored.Deleted <= 1)
				b.Undelete()
			}
		},
		"duplicate the tab": func() {
			w.close(1 - i)
			w.open[1-i] = w.watched(w.load(b.tabState, b.shown.Address))
		},
		"the store fills":   func() { w.database.Full = w.r.IntN(2) == 0 },
		"reload":            func() { w.reload(i) },
		"the store changes": func() { w.database.Broken = w.r.IntN(3) == 0 },
	}
	var names []string
	for name := range actions {
		names = append(names, name)
	}
	slices.Sort(names)
	name := pick(w, names...)
	w.log = append(w.log, fmt.Sprint("tab ", i, ": ", name))
	actions[name]()
}

func (w *walk) expect(what string, holds bool) {
	if !holds {
		w.t.Fatalf("it should be that %s, after %q", what, w.log)
	}
}

func (w *walk) deliver(b *tab) {
	if len(b.judge.Jobs) == 0 {
		return
	}
	job := b.judge.Last()
	report := programtest.Report(trial.Wrong, string(job.Input), printedOutput)
	switch samples := problemOf(job.Problem).Samples; job.Task {
	case protocol.Test:
		report.Case.Input = []byte(samples[1%len(samples)].Input + "\n")
	case protocol.RunAll:
		report.Case, report.Cases = nil, slices.Repeat([]protocol.Case{*report.Case}, len(job.Inputs))
	}
	b.judge.Finish(report)
}

// close lets a file that is being read arrive, and the store work: the user is
// asked to stay while it does not.
func (w *walk) close(i int) {
	w.database.Broken, w.database.Full = false, false
	w.settle("solve", "draw", "check")
	w.open[i].close()
}

// reload checks that a program that the user has put in sight is there afterwards,
// unless the other tab has gone on with it.
func (w *walk) reload(i int) {
	w.close(i)
	old := w.open[i]
	b := w.watched(w.load(old.tabState, old.shown.Address))
	w.open[i] = b
	if p := old.shown.Program; old.shown.Phase == Solved && (p.FromLink || strings.HasSuffix(p.Key, "-"+strings.Fields(old.tabState + " none")[0])) && w.r.IntN(2) == 0 {
		w.wait(1000) // replaces a worker whose reply never came
		w.settle()
		w.expect("the program survives the reload", b.shown.Problem != old.shown.Problem || b.shown.Program.Source == p.Source)
	}
}

// drift lets some of what is pending happen. A tab's work is done in order, as its store's is.
func (w *walk) drift() {
	for n := w.r.IntN(8); n > 0 && len(w.pending) > 0; n-- {
		chosen := pick(w, w.pending...)
		h := w.take(slices.IndexFunc(w.pending, func(h *pendingEvent) bool { return h.tab == chosen.tab && h.kind == chosen.kind }))
		switch fate := w.r.IntN(25); {
		case h.crash != nil && fate == 0:
			h.crash()
		case h.crash != nil && fate == 1: // it never comes
		default:
			h.run()
		}
	}
	w.wait(pick[int64](w, 0, 0, 20, 300))
}

func (w *walk) watched(b *tab) *tab {
	b.watch = func(st *State) {
		if fault := faultIn(st, b.Session.drawRequest()); fault != "" {
			w.t.Fatalf("%s\nwith %.200q\nafter %q", fault, st.Texts, w.log)
		}
		w.expect("only the judge's one job is shown as running", b.judge.Running <= 1 && (!st.Program.Job.Running() || b.judge.Running == 1 || st.Suite.Loading))
	}
	return b
}

func (w *walk) derivesWithoutEffects(b *tab) {
	effects := func() string {
		var due []int64
		for _, t := range w.timers {
			due = append(due, t.due)
		}
		return fmt.Sprint(len(w.pending), due, b.tabState)
	}
	before, first := effects(), b.derive()
	w.expect("deriving has no effects", reflect.DeepEqual(first, b.derive()) && effects() == before)
}

// faultIn works out afresh what should be shown beside the texts.
func faultIn(st *State, request engine.DrawRequest) string {
	resting := !st.Phase.IsBusy()
	switch {
	case st.Solution.Current != (st.Phase == Solved || st.Phase == Rejected):
		return "the solution's freshness is not the phase's"
	case !st.Solution.Current && st.Solution.Value.Answer != nil && (resting || st.Slow):
		return "an old answer lingers"
	case st.Phase != Solved && (st.Picture.Current || st.Check.Current):
		return "there are results without a solved input"
	case resting && st.Phase != Solved && (st.Picture.Value.Frame.SVG != "" || st.Check.Value.Outcome != ""):
		return "old results stand beside an error"
	case st.Phase != Solved:
		return ""
	}
	input, fault := solvers.Read(st.Texts[in], nil)
	if len(st.Texts[in]) == 0 && st.Problem.Blank != "" {
		input, fault = solvers.Read([]byte(st.Problem.Blank), nil)
		input.Notices = []text.Message{text.New(st.Problem.ID + ".blank")}
	}
	if fault != nil || input.Problem != st.Problem {
		return "a faulty input, or another problem's, is shown as solved"
	}
	solved := checker.Solve(input.Problem, input.Case)
	if !bytes.Equal(st.Solution.Value.Answer, solved.Answer) || !reflect.DeepEqual(st.Solution.Value.Notices, input.Notices) {
		return "the answer or a notice is another input's"
	}
	if st.Check.Current && !reflect.DeepEqual(st.Check.Value.Comparison, solved.Check(st.Texts[out])) {
		return "the verdict is not that of the texts"
	}
	if st.Practice.On && st.Picture.Current && st.Picture.Value.Frame.Step >= st.Asked() {
		return "a step is shown before it is predicted"
	}
	if p := st.Practice; p.On && p.Question.Current && p.Question.Value.Tally.Done() != st.Asked()-solved.Case.Layout().FirstAnswer {
		return "the question is not the one after the answers"
	}
	screen := problem.Screen{Width: request.Width, Height: request.Height, Words: english, Guessing: st.Practice.On}
	if st.Picture.Current && !st.Redrawing && st.InLesson() {
		l := lesson.New(input.Case)
		screen.Words = l.Catalogue("en")
		if want, _ := l.Draw(st.View, screen); st.Picture.Value.Frame.SVG != want.SVG {
			return "the lesson is not that of the input and the view"
		}
	} else if st.Picture.Current && !st.Redrawing {
		want := solved.Scene.Draw(st.View, screen)
		if !reflect.DeepEqual(st.Picture.Value.Frame, want) {
			return "the picture, its caption or a note is not that of the input and the view"
		}
	}
	if p := st.Program; p.Run != nil && p.RunAge == program.Current && (!bytes.Equal(p.Run.Input, st.Texts[in]) || p.Run.Version != p.Version) {
		return "a run of the program is shown as that of another input or version"
	}
	if p := st.Program; string(st.Texts[out]) == printedOutput && (p.Run == nil && p.Job == nil && p.LastTest == nil) {
		return "an output is judged that another program printed"
	}
	return ""
}

func TestRandomWalk(t *testing.T) {
	for seed := range uint64(150) {
		w := &walk{fakeBrowser: newBrowser(t), r: rand.New(rand.NewPCG(seed, 10)), log: []string{fmt.Sprint("seed ", seed)}}
		w.open = [2]*tab{w.watched(w.fakeBrowser.open("")), w.watched(w.fakeBrowser.open(""))}
		for range 60 {
			i := w.r.IntN(2)
			w.act(i)
			w.derivesWithoutEffects(w.open[i])
			w.drift()
		}
		w.reload(0)
		w.reload(1)
		w.settle()

		works := w.database.Works()
		for _, tag := range w.tags {
			if !slices.ContainsFunc(works, func(work workstore.Work) bool {
				return bytes.Contains(slices.Concat(work.Input, work.Output, work.Source), []byte(tag))
			}) {
				t.Fatalf("%s is lost after %q", tag, w.log)
			}
		}
		for _, b := range w.open {
			b.is("a reloaded page comes to rest", !b.shown.Phase.IsBusy() && b.shown.Task.Key == "")
		}
	}
}
