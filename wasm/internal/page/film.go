//go:build js

package page

import (
	"math"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/exportframe"
	"ringside/wasm/internal/session"
)

// film is a session.Film of the view, and in the language, that the page had when it began.
type film struct {
	began   scene
	gif     browser.GIF
	posters []exportframe.Poster
	layout  *exportframe.Layout
}

func (f *film) Load() *text.Fault {
	script, err := browser.LazyScript("gif")
	if err == browser.ErrNotBuilt {
		return text.Fail(session.NoEncoder)
	}
	if err != nil || f.gif.Start(script) != nil {
		return text.Fail("animation.notFetched")
	}
	return nil
}

func (f *film) Plan(pictures []session.Picture) {
	for _, drawn := range pictures {
		f.posters = append(f.posters, posterOf(f.began, drawn))
	}
	f.layout = exportframe.NewLayout(textWidth, f.posters...)
}

func (f *film) Add(index int) *text.Fault {
	const usualWidth, restAtEnd = 1200, 2000
	p, scale := f.posters[index], min(max(usualWidth/f.layout.Width, 1), 2)
	delay := p.ReadingTime()
	if index == len(f.posters)-1 {
		delay += restAtEnd
	}
	return filmFault(f.gif.Add(standalone(f.layout, p), math.Round(scale*f.layout.Width), math.Round(scale*f.layout.Height), delay))
}

func (f *film) Finish() ([]byte, *text.Fault) {
	gif, err := f.gif.Finish()
	return gif, filmFault(err)
}

func (f *film) Close() { f.gif.Close() }

func filmFault(err error) *text.Fault {
	if err != nil {
		return text.Fail("animation.failed")
	}
	return nil
}
