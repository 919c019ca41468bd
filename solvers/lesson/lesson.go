// Package lesson shows a problem's plain solution at work on a case, beat by beat.
package lesson

import (
	"cmp"
	"embed"

	"ringside/solvers"
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/teach"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

// Lesson is the plain solution's run on one case.
type Lesson struct {
	script teach.Script
	steps  []teach.Step // nil if the case is too large
}

// New runs the plain solution, if the case is small enough. It returns nil if the
// problem has no lesson.
func New(c problem.Case) *Lesson {
	provider, hasLesson := c.(teach.Provider)
	if !hasLesson {
		return nil
	}
	l := &Lesson{script: provider.Script()}
	if l.script.Run != nil {
		l.steps = l.script.Run()
	}
	return l
}

// Catalogue returns the words that the lesson's frames need.
func (l *Lesson) Catalogue(language string) *text.Catalogue {
	return solvers.Catalogue(language, texts, l.script.Texts)
}

// Listing is the plain solution in one language, at one beat.
type Listing struct {
	Extension string // ".cpp" and ".py" are whole programs; ".go" is the algorithm alone
	Source    string
	Line      int // the current line, from 1, or 0 if nothing runs
}

// Draw returns the frame of a view's step and beat, and the listings beside it. If
// the case is too large, the frame has no SVG and no beats, and its caption says why.
func (l *Lesson) Draw(view problem.View, screen problem.Screen) (problem.Frame, []Listing) {
	frame, mark := problem.Frame{Step: view.Step, Caption: l.script.Limit}, ""
	if l.steps != nil {
		frame, mark = l.draw(view, screen)
	}
	var listings []Listing
	for _, listing := range l.script.Listings {
		listings = append(listings, Listing{listing.Extension, listing.Source, listing.Line(mark)})
	}
	return frame, listings
}

func (l *Lesson) draw(view problem.View, screen problem.Screen) (frame problem.Frame, mark string) {
	number := picture.Clamp(view.Step, 0, len(l.steps)-1)
	step := l.steps[number]
	beat := step.Whole
	beat.Mark = cmp.Or(beat.Mark, step.Beats[len(step.Beats)-1].Mark)
	if view.Beat > 0 {
		beat = step.Beats[min(view.Beat, len(step.Beats))-1]
	}
	if least := l.script.LeastWidth; screen.Width < least {
		screen.Width, screen.Height = least, screen.Height*least/max(1, screen.Width)
	}
	c, room := picture.Start(screen)
	beat.Draw(c, room, screen.Words)
	return problem.Frame{
		SVG: c.String(), Step: number, Caption: beat.Caption, Notes: beat.Notes, Legend: beat.Legend,
		Beats: len(step.Beats), BeatName: text.New("lesson.beat"),
	}, beat.Mark
}
