//go:build js

package page

import (
	"strconv"
	"strings"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/exportframe"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/ui"
)

// figureOf collects the texts that go around a picture of the view in front.
func figureOf(st snapshot, drawn gif.Picture) exportframe.Figure {
	frame := drawn.Frame
	position := func(name string, at, count int) string {
		return " · " + st.words.Text("export.position", "name", name, "at", at, "count", count)
	}
	p := exportframe.Figure{
		Picture: frame.SVG, Caption: ui.Capitalised(st.words, frame.Caption),
		Place: st.about("name") + " · " + st.viewTitle(st.ViewName()) + position(st.about("step"), frame.Step, st.Steps()),
	}
	if drawn.Beat > 0 {
		p.Place += position(ui.Capitalised(st.words, frame.BeatName), drawn.Beat, frame.Beats)
	}
	if listing := st.ListingOf(drawn.Drawing); listing.Line > 0 {
		line := strings.Split(listing.Source, "\n")[listing.Line-1]
		p.Code = strconv.Itoa(listing.Line) + " ▸ " + strings.TrimSpace(line)
	}
	for _, note := range frame.Notes {
		if note.Key != "" {
			p.Notes = append(p.Notes, st.words.Say(note))
		}
	}
	for _, item := range frame.Legend {
		p.Legend = append(p.Legend, exportframe.NewLegendItem(item.Swatch, st.words.Say(item.Label)))
	}
	return p
}

func textWidth(word string, font exportframe.Font) float64 {
	return browser.TextWidth(word, font.Class, font.Size)
}

// standalone draws a figure in the current theme.
func standalone(layout *exportframe.Layout, p exportframe.Figure) string {
	return exportframe.InlineStyles(layout.Draw(p), browser.StyleAttributes)
}
