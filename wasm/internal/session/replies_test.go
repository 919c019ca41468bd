//go:build !js

package session

import (
	"slices"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/link"
)

// crash has the engine die on the request that it holds.
func (b *tab) crash(call string) {
	b.take(slices.IndexFunc(b.pending, func(h *pendingEvent) bool { return h.kind == call })).crash()
}

func (b *tab) answers(answer string) {
	b.t.Helper()
	b.settle()
	b.is("the answer is "+answer, b.shown.Phase == Solved && string(b.shown.Solution.Value.Answer) == answer && b.shown.Picture.Current)
}

func TestALateReplyIsDropped(t *testing.T) {
	for _, call := range []string{"solve", "draw", "check"} {
		b := newBrowser(t).visit("")
		b.Put(out, []byte(w1Answer))
		b.Put(in, []byte(w1))
		b.settle(call)
		b.Put(in, []byte("5 3\n"))
		b.watch = func(st *State) {
			if st.Phase == Solved || st.Picture.Current || st.Check.Current {
				t.Errorf("a late %s is shown", call)
			}
		}
		b.settle()
		b.is("nothing is left of it", b.shown.Phase == Rejected && b.shown.Picture.Value.Frame.SVG == "" && b.shown.Check.Value.Outcome == "")
	}
}

func TestAnEngineThatNeverRepliesIsReplaced(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Put(in, []byte(w1))
	b.settle("solve")
	b.is("the old answer stays for a moment", !b.shown.Slow && len(b.shown.Solution.Value.Answer) > 0 && !b.shown.Solution.Current)
	b.pending = nil
	b.wait(200)
	b.is("slow work is shown alone", b.shown.Slow && b.shown.Solution.Value.Answer == nil && b.shown.Picture.Value.Frame.SVG == "")
	b.Put(in, []byte(joiInput))
	b.wait(100)
	b.answers("jOO\n")
	b.is("the work is over", !b.shown.Slow && b.shown.Task.Key == "")
}

func TestACrashCostsNoWork(t *testing.T) {
	for _, call := range []string{"put", "solve", "draw", "check"} {
		b := newBrowser(t).visit("")
		b.Put(out, []byte(w1Answer))
		b.Put(in, []byte(w1))
		b.settle(call)
		b.crash(call)
		b.shows(w1, w1Answer)
		b.is("it offers to go on", b.shown.Phase == Stopped && slices.Equal(b.shown.Recoveries, []Recovery{SolveAgain}))
		b.Recover(SolveAgain)
		b.answers(w1Answer)
		b.is("the output is judged", b.shown.Check.Value.Outcome == checker.Accepted)
	}
}

func TestCancellingAGenerationLeavesTheStep(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Jump(Steps, 1)
	b.Generator.Generate()
	b.settle("generate")
	b.Cancel()
	b.answers("PHFP\n")
	b.is("the step stays", b.shown.Picture.Value.Frame.Step == 1)
}

func TestEveryFrameOfADragIsShownAndTheLastWins(t *testing.T) {
	b := newBrowser(t).visit("")
	var steps []int
	b.watch = func(st *State) { steps = append(steps, st.Picture.Value.Frame.Step) }
	for _, step := range []int{0, 1, 2} {
		b.Jump(Steps, step)
	}
	b.settle()
	if !slices.Equal(slices.Compact(steps), []int{3, 0, 2}) {
		t.Errorf("the frames were %v", steps)
	}
}

func TestKeysTypedOnThePictureWaitTheirTurn(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, joiInput)
	for i, key := range []string{"i", "J", "Backspace", "o", "o"} {
		b.Press(key, false)
		b.settle([]string{"edit", "solve", "draw"}[i%3])
	}
	b.shows("6\njooioo\n", "")
}

func TestPlayback(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Toggle(Steps)
	b.wait(2000)
	b.is("it plays from the start", b.shown.View.Step == 2 && b.shown.Playing == Steps)
	b.wait(5000)
	b.is("it stops at the end", b.shown.View.Step == 3 && b.shown.Playing == NoTrack)
	b.settle()
	b.Press("m", false)
	b.wait(1000)
	b.Press(" ", false)
	b.wait(3000)
	b.is("Space pauses the matches", b.shown.View.Beat == 2 && b.shown.Playing == NoTrack)
}

func TestALinkOpensOnItsVerdictOnlyIfThatIsWrong(t *testing.T) {
	for output, want := range map[string]Cue{"": ShowPicture, w1Answer: ShowPicture, "PPP": ShowVerdict} {
		b := newBrowser(t).visit(fragmentOf(link.State{Input: []byte(w1), Output: []byte(output)}))
		if !slices.Equal(b.cues, []Cue{want}) {
			t.Errorf("with the output %q the cues are %v", output, b.cues)
		}
	}
}

func TestOnlyAPastedInputsFaultIsBroughtIntoSight(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	b.press(in, "x")
	b.is("typing scrolls nothing", len(b.cues) == 0)
	b.fill(in, "3\njox\n")
	b.is("the fault is cued", slices.Equal(b.cues, []Cue{ShowFault}))
}
