//go:build js

package page

import (
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// animationPanel saves a range of steps or beats as a GIF.
func animationPanel(s *session.Session) func(scene) {
	const button, opener, panel node = "save-animation", "animation-open", "animation"
	const from, to node = "animation-from", "animation-to"
	var shown scene
	save := func() { s.SaveAnimation(&film{began: shown}) }
	button.OnClick(save)
	node("animation-retry").OnClick(save)
	node("animation-form").On("submit", func(e event) {
		e.PreventDefault()
		save()
	})
	opener.OnClick(s.ToggleClipForm)
	node("animation-cancel").OnClick(s.CancelAnimation)
	node("animation-close").OnClick(s.CloseAnimation)
	node("saving").On("keydown", func(e event) {
		if e.Get("key").String() == "Escape" && !panel.Element().Get("hidden").Bool() {
			e.PreventDefault()
			s.CloseAnimation()
		}
	})
	node("animation-steps").OnClick(func() { s.ChooseClipTrack(session.Steps) })
	node("animation-beats").OnClick(func() { s.ChooseClipTrack(session.Beats) })

	// written is what the fields hold, so that rendering never disturbs what is being typed.
	var written session.Clip
	for _, field := range []node{from, to} {
		field.On("input", func(event) {
			written.From, written.To = positionIn(from), positionIn(to)
			s.ChooseClip(written)
		})
	}
	return func(sc scene) {
		shown = sc
		a, busy := sc.Animation, sc.Animation.Total > 0
		button.Enable(sc.CanAnimate())
		opener.Enable(sc.CanAnimate())
		opener.Set("aria-expanded", strconv.FormatBool(a.Choosing))
		node("animation-form").ShowOrPass(a.Choosing && !busy, button)
		node("animation-busy").ShowOrPass(busy, button)
		node("animation-retry").ShowOrPass(sc.CanRetryAnimation(), button)
		panel.ShowOrPass(a.Choosing || busy || a.Trouble.Key != "", button)
		node("animation-trouble").Fill(sc.sentence(a.Trouble))
		node("animation-progress").Set("max", strconv.Itoa(max(a.Total, 1)))
		node("animation-progress").Set("value", strconv.Itoa(a.Done))
		var activity markup
		if busy {
			activity = sc.plain("animation.making", "count", a.Total/2)
		}
		node("animation-activity").Fill(activity)
		if !a.Choosing {
			written = session.Clip{}
			return
		}
		if ui.Changed(&written, a.Clip) {
			from.SetValue(strconv.Itoa(a.Clip.From))
			to.SetValue(strconv.Itoa(a.Clip.To))
		}
		showClip(sc)
	}
}

// positionIn takes an empty field for a position that no track has.
func positionIn(field node) int {
	if position, given := field.Number(); given {
		return position
	}
	return -1
}

func showClip(sc scene) {
	a, frame := sc.Animation, sc.Picture.Value.Frame
	node("animation-steps").Element().Set("checked", a.Clip.Track == session.Steps)
	node("animation-beats").Element().Set("checked", a.Clip.Track == session.Beats)
	node("animation-tracks").ShowOrPass(frame.Beats > 0, "animation-from")
	size, class := text.New("animation.frames", "count", a.Clip.Frames(), "most", session.MostFrames), "hint"
	if a.Flaw.Key != "" {
		size, class = a.Flaw, "hint error"
	}
	node("animation-size").Fill(sc.sentence(size))
	node("animation-size").Set("class", class)
	node("animation-save").Allow(a.Flaw.Key == "")
}
