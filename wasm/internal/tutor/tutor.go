// Package tutor is an engine that only draws lessons. It has a module of its own,
// since their code and texts would add a tenth to every first visit.
package tutor

import (
	"ringside/solvers"
	"ringside/solvers/lesson"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Tutor holds the input that the page last sent, and the lesson on it.
type Tutor struct {
	source []byte
	// These are nil until a frame needs them.
	input  *solvers.Input
	lesson *lesson.Lesson
	words  *text.Catalogue
}

// Handle answers engine.Put, of the input, and engine.Draw. decode fills in the request.
func (t *Tutor) Handle(name string, decode func(into any)) any {
	if name == engine.Put.Name() {
		var content engine.Content
		decode(&content)
		*t = Tutor{source: content.Data}
		return engine.None{}
	}
	var request engine.DrawRequest
	decode(&request)
	return t.draw(request)
}

// draw gives a zero reply unless the input is sound and its problem has a lesson.
func (t *Tutor) draw(request engine.DrawRequest) engine.Drawing {
	if t.lesson == nil {
		input, fault := solvers.Read(t.source, nil)
		if fault != nil {
			return engine.Drawing{}
		}
		t.input, t.lesson = input, lesson.New(input.Case)
	}
	if t.lesson == nil {
		return engine.Drawing{}
	}
	if t.words == nil || t.words.Language() != request.Language {
		t.words = t.lesson.Catalogue(request.Language)
	}
	frame, listings := t.lesson.Draw(request.View, problem.Screen{Width: request.Width, Height: request.Height, Words: t.words})
	drawing := engine.NewDrawing(t.spoken(frame), t.input, request)
	for _, l := range listings {
		drawing.Listings = append(drawing.Listings, engine.Listing(l))
	}
	return drawing
}

// spoken puts a frame's messages in words, since the page has no lesson's texts.
func (t *Tutor) spoken(frame problem.Frame) problem.Frame {
	say := func(m text.Message) text.Message {
		if m.Key == "" {
			return m
		}
		return text.New("lesson.said", "text", t.words.Say(m))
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
