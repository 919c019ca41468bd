package session

import (
	"strings"

	"ringside/solvers/problem"
)

// Press handles a key that no field wanted, and reports whether it is a
// shortcut of the picture. Keys have the names that browsers give them.
func (s *Session) Press(key string, shift bool) (taken bool) {
	if letter := s.state.KeyAnswer(key); letter != "" && s.state.isAsking() && !s.state.Layout.ShowsWorkspace() {
		s.Predict(letter)
		return true
	}
	if typed := strings.ToLower(strings.Replace(key, "Backspace", "\b", 1)); len(typed) == 1 && strings.Contains(s.editKeys(), typed) {
		s.Do(problem.EditAction + typed)
		return true
	}
	switch key {
	case "f", "F":
		s.TogglePresenting()
		return true
	case "Escape":
		s.Share.Close()
		s.Present(false)
		return true
	}
	if back, isBeatKey := beatKeys[key]; isBeatKey && s.state.InLesson() {
		s.StepBeat(back)
		return true
	}
	way, isArrow := arrows[key]
	pans := isArrow && shift
	// A step moves an editor's caret, so it keeps its place among the keys that edit.
	if step := s.stepFor(key); step != nil && !pans && (s.state.Phase == Solved || s.isEditing()) {
		s.afterEdits(step)
		return true
	}
	if s.state.Phase != Solved {
		return false
	}
	switch hasBeats, beats := s.state.Picture.Value.Frame.Beats > 0, s.state.PlaceOn(Beats); {
	case pans:
		s.pan(way)
	case key == " " && s.state.Playing == Beats:
		s.Toggle(Beats)
	case key == " ":
		s.Toggle(Steps)
	case key == "+", key == "=":
		s.Zoom(0.5)
	case key == "-":
		s.Zoom(2)
	case hasBeats && key == ",":
		s.JumpBy(Beats, -1)
	case hasBeats && key == "." && beats.At == beats.Last:
		s.Jump(Beats, beats.First)
	case hasBeats && key == ".":
		s.JumpBy(Beats, 1)
	case hasBeats && (key == "m" || key == "M"):
		s.Toggle(Beats)
	default:
		return false
	}
	return true
}

// stepFor returns the move through the steps that a key stands for, or nil.
// A presenter's clicker sends Page Up and Page Down.
func (s *Session) stepFor(key string) func() {
	switch key {
	case "ArrowLeft", "PageUp":
		return func() { s.JumpBy(Steps, -1) }
	case "ArrowRight", "PageDown":
		return func() { s.JumpBy(Steps, 1) }
	case "Home", "End":
		return func() { s.JumpToEnd(Steps, key == "End") }
	}
	return nil
}

// In a lesson these go from beat to beat, across the steps. True leads back.
var beatKeys = map[string]bool{",": true, "PageUp": true, ".": false, "PageDown": false}

type direction struct{ right, down int }

var arrows = map[string]direction{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}}
