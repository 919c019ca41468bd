//go:build !js

package session

import (
	"maps"
	"slices"
	"testing"

	"ringside/solvers/problem"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/session/gif/giftest"
)

func (b *tab) animates(name, frames string) *giftest.Encoder {
	b.t.Helper()
	b.settle()
	encoder := &giftest.Encoder{}
	b.GIF.Save(encoder)
	b.settle()
	if got := string(b.saved[name]); got != frames || !encoder.Closed || b.shown.GIF.Total != 0 {
		b.t.Fatalf("%s holds %q, want %q; the files are %q", name, got, frames, slices.Collect(maps.Keys(b.saved)))
	}
	return encoder
}

func TestOneClickSavesTheTrackThatIsFollowed(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, phfSample)
	encoder := b.animates("phf-tournament-steps-0-3.gif", "0.0 1.0 2.0 3.0")
	b.is("each frame has its own caption and its legend", english.Say(encoder.Pictures[1].Frame.Caption) != english.Say(encoder.Pictures[2].Frame.Caption) &&
		len(encoder.Pictures[3].Frame.Legend) > 0)
	b.is("a picture is named by its step", b.shown.PictureName() == "phf-tournament-3")

	b.Jump(Beats, 2)
	b.animates("phf-tournament-3-beats-1-4.gif", "3.1 3.2 3.3 3.4")
	b.is("the view stays, and is named by its beat", b.shown.PictureName() == "phf-tournament-3-beat-2")

	b.choose("rps")
	b.ChooseLessonSample(0)
	b.settle()
	b.Jump(Steps, 1)
	b.settle()
	beats := b.shown.Picture.Value.Frame.Beats
	b.is("a lesson offers the step's beats", beats > 1 && b.shown.GIF.Clip == gif.Clip{OfBeats: true, From: 1, To: beats})
	b.GIF.ToggleForm()
	b.GIF.ChooseClip(gif.Clip{OfBeats: true, From: 1, To: 2})
	b.animates("rps-lesson-1-beats-1-2.gif", "1.1 1.2")
}

func TestPracticeSavesNoStepThatIsYetToBePredicted(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, phfSample)
	b.Practise(true)
	b.Skip()
	b.Skip()
	b.animates("phf-tournament-steps-0-1.gif", "0.0 1.0")
}

// Each interruption is tried at every moment of the making.
func TestWhateverHappensMeanwhileTheGIFIsRightOrNotSaved(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt   func(*tab)
		gif, reason string
	}{
		"cancel":    {func(b *tab) { b.GIF.Cancel() }, "", ""},
		"close":     {func(b *tab) { b.GIF.Close() }, "", ""},
		"new input": {func(b *tab) { b.Put(in, []byte(w1)) }, "", "animation.interrupted"},
		"new click": {func(b *tab) { b.GIF.Save(&giftest.Encoder{}) }, "0.0 1.0 2.0 3.0", ""},
		"new step":  {func(b *tab) { b.Jump(Steps, 1) }, "0.0 1.0 2.0 3.0", ""},
		"new view":  {func(b *tab) { b.ChooseView("tree") }, "0.0 1.0 2.0 3.0", ""},
	} {
		for moment := 0; ; moment++ {
			b, encoder, done := newBrowser(t).visit(""), &giftest.Encoder{}, 0
			b.GIF.Save(encoder)
			for i := 0; i < moment && !encoder.Closed; i++ {
				b.take(0).run()
				b.is("progress only grows", encoder.Closed || b.shown.GIF.Done >= done)
				done = max(done, b.shown.GIF.Done)
			}
			if encoder.Closed {
				b.is("progress reaches its total", done == 8)
				break
			}
			c.interrupt(b)
			b.settle()
			file, a := string(b.saved["phf-tournament-steps-0-3.gif"]), b.shown.GIF
			if file != c.gif || a.Error.Key != c.reason || a.Total != 0 || !encoder.Closed || b.shown.Redrawing {
				t.Fatalf("%s at %d gives %q and %+v; closed %v, redrawing %v", name, moment, file, a, encoder.Closed, b.shown.Redrawing)
			}
		}
	}
}

func TestACrashOfTheLessonWorkerEndsALessonsGIF(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.ChooseLessonSample(0)
	b.settle()
	b.GIF.Save(&giftest.Encoder{})
	b.settle("draw")
	b.take(0).crash()
	b.is("it says so", b.shown.View.Name == problem.LessonView && b.shown.GIF.Error.Key == "animation.failed" && b.shown.GIF.Total == 0)
}
