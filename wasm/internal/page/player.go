package page

import (
	"strconv"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// playerPanel has the controls of the steps and of the beats, and the caption
// that follows them.
func playerPanel(s *session.Session) func(snapshot) {
	const caption node = "caption"
	var dragging, muted bool
	var written markup
	// A screen reader is not given the captions that come faster than speech, only the last.
	announce := func() {
		muted = false
		caption.Set("aria-live", "polite")
		caption.Refill(written)
	}
	var redrawing bool
	tracks := []track{{session.Steps, ""}, {session.Beats, "beat-"}}
	for _, t := range tracks {
		t.wire(s)
		(t.prefix + "step").On("input", func(event) {
			position, _ := (t.prefix + "step").Number()
			dragging = true
			s.Jump(t.track, position)
		})
		(t.prefix + "step").On("change", func(event) {
			dragging = false
			if muted && !redrawing {
				announce()
			}
		})
	}
	node("speed").OnValue("change", func(speed string) { s.SetSpeed(browser.ParseNumber(speed)) })
	node("undo-edit").OnClick(s.Undo)

	var usable bool
	return func(st snapshot) {
		frame := st.Picture.Value.Frame
		written, redrawing = st.sentence(frame.Caption), st.Redrawing
		if dragging || st.Playing != session.NoTrack {
			muted = true
			caption.Set("aria-live", "off")
		} else if muted && !redrawing {
			announce()
		}
		caption.Fill(written)
		node("story").Toggle("data-empty", written == "")

		if ui.Changed(&usable, st.Phase == session.Solved || frame.SVG != "") && !usable && node("transport").HasFocus() {
			picture.FocusInPlace()
		}
		node("transport").Enable(usable)
		node("undo-edit").ShowOrRefocus(st.CanUndoEdit, picture)
		node("beats").ShowOrRefocus(frame.Beats > 0, picture)
		node("step-name").SetText(st.about("step"))
		node("beat-step-name").Fill(st.sentence(frame.BeatName))
		node("wrong-marks").Fill(wrongMarks(st))
		for _, t := range tracks {
			t.show(st)
		}
	}
}

// wrongMarks draws the wrong steps, to lie under the slider.
func wrongMarks(st snapshot) markup {
	if !st.Check.Current || len(st.Check.Value.Runs) == 0 {
		return ""
	}
	var path []byte
	last := st.PlaceOn(session.Steps).Last // in practice, the slider ends early
	for _, run := range st.Check.Value.Runs {
		if run.From <= last {
			path = append(path, "M"+strconv.Itoa(run.From)+" 0H"+strconv.Itoa(min(run.To-1, last))+".001"...)
		}
	}
	return ui.Tag("svg", ui.Tag("path", "", "d", string(path)), "viewBox", "0 -1 "+strconv.Itoa(max(1, last))+" 2", "preserveAspectRatio", "none")
}

// A track's elements have ids that start with its prefix.
type track struct {
	track  session.Track
	prefix node
}

func (t track) wire(s *session.Session) {
	(t.prefix + "first").OnClick(func() { s.JumpToEnd(t.track, false) })
	(t.prefix + "previous").OnClick(func() { s.JumpBy(t.track, -1) })
	(t.prefix + "play").OnClick(func() { s.Toggle(t.track) })
	(t.prefix + "next").OnClick(func() { s.JumpBy(t.track, 1) })
	(t.prefix + "last").OnClick(func() { s.JumpToEnd(t.track, true) })
	field := t.prefix + "go-to-step"
	field.OnNumber(func(position int) { s.Jump(t.track, position) })
	field.On("blur", func(event) { s.Rerender() })
}

func (t track) show(st snapshot) {
	place := st.PlaceOn(t.track)
	shown, total := strconv.Itoa(place.At), place.Last-place.First
	if place.At > total { // the whole step
		shown = ""
	}
	(t.prefix + "step").Set("max", strconv.Itoa(place.Last))
	(t.prefix + "step").SetValue(strconv.Itoa(place.At))
	(t.prefix + "go-to-step").Set("max", strconv.Itoa(total))
	(t.prefix + "go-to-step").SuggestValue(shown)
	(t.prefix + "step-count").Fill(st.plain("player.of", "count", total))
	(t.prefix + "first").Allow(place.At > place.First)
	(t.prefix + "previous").Allow(place.At > place.First)
	(t.prefix + "next").Allow(place.At < place.Last)
	(t.prefix + "last").Allow(place.At < place.Last)

	key, button := "player.play", t.prefix+"play"
	if st.Playing == t.track {
		key = "player.pause"
	} else if t.track == session.Beats {
		key = "player.playBeats"
	}
	button.Toggle("data-playing", st.Playing == t.track)
	button.Set("aria-label", st.words.Text(key))
	button.Set("title", st.words.Text(key))
}
