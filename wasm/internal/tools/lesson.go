package tools

import (
	"ringside/solvers"
	"ringside/solvers/lesson"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/rpc"
)

// A lessonDrawer holds the input that the page last sent, and the lesson on it.
type lessonDrawer struct {
	source []byte
	// These are nil until a frame needs them.
	input  *solvers.Input
	lesson *lesson.Lesson
	words  *text.Catalogue
}

// put takes the input. The page sends no other document here.
func (d *lessonDrawer) put(content engine.Content) rpc.None {
	*d = lessonDrawer{source: content.Data}
	return rpc.None{}
}

// draw gives a zero reply unless the input is sound and its problem has a lesson.
func (d *lessonDrawer) draw(request engine.DrawRequest) engine.Drawing {
	if d.lesson == nil {
		input, fault := solvers.Read(d.source, nil)
		if fault != nil {
			return engine.Drawing{}
		}
		d.input, d.lesson = input, lesson.New(input.Case)
	}
	if d.lesson == nil {
		return engine.Drawing{}
	}
	if d.words == nil || d.words.Language() != request.Language {
		d.words = d.lesson.Catalogue(request.Language)
	}
	frame, listings := d.lesson.Draw(request.View, problem.Screen{Width: request.Width, Height: request.Height, Words: d.words})
	drawing := engine.NewDrawing(d.translate(frame), d.input, request)
	for _, l := range listings {
		drawing.Listings = append(drawing.Listings, engine.Listing(l))
	}
	return drawing
}

// translate puts a frame's messages in words, since the page has no lesson's texts.
func (d *lessonDrawer) translate(frame problem.Frame) problem.Frame {
	say := func(m text.Message) text.Message {
		if m.Key == "" {
			return m
		}
		return text.New("lesson.said", "text", d.words.Say(m))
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
