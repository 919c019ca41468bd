//go:build !js

package session

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// fakeFilm's GIF lists the step and the beat of each frame.
type fakeFilm struct {
	pictures  []Picture
	gif       []string
	loadFault *text.Fault
	closed    bool
}

func (f *fakeFilm) Load() *text.Fault       { return f.loadFault }
func (f *fakeFilm) Plan(pictures []Picture) { f.pictures = pictures }
func (f *fakeFilm) Close()                  { f.closed = true }

func (f *fakeFilm) Add(index int) *text.Fault {
	f.gif = append(f.gif, strconv.Itoa(f.pictures[index].Frame.Step)+"."+strconv.Itoa(f.pictures[index].Beat))
	return nil
}

func (f *fakeFilm) Finish() ([]byte, *text.Fault) { return []byte(strings.Join(f.gif, " ")), nil }

func (b *tab) animates(name, frames string) *fakeFilm {
	b.t.Helper()
	b.settle()
	film := &fakeFilm{}
	b.SaveAnimation(film)
	b.settle()
	if got := string(b.saved[name]); got != frames || !film.closed || b.shown.Animation.Total != 0 {
		b.t.Fatalf("%s holds %q, want %q; the files are %q", name, got, frames, slices.Collect(maps.Keys(b.saved)))
	}
	return film
}

func longPHF(players, changes int) string {
	return strconv.Itoa(players) + " " + strconv.Itoa(changes) + "\n" + strings.Repeat("P", players) + "\n" + strings.Repeat("1 H\n", changes)
}

func TestOneClickSavesTheTrackThatIsFollowed(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, phfSample)
	film := b.animates("phf-tournament-steps-0-3.gif", "0.0 1.0 2.0 3.0")
	b.is("each frame has its own caption and its legend", english.Say(film.pictures[1].Frame.Caption) != english.Say(film.pictures[2].Frame.Caption) &&
		len(film.pictures[3].Frame.Legend) > 0)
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
	b.is("a lesson offers the step's beats", beats > 1 && b.shown.Animation.Clip == Clip{Beats, 1, beats})
	b.ToggleClipForm()
	b.ChooseClip(Clip{Beats, 1, 2})
	b.animates("rps-lesson-1-beats-1-2.gif", "1.1 1.2")
}

