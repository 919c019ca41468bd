package page

import (
	"strconv"

	"ringside/solvers/problem"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// The most that a frame can have.
const mostButtons, mostFields = 6, 3

func buttonAt(i int) node { return node("view-button-" + strconv.Itoa(i)) }
func fieldAt(i int) node  { return node("view-field-" + strconv.Itoa(i)) }

// controlsPanel shows a frame's own buttons and fields. They are updated in
// place, so that the one in use keeps the focus from frame to frame.
func controlsPanel(s *session.Session) func(snapshot) {
	var content markup
	for i := range mostFields {
		id := string(fieldAt(i))
		content += ui.Tag("label", ui.Tag("span", "", "id", id+"-name")+
			ui.Tag("input", "", "id", id, "min", "1", "autocomplete", "off", "spellcheck", "false"), "id", id+"-label", "hidden", "")
	}
	for i := range mostButtons {
		content += ui.Button("", "id", string(buttonAt(i)), "hidden", "")
	}
	node("view-controls").Fill(content)

	var frame problem.Frame
	for i := range mostButtons {
		buttonAt(i).OnClick(func() { s.Do(frame.Buttons[i].Action) })
	}
	for i := range mostFields {
		// Text applies as it is typed, and a number once it is whole. A field that
		// is hidden while in use still sends its change.
		fieldAt(i).OnValue("input", func(value string) {
			if i < len(frame.Fields) && frame.Fields[i].Max == 0 {
				s.Do(frame.Fields[i].Action + value)
			}
		})
		fieldAt(i).OnNumber(func(n int) {
			if i < len(frame.Fields) && frame.Fields[i].Max > 0 {
				s.Do(frame.Fields[i].Action + strconv.Itoa(min(max(n, 1), frame.Fields[i].Max)))
			}
		})
	}
	node("zoom-in").OnClick(func() { s.Zoom(0.5) })
	node("zoom-out").OnClick(func() { s.Zoom(2) })
	node("zoom-all").OnClick(s.ZoomOut)

	return func(st snapshot) {
		frame = st.Picture.Value.Frame
		for i := range mostButtons {
			buttonAt(i).ShowOrRefocus(i < len(frame.Buttons), picture)
		}
		for i, button := range frame.Buttons {
			buttonAt(i).SetText(st.words.Say(button.Label))
			buttonAt(i).Allow(button.Action != "")
		}
		for i := range mostFields {
			(fieldAt(i) + "-label").ShowOrRefocus(i < len(frame.Fields), picture)
		}
		for i, field := range frame.Fields {
			showField(st, fieldAt(i), field)
		}
		across := frame.Across
		zooms := across.MinSpan > 0 && across.MinSpan < across.Total
		node("zoom").ShowOrRefocus(zooms, picture)
		node("zoom-in").Allow(across.Span > across.MinSpan)
		node("zoom-out").Allow(across.Span < across.Total)
		node("zoom-all").Allow(across.Span < across.Total)
		picture.Toggle("data-pans", across.Span < across.Total || zooms)
		picture.Toggle("data-scrolls", frame.Down.Span < frame.Down.Total)
	}
}

func showField(st snapshot, input node, field problem.FormField) {
	const longestValue = 5000 // a longer one would make the field slow
	(input + "-name").SetText(st.words.Say(field.Label))
	kind := "text"
	if field.Max > 0 {
		kind = "number"
		input.Set("max", strconv.Itoa(field.Max))
	}
	input.Set("type", kind)
	if len(field.Value) > longestValue {
		field.Value = ""
	}
	if !st.Redrawing { // else the frame may be from before the user's last entry
		input.SuggestValue(field.Value)
	}
}
