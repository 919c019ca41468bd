//go:build js

package page

import (
	"errors"
	"math"

	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/exportframe"
	"ringside/wasm/internal/session/gif"
)

// gifEncoder is a gif.Encoder of the view, and in the language, that the page had when it began.
type gifEncoder struct {
	began   snapshot
	worker  *browser.GIFEncoder
	figures []exportframe.Figure
	layout  *exportframe.Layout
}

func (e *gifEncoder) Load() *text.Fault {
	err := e.worker.Start()
	switch {
	case errors.Is(err, asset.ErrNotBuilt), errors.Is(err, asset.ErrNotInOneFile):
		return text.Fail(gif.NoEncoder)
	case errors.Is(err, asset.ErrOutdated):
		return &text.Fault{Cause: asset.Explain(err)}
	case err != nil:
		return text.Fail("animation.notFetched")
	}
	return nil
}

func (e *gifEncoder) Plan(pictures []gif.Picture) {
	for _, drawn := range pictures {
		e.figures = append(e.figures, figureOf(e.began, drawn))
	}
	e.layout = exportframe.NewLayout(textWidth, e.figures...)
}

func (e *gifEncoder) Add(index int) *text.Fault {
	const usualWidth, pauseAtEnd = 1200, 2000
	p, scale := e.figures[index], min(max(usualWidth/e.layout.Width, 1), 2)
	delay := p.ReadingTime()
	if index == len(e.figures)-1 {
		delay += pauseAtEnd
	}
	return encoderFault(e.worker.Add(standalone(e.layout, p), math.Round(scale*e.layout.Width), math.Round(scale*e.layout.Height), delay))
}

func (e *gifEncoder) Finish() ([]byte, *text.Fault) {
	file, err := e.worker.Finish()
	return file, encoderFault(err)
}

func (e *gifEncoder) Close() { e.worker.Close() }

func encoderFault(err error) *text.Fault {
	if err != nil {
		return text.Fail("animation.failed")
	}
	return nil
}