func TestOnALongTrackTheUsualClipHasTheFrameInSight(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, longPHF(1000, 500))
	for _, c := range []struct {
		track Track
		at    int
		want  Clip
	}{{Steps, 500, Clip{Steps, 471, 500}}, {Steps, 7, Clip{Steps, 7, 36}}, {Beats, 40, Clip{Beats, 40, 69}}, {Beats, 990, Clip{Beats, 970, 999}}} {
		b.Jump(c.track, c.at)
		b.settle()
		if got := b.shown.Animation; got.Clip != c.want || got.Flaw.Key != "" {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestAFlawedRangeIsExplainedAndNotSaved(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, longPHF(3, 500))
	b.ToggleClipForm()
	for clip, want := range map[Clip]string{
		{Steps, 0, 200}: "That is 201 frames, and the most is 200. Choose a shorter range.",
		{Steps, 5, 4}:   "The range ends before it starts.",
		{Steps, -1, 4}:  "Give two numbers from 0 to 500.",
		{Steps, 9, 501}: "Give two numbers from 0 to 500.",
		{Beats, 0, 2}:   "Give two numbers from 1 to 2.",
	} {
		b.ChooseClip(clip)
		b.SaveAnimation(&fakeFilm{})
		b.settle()
		if got := pageWords.Say(b.shown.Animation.Flaw); got != want || len(b.saved) > 0 {
			t.Errorf("%v gives %q and %d files", clip, got, len(b.saved))
		}
	}
	b.ChooseClip(Clip{Steps, 1, 200})
	b.is("the most is allowed", b.shown.Animation.Flaw.Key == "")
	b.ChooseClip(Clip{Steps, 8, 9})
	b.animates("phf-tournament-steps-8-9.gif", "8.0 9.0")
	b.is("the form closes, and the range is forgotten", !b.shown.Animation.Choosing && b.shown.Animation.Clip.To == 500)
}

func TestPracticeSavesNoStepThatIsYetToBePredicted(t *testing.T) {
	b := newWorld(t).visit("")
	b.fill(in, phfSample)
	b.Practise(true)
	b.Skip()
	b.Skip()
	b.animates("phf-tournament-steps-0-1.gif", "0.0 1.0")
}

func TestAFailedFetchCanBeTriedAgain(t *testing.T) {
	b := newWorld(t).visit("")
	film := &fakeFilm{loadFault: text.Fail("animation.notFetched")}
	b.SaveAnimation(film)
	b.settle()
	b.is("it says so", b.shown.Animation.Trouble.Key == "animation.notFetched" && film.closed && len(b.saved) == 0)
	b.animates("phf-tournament-steps-0-3.gif", "0.0 1.0 2.0 3.0")
	b.is("the trouble is gone", b.shown.Animation.Trouble.Key == "")
}

func TestOnlyATryThatCouldSucceedIsOffered(t *testing.T) {
	for trouble, offered := range map[string]bool{"animation.notFetched": true, NoEncoder: false} {
		b := newWorld(t).visit("")
		b.SaveAnimation(&fakeFilm{loadFault: text.Fail(trouble)})
		b.settle()
		b.is(trouble, b.shown.Animation.Trouble.Key == trouble && b.shown.CanRetryAnimation() == offered)
	}
}

// Each interruption is tried at every moment of the making.
func TestWhateverHappensMeanwhileTheGIFIsRightOrNotSaved(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt    func(*tab)
		gif, trouble string
	}{
		"cancel":    {func(b *tab) { b.CancelAnimation() }, "", ""},
		"close":     {func(b *tab) { b.CloseAnimation() }, "", ""},
		"new input": {func(b *tab) { b.Put(in, []byte(w1)) }, "", "animation.interrupted"},
		"new click": {func(b *tab) { b.SaveAnimation(&fakeFilm{}) }, "0.0 1.0 2.0 3.0", ""},
		"new step":  {func(b *tab) { b.Jump(Steps, 1) }, "0.0 1.0 2.0 3.0", ""},
		"new view":  {func(b *tab) { b.ChooseView("tree") }, "0.0 1.0 2.0 3.0", ""},
	} {
		for moment := 0; ; moment++ {
			b, film, done := newWorld(t).visit(""), &fakeFilm{}, 0
			b.SaveAnimation(film)
			for i := 0; i < moment && !film.closed; i++ {
				b.take(0).run()
				b.is("progress only grows", film.closed || b.shown.Animation.Done >= done)
				done = max(done, b.shown.Animation.Done)
			}
			if film.closed {
				b.is("progress reaches its total", done == 8)
				break
			}
			c.interrupt(b)
			b.settle()
			gif, a := string(b.saved["phf-tournament-steps-0-3.gif"]), b.shown.Animation
			if gif != c.gif || a.Trouble.Key != c.trouble || a.Total != 0 || !film.closed || b.shown.Redrawing {
				t.Fatalf("%s at %d gives %q and %+v; closed %v, redrawing %v", name, moment, gif, a, film.closed, b.shown.Redrawing)
			}
		}
	}
}

func TestACrashOfTheTutorEndsALessonsGIF(t *testing.T) {
	b := newWorld(t).visit("#rps")
	b.ChooseLessonSample(0)
	b.settle()
	b.SaveAnimation(&fakeFilm{})
	b.settle("draw")
	b.take(0).crash()
	b.is("it says so", b.shown.View.Name == problem.LessonView && b.shown.Animation.Trouble.Key == "animation.failed" && b.shown.Animation.Total == 0)
}
