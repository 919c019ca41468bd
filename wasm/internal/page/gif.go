//go:build js

package page

import (
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/ui"
)

// gifPanel saves a range of steps or beats as a GIF.
func gifPanel(s *session.Session) func(snapshot) {
	const button, opener, panel node = "save-animation", "animation-open", "animation"
	const from, to node = "animation-from", "animation-to"
	var shown snapshot
	save := func() { s.GIF.Save(&gifEncoder{began: shown, worker: browser.NewGIFEncoder()}) }
	button.OnClick(save)
	node("animation-retry").OnClick(save)
	node("animation-form").On("submit", func(e event) {
		e.PreventDefault()
		save()
	})
	opener.OnClick(s.GIF.ToggleForm)
	node("animation-cancel").OnClick(s.GIF.Cancel)
	node("animation-close").OnClick(s.GIF.Close)
	node("saving").On("keydown", func(e event) {
		if e.Get("key").String() == "Escape" && !panel.Element().Get("hidden").Bool() {
			e.PreventDefault()
			s.GIF.Close()
		}
	})
	node("animation-steps").OnClick(func() { s.GIF.ChooseDefault(false) })
	node("animation-beats").OnClick(func() { s.GIF.ChooseDefault(true) })

	// written is what the fields hold, so that rendering never disturbs what is being typed.
	var written gif.Clip
	for _, field := range []node{from, to} {
		field.On("input", func(event) {
			written.From, written.To = positionIn(from), positionIn(to)
			s.GIF.ChooseClip(written)
		})
	}
	return func(st snapshot) {
		shown = st
		a, busy := st.GIF, st.GIF.Total > 0
		button.Enable(a.Enabled)
		opener.Enable(a.Enabled)
		opener.Set("aria-expanded", strconv.FormatBool(a.FormOpen))
		node("animation-form").ShowOrRefocus(a.FormOpen && !busy, button)
		node("animation-busy").ShowOrRefocus(busy, button)
		node("animation-retry").ShowOrRefocus(a.CanRetry, button)
		panel.ShowOrRefocus(a.FormOpen || busy || a.Error.Key != "", button)
		node("animation-trouble").Fill(st.sentence(a.Error))
		node("animation-progress").Set("max", strconv.Itoa(max(a.Total, 1)))
		node("animation-progress").Set("value", strconv.Itoa(a.Done))
		var activity markup
		if busy {
			activity = st.plain("animation.making", "count", a.Total/2)
		}
		node("animation-activity").Fill(activity)
		if !a.FormOpen {
			written = gif.Clip{}
			return
		}
		if ui.Changed(&written, a.Clip) {
			from.SetValue(strconv.Itoa(a.Clip.From))
			to.SetValue(strconv.Itoa(a.Clip.To))
		}
		showClip(st)
	}
}

// positionIn gives an invalid position for an empty field.
func positionIn(field node) int {
	if position, given := field.Number(); given {
		return position
	}
	return -1
}

func showClip(st snapshot) {
	a, frame := st.GIF, st.Picture.Value.Frame
	node("animation-steps").Element().Set("checked", !a.Clip.OfBeats)
	node("animation-beats").Element().Set("checked", a.Clip.OfBeats)
	node("animation-tracks").ShowOrRefocus(frame.Beats > 0, "animation-from")
	size, class := text.New("animation.frames", "count", a.Clip.Frames(), "most", gif.MostFrames), "hint"
	if a.Invalid.Key != "" {
		size, class = a.Invalid, "hint error"
	}
	node("animation-size").Fill(st.sentence(size))
	node("animation-size").Set("class", class)
	node("animation-save").Allow(a.Invalid.Key == "")
}
