package gif_test

import (
	"os"
	"testing"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/session/gif/giftest"
)

// fixture is a model whose frames and encoder answer only on step or settle.
type fixture struct {
	*gif.Model
	view    gif.View
	saved   map[string]string
	pending []func()
}

func newFixture(lastStep, beats int) *fixture {
	f := &fixture{saved: map[string]string{}}
	f.view = gif.View{HasPicture: true, Current: true, Step: lastStep, LastStep: lastStep, Beat: beats + 1, Beats: beats, FilePrefix: "phf-"}
	f.Model = gif.New(gif.Env{
		View: func() gif.View { return f.view }, Changed: func() {},
		Go:   func(work, done func()) { f.pending = append(f.pending, work, done) },
		Save: func(name string, content []byte) { f.saved[name] = string(content) },
		Draw: func(r engine.DrawRequest, done func(engine.Drawing)) {
			f.pending = append(f.pending, func() { done(engine.Drawing{Frame: problem.Frame{Step: r.View.Step}}) })
		},
	})
	return f
}

func (f *fixture) step() {
	next := f.pending[0]
	f.pending = f.pending[1:]
	next()
}

func (f *fixture) settle() {
	for len(f.pending) > 0 {
		f.step()
	}
}

func steps(from, to int) gif.Clip { return gif.Clip{From: from, To: to} }
func beats(from, to int) gif.Clip { return gif.Clip{OfBeats: true, From: from, To: to} }

func TestInALongRangeTheDefaultClipHasTheFrameInSight(t *testing.T) {
	for at, want := range map[int]gif.Clip{500: steps(471, 500), 7: steps(7, 36), 40: beats(40, 69), 990: beats(970, 999)} {
		f := newFixture(500, 999)
		f.view.Step, f.view.Beat, f.view.FollowsBeats = at, at, want.OfBeats
		if got := f.State(); got.Clip != want || got.Invalid.Key != "" {
			t.Errorf("%d gives %+v", at, got)
		}
	}
}

func TestAnInvalidRangeIsExplainedAndNotSaved(t *testing.T) {
	f, words := newFixture(500, 2), solvers.Catalogue("en", os.DirFS("../../page"))
	f.ToggleForm()
	for clip, want := range map[gif.Clip]string{
		steps(0, 200): "That is 201 frames, and the most is 200. Choose a shorter range.",
		steps(5, 4):   "The range ends before it starts.",
		steps(-1, 4):  "Give two numbers from 0 to 500.",
		steps(9, 501): "Give two numbers from 0 to 500.",
		beats(0, 2):   "Give two numbers from 1 to 2.",
	} {
		f.ChooseClip(clip)
		f.Save(&giftest.Encoder{})
		f.settle()
		if got := words.Say(f.State().Invalid); got != want || len(f.saved) > 0 {
			t.Errorf("%v gives %q and %d files", clip, got, len(f.saved))
		}
	}
	f.ChooseClip(steps(1, 200))
	if f.State().Invalid.Key != "" {
		t.Error("the longest clip is refused")
	}
	f.ChooseClip(steps(8, 9))
	f.Save(&giftest.Encoder{})
	f.settle()
	if st := f.State(); f.saved["phf-steps-8-9.gif"] != "8.0 9.0" || st.FormOpen || st.Clip.To != 500 {
		t.Errorf("it saves %v and leaves %+v", f.saved, st)
	}
}

func TestOnlyARetryThatCouldSucceedIsOffered(t *testing.T) {
	for key, offered := range map[string]bool{"animation.notFetched": true, gif.NoEncoder: false} {
		f, encoder := newFixture(1, 0), &giftest.Encoder{LoadFault: text.Fail(key)}
		f.Save(encoder)
		f.settle()
		if st := f.State(); st.Error.Key != key || st.CanRetry != offered || !encoder.Closed || len(f.saved) > 0 {
			t.Errorf("%s gives %+v", key, st)
		}
		f.Save(&giftest.Encoder{})
		f.settle()
		if f.State().Error.Key != "" || f.saved["phf-steps-0-1.gif"] != "0.0 1.0" {
			t.Errorf("a retry saves %v", f.saved)
		}
	}
}

func TestAGIFThatIsEndedAtAnyMomentIsNotSaved(t *testing.T) {
	for key, end := range map[string]func(*gif.Model){"": (*gif.Model).Cancel, "animation.interrupted": (*gif.Model).InputChanged} {
		for moment := range 12 {
			f, encoder := newFixture(2, 0), &giftest.Encoder{}
			f.Save(encoder)
			for range moment {
				f.step()
			}
			end(f.Model)
			f.settle()
			if st := f.State(); len(f.saved) > 0 || !encoder.Closed || st.Error.Key != key || st.Total != 0 {
				t.Errorf("%q at %d gives %+v and %v", key, moment, st, f.saved)
			}
		}
	}
}
