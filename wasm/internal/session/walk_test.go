//go:build !js

package session

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/lesson"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/workstore"
)

// A walk is a user with two tabs, who acts at random while replies come late,
// never, or as crashes, and the store fails now and then.
//
// Each text that the user enters has a tag of its own, in a place that none of
// their later edits removes. So every tag must stay within reach, in one work
// with all else that was typed into that text.
type walk struct {
	*world
	r    *rand.Rand
	open [2]*tab
	tags []string
	log  []string
}

var walkInputs = []string{w1, "3 1\nPHF\n2 P\n", "2 2 -1 1\nRS\nPS\n", "1 1 1 1\nP\n", joiInput, "4 2\nPHF\n", "junk\n"}

func (w *walk) newTag() string {
	tag := fmt.Sprintf("<%c%c>", 'a'+len(w.tags)/26, 'a'+len(w.tags)%26)
	w.tags = append(w.tags, tag)
	return tag
}

func pick[T any](w *walk, among ...T) T { return among[w.r.IntN(len(among))] }

func (w *walk) act(i int) {
	b := w.open[i]
	st := b.shown
	titled := func() []byte { return []byte(w.newTag() + "\n" + pick(w, walkInputs...)) }
	actions := map[string]func(){
		"paste an input":  func() { b.Put(in, titled()) },
		"select and type": func() { b.Type(in, largetext.Range{To: len(st.Texts[in])}, titled()) },
		"paste an output": func() { b.Put(out, []byte(pick(w, "FFH", "PP\nRS\n", "jOO")+w.newTag())) },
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
		"generate":         b.Generate,
		"what if":          func() { b.Do(pick(w, "edit:1", "edit:j")) },
		"step":             func() { b.Jump(Steps, w.r.IntN(4)) },
		"view":             func() { b.ChooseView(pick(w, st.Views()...)) },
		"practise":         func() { b.Practise(!st.Practice.On) },
		"predict":          func() { b.Predict(pick(w, "P", "PP", "j")) },
		"open a problem":   func() { b.Open("#rps") },
		"show the step":    b.ShowWrongStep,
		"undo":             b.Undo,
		"redo":             b.Redo,
		"cancel":           b.Cancel,
		"retry":            func() { b.Retry(pick(w, append(st.Remedies, SolveAgain)...)) },
		"share":            b.MakeLink,
		"look at the list": b.LookAtShelf,
		"reopen": func() {
			if len(st.Recent) > 0 {
				b.Reopen(pick(w, st.Recent...))
			}
		},
		"edit the program":  func() { b.EditSource(st.Program.Source + w.newTag()) },
		"paste a program":   func() { b.EditSource(w.newTag() + " unlike the last at both ends " + w.newTag()) },
		"start over":        b.StartOver,
		"run the program":   b.RunProgram,
		"test the program":  b.TestProgram,
		"show its failure":  b.ShowFailure,
		"the lab delivers":  func() { w.deliver(b) },
		"reload":            func() { w.reload(i) },
		"the store changes": func() { w.store.broken = w.r.IntN(3) == 0 },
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

func (w *walk) deliver(b *tab) {
	if len(b.lab.jobs) == 0 {
		return
	}
	c := &protocol.Case{Verdict: protocol.Wrong, Input: b.lab.jobs[len(b.lab.jobs)-1].Input, Output: []byte("P")}
	if job := b.lab.jobs[len(b.lab.jobs)-1]; job.Task == protocol.Test {
		samples := problemOf(job.Problem).Samples
		c.Input = []byte(samples[1%len(samples)].Input)
	}
	b.lab.deliver(protocol.Report{State: protocol.Done, Verdict: protocol.Wrong, Case: c})
}

// reload lets a file that is being read arrive, and the store work: the user has
// been told while it does not.
func (w *walk) reload(i int) {
	w.store.broken = false
	w.settle("solve", "draw", "check")
	w.open[i].close()
	w.open[i] = w.watched(w.load(w.open[i].note, w.open[i].shown.Address))
}

// drift lets some of what is pending happen. A tab's work is done in order, as its store's is.
func (w *walk) drift() {
	for n := w.r.IntN(8); n > 0 && len(w.pending) > 0; n-- {
		chosen := pick(w, w.pending...)
		h := w.take(slices.IndexFunc(w.pending, func(h *happening) bool { return h.tab == chosen.tab && h.kind == chosen.kind }))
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
			w.t.Fatalf("%s\nwith %q\nafter %q", fault, st.Texts, w.log)
		}
	}
	return b
}

// faultIn works out afresh what should be shown beside the texts.
func faultIn(st *State, request engine.DrawRequest) string {
	resting := st.Phase >= Solved
	switch {
	case st.Solution.Current != (st.Phase == Solved || st.Phase == Rejected):
		return "the solution's freshness is not the phase's"
	case !st.Solution.Current && st.Solution.Value.Answer != nil && (resting || st.Slow):
		return "an old answer lingers"
	case st.Phase != Solved && (st.Picture.Current || st.Verdict.Current):
		return "there are results without a solved input"
	case st.Phase > Solved && (st.Picture.Value.Frame.SVG != "" || st.Verdict.Value.Outcome != ""):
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
	if st.Verdict.Current && !reflect.DeepEqual(st.Verdict.Value.Verdict, solved.Check(st.Texts[out])) {
		return "the verdict is not that of the texts"
	}
	if st.Practice.On && st.Picture.Current && st.Picture.Value.Frame.Step >= st.Asked() {
		return "a step is shown before it is predicted"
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
	if p := st.Program; p.Task == protocol.Run && p.Report.Value.Case != nil && !bytes.Equal(p.Report.Value.Case.Input, st.Texts[in]) {
		return "a run of the program is shown beside another input"
	}
	return ""
}

func TestRandomWalk(t *testing.T) {
	for seed := range uint64(150) {
		w := &walk{world: newWorld(t), r: rand.New(rand.NewPCG(seed, 10)), log: []string{fmt.Sprint("seed ", seed)}}
		w.open = [2]*tab{w.watched(w.world.open("")), w.watched(w.world.open(""))}
		// Too few actions to fill the shelf, which would then drop the oldest work by design.
		for range workstore.MostWorks {
			w.act(w.r.IntN(2))
			w.drift()
		}
		w.reload(0)
		w.reload(1)
		w.settle()

		works := w.works()
		for _, tag := range w.tags {
			if !slices.ContainsFunc(works, func(work workstore.Work) bool {
				return bytes.Contains(slices.Concat(work.Input, work.Output, work.Source), []byte(tag))
			}) {
				t.Fatalf("%s is lost after %q", tag, w.log)
			}
		}
		for _, b := range w.open {
			b.is("a reloaded page comes to rest", b.shown.Phase >= Solved && b.shown.Task.Key == "")
		}
	}
}
