package problem

import (
	"strconv"
	"strings"

	"ringside/solvers/text"
)

// View is all that a viewer has chosen. Links store it, so the meaning of a
// field never changes. The zero of each field is its default.
type View struct {
	Name string // one of Problem.Views, or LessonView
	Step int
	// Beat is a moment inside the step, from 1; 0 shows the whole step.
	Beat int
	// X and Y are the first column and row in sight, from 1; 0 follows the step.
	X, Y int
	// Span is the count of columns in sight; 0 lets the picture choose.
	Span int
	// Focus is the item selected in this step, and Root the subtree that is open in all steps.
	// Each picture numbers its own items, from 1.
	Focus, Root int
	// Attempt is the viewer's own piece of output, to show beside the right one.
	Attempt string
}

// LessonView names the view that package lesson draws, and no Scene.
const LessonView = "lesson"

// Apply returns the view after an action: assignments such as "x:0;focus:12",
// taken from left to right. A new step or beat brings the window back to it.
// "attempt:" takes all that follows it.
func (v View) Apply(action string) View {
	for action != "" {
		name, rest, _ := strings.Cut(action, ":")
		if name == "attempt" {
			v.Attempt = rest
			break
		}
		var value string
		value, action, _ = strings.Cut(rest, ";")
		parsed, _ := strconv.ParseInt(value, 10, 32) // saturates, so that a link can hold it
		n := int(parsed)
		switch name {
		case "view":
			v = View{Name: value, Step: v.Step, Attempt: v.Attempt}
		case "step":
			v.Step, v.Beat, v.X, v.Y, v.Focus = n, 0, 0, 0, 0
		case "beat":
			v.Beat, v.X = n, 0
		case "x":
			v.X = n
		case "y":
			v.Y = n
		case "span":
			v.Span = n
		case "focus":
			v.Focus = n
		case "root":
			v.Root = n
		}
	}
	return v
}

// Action writes one assignment for Apply.
func Action(name string, value int) string { return name + ":" + strconv.Itoa(value) }

// EditAction starts an action that changes the input instead of the view.
// The rest of it goes to EditableScene.EditAt, or else to Scene.Edit.
const EditAction = "edit:"

// Screen is where a frame will be shown.
type Screen struct {
	Width, Height int // in CSS pixels
	Words         *text.Catalogue
	// Guessing is set for a viewer who has yet to predict the later steps. A frame
	// then shows nothing of their answers, and offers no edits.
	Guessing bool
}

// Frame is one picture with all that goes around it.
type Frame struct {
	// SVG is one <svg> element of at most MaxElements elements. A click on one
	// that has a data-do attribute carries out that action.
	SVG     string
	Step    int            // the step drawn
	Caption text.Message   // one sentence on the step or the beat
	Notes   []text.Message // further remarks, if any
	Legend  []LegendItem   // at least one
	// MayHaveNotes asks for room for notes at every step, so that the picture keeps its size.
	MayHaveNotes bool

	// Beats is the count of moments in the step, or 0, and BeatName names one.
	Beats    int
	BeatName text.Message

	Across, Down Axis
	// Buttons and Fields let a keyboard do all that a click in the SVG does.
	// The page has room for six buttons and three fields.
	Buttons []Button
	Fields  []FormField
	// Keys lists the characters that, typed on the picture, are edit commands.
	// '\b' stands for Backspace.
	Keys string
}

// MaxElements bounds the elements of a frame's SVG, whatever the input's size.
const MaxElements = 3000

// LegendItem explains one mark. Swatch is a small <svg> element. A Label may end
// with what to do with the mark, in parentheses, which a saved picture leaves out.
type LegendItem struct {
	Swatch string
	Label  text.Message
}

// Axis is a window of Span items from First, counted from 1, out of Total.
// It covers Length pixels from Start. The zero Axis cannot be panned.
type Axis struct {
	First, Span, Total int
	Start, Length      int
	// MinSpan is the closest zoom, or 0 if the axis does not zoom.
	MinSpan int
	// Subject is the item that the window follows unless it is panned, from 1.
	Subject int
	// Bar is the scroll bar's track. It is zero if the picture has none.
	Bar Area
}

// Area is a rectangle of the picture, in pixels.
type Area struct{ X, Y, Width, Height int }

// Button offers an action. It is disabled while Action is empty.
type Button struct {
	Label  text.Message
	Action string
}

// A FormField asks for a value, and carries out Action with the value appended.
// It takes a number from 1 to Max or, if Max is 0, text.
type FormField struct {
	Label  text.Message
	Action string
	Value  string
	Max    int
}
