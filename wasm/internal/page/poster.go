//go:build js

package page

import (
	"strconv"
	"strings"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/exportframe"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// posterOf says all that goes around a picture of the view in front.
func posterOf(sc scene, drawn session.Picture) exportframe.Poster {
	frame := drawn.Frame
	position := func(name string, at, count int) string {
		return " · " + sc.words.Text("export.position", "name", name, "at", at, "count", count)
	}
	p := exportframe.Poster{
		Picture: frame.SVG, Caption: ui.Capitalised(sc.words, frame.Caption),
		Place: sc.about("name") + " · " + sc.viewTitle(sc.ViewName()) + position(sc.about("step"), frame.Step, sc.Steps()),
	}
	if drawn.Beat > 0 {
		p.Place += position(ui.Capitalised(sc.words, frame.BeatName), drawn.Beat, frame.Beats)
	}
	if listing := sc.ListingOf(drawn); listing.Line > 0 {
		line := strings.Split(listing.Source, "\n")[listing.Line-1]
		p.Code = strconv.Itoa(listing.Line) + " ▸ " + strings.TrimSpace(line)
	}
	for _, note := range frame.Notes {
		if note.Key != "" {
			p.Notes = append(p.Notes, sc.words.Say(note))
		}
	}
	for _, item := range frame.Legend {
		p.Legend = append(p.Legend, exportframe.NewKey(item.Swatch, sc.words.Say(item.Label)))
	}
	return p
}

func textWidth(word string, font exportframe.Font) float64 {
	return browser.TextWidth(word, font.Class, font.Size)
}

// standalone draws a poster in the current theme.
func standalone(layout *exportframe.Layout, p exportframe.Poster) string {
	return exportframe.Bake(layout.Draw(p), browser.StyleAttributes)
}
