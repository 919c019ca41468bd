package annex

import (
	"ringside/solvers"
	"ringside/solvers/lesson"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// draw gives a zero reply unless the input is sound and its problem has a lesson.
func (a *Annex) draw(request engine.DrawRequest) engine.Drawing {
	if a.lesson == nil {
		input, fault := solvers.Read(a.source, nil)
		if fault != nil {
			return engine.Drawing{}
		}
		a.input, a.lesson = input, lesson.New(input.Case)
	}
	if a.lesson == nil {
		return engine.Drawing{}
	}
	if a.words == nil || a.words.Language() != request.Language {
		a.words = a.lesson.Catalogue(request.Language)
	}
	frame, listings := a.lesson.Draw(request.View, problem.Screen{Width: request.Width, Height: request.Height, Words: a.words})
	drawing := engine.NewDrawing(a.spoken(frame), a.input, request)
	for _, l := range listings {
		drawing.Listings = append(drawing.Listings, engine.Listing(l))
	}
	return drawing
}

// spoken puts a frame's messages in words, since the page has no lesson's texts.
func (a *Annex) spoken(frame problem.Frame) problem.Frame {
	say := func(m text.Message) text.Message {
		if m.Key == "" {
			return m
		}
		return text.New("lesson.said", "text", a.words.Say(m))
	}
	notes, legend := frame.Notes, frame.Legend
	frame.Caption, frame.BeatName, frame.Notes, frame.Legend = say(frame.Caption), say(frame.BeatName), nil, nil
	for _, note := range notes {
		frame.Notes = append(frame.Notes, say(note))
	}
	for _, item := range legend {
		frame.Legend = append(frame.Legend, problem.LegendItem{Swatch: item.Swatch, Label: say(item.Label)})
	}
	return frame
}
