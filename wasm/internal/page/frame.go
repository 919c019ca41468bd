//go:build js

package page

import (
	"strconv"
	"strings"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// Asking the engine for the view's frame, and showing it.

func (s *stage) draw() {
	if !s.live {
		return
	}
	request := engine.DrawRequest{
		View: s.view, Language: s.words.Language(), Legend: s.legendName,
		Width: int(s.size.x / s.scale()), Height: int(s.size.y / s.scale()),
	}
	kept := s.frame.Legend
	ask(s.engine, "draw", engine.Draw, request, func(d engine.Drawing) {
		if d.Legend == request.Legend {
			d.Frame.Legend = kept
		}
		s.legendName = d.Legend
		// Only a move in time is animated; a pan or a resize would flicker.
		toggleAttribute("view", "data-moved", d.Frame.Step != s.frame.Step || request.View.Beat != s.drawnBeat)
		s.frame, s.drawnBeat, s.stale = d.Frame, request.View.Beat, false
		s.showFrame()
		s.showPicture(d.Frame.SVG)
		toggleAttribute("stage", "data-stale", false)
		setData("view", "step", strconv.Itoa(d.Frame.Step))
		// Last, because these measure: the page is then laid out once.
		s.answer.viewer.mark(d.Answer)
		s.input.box.mark(d.Input)
		if s.revealNext {
			s.revealNext = false
			s.reveal()
		}
	})
}

// showPicture keeps the <svg> element for as long as its size stays. The svg
// package has escaped all text.
func (s *stage) showPicture(svg string) {
	opening, shapes, _ := strings.Cut(strings.TrimSuffix(svg, "</svg>"), ">")
	if empty := markup(opening + "></svg>"); s.shapes == nil || filled["view"] != empty {
		fill("view", empty)
		s.shapes = browser.ChildrenOf(browser.Select(byID("view"), "svg"))
	}
	s.shapes.Set(shapes)
}

// scale enlarges the picture on a projector, where more detail would not be
// read, and shrinks it where the screen is too low for any layout.
func (s *stage) scale() float64 {
	const lowestLayout = 380
	width, height := s.size.x, max(1, s.size.y)
	if presenting() && height > lowestLayout {
		return max(1, min(width/1100, height/520))
	}
	return min(1, height/lowestLayout)
}

// showFrame shows all of the frame but its picture.
func (s *stage) showFrame() {
	f := s.frame
	var caption, legend markup
	if f.Caption.Key != "" {
		caption = plain(s.say(f.Caption))
	}
	fill("caption", caption)
	fill("notes", s.paragraphs(f.Notes, "note"))
	for _, item := range f.Legend {
		legend += tag("li", tag("span", markup(item.Swatch), "aria-hidden", "true")+plain(s.say(item.Label)))
	}
	fill("legend", legend)

	if withdraw("beats", f.Beats == 0, "view"); f.Beats > 0 {
		fill("beat-step-name", plain(s.say(f.BeatName)))
	}
	s.showBeat()
	enable("save-svg", f.SVG != "")
	enable("save-png", f.SVG != "")
	s.controls.show(f)
}

func (s *stage) showBeat() {
	wholeStep := s.frame.Beats + 1
	if s.view.Beat > 0 {
		s.beats.show(min(s.view.Beat, s.frame.Beats), wholeStep)
	} else {
		s.beats.show(wholeStep, wholeStep)
	}
}
