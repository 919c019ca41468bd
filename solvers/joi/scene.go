package joi

import (
	"slices"
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

type scene struct {
	in     *input
	answer []byte
	screen []byte // the screen after len(screen) keys
}

func (in *input) Scene(answer []byte) problem.Scene { return &scene{in: in, answer: answer} }

func (s *scene) seek(step int) {
	step = picture.Clamp(step, 0, len(s.in.keys))
	for len(s.screen) < step {
		s.screen = press(s.screen, s.in.keys[len(s.screen)])
	}
	for last := len(s.screen) - 1; last >= step; last-- {
		if isCapital(s.screen[last]) { // that key made a pair
			s.screen[last-1] = smalls[s.in.keys[last]]
		}
		s.screen = s.screen[:last]
	}
}

func isCapital(c byte) bool { return c < 'a' }

func (s *scene) Draw(view problem.View, screen problem.Screen) problem.Frame {
	s.seek(view.Step)
	frame := problem.Frame{
		SVG: drawKeystrokes(s.in.keys, s.screen, screen), Step: len(s.screen),
		Caption: s.caption(), Legend: legend(screen.Guessing),
	}
	if screen.Guessing {
		return frame
	}
	frame.Keys = smalls + backspace
	for _, k := range strings.Split(smalls, "") {
		frame.Buttons = append(frame.Buttons, problem.Button{Label: text.New("joi.type", "key", k), Action: problem.EditAction + k})
	}
	erase := problem.Button{Label: text.New("joi.erase")}
	if len(s.screen) > 0 {
		erase.Action = problem.EditAction + eraseCommand
	}
	frame.Buttons = append(frame.Buttons, erase)
	return frame
}

func (s *scene) caption() text.Message {
	step := len(s.screen)
	if step == 0 {
		return text.New("joi.caption.start", "count", len(s.in.keys))
	}
	key := "joi.caption.differs"
	switch {
	case step == 1:
		key = "joi.caption.first"
	case isCapital(s.screen[step-1]):
		key = "joi.caption.pairs"
	case s.in.keys[step-2] == s.in.keys[step-1]:
		key = "joi.caption.afterCapital"
	}
	return s.aboutKey(key, step).With("previous", string(s.screen[max(0, step-2)]))
}

func (s *scene) aboutKey(key string, step int) text.Message {
	k := s.in.keys[step-1]
	return text.New(key, "step", step, "key", smalls[k:k+1], "capital", capitals[k:k+1])
}

func (s *scene) Explain(step int, found string) []text.Message {
	s.seek(step)
	key, partner := "joi.why.alone", step-1
	switch {
	case !strings.EqualFold(found, string(s.answer[step-1])):
		key = "joi.why.otherKey"
	case isCapital(s.screen[step-1]):
		key = "joi.why.pairs"
	case isCapital(s.answer[step-1]):
		key, partner = "joi.why.pairs", step+1
	case step > 1 && s.in.keys[step-2] == s.in.keys[step-1]:
		key = "joi.why.afterCapital"
	}
	return []text.Message{s.aboutKey(key, step).With("partner", partner)}
}

// FocusOnCause moves to the key that completes a pair, because the first letter of the pair is
// still lower case at its own step.
func (s *scene) FocusOnCause(view problem.View) problem.View {
	s.seek(view.Step)
	if last := len(s.screen) - 1; last >= 0 && s.screen[last] != s.answer[last] && view.Attempt == string(s.screen[last]) {
		view.Step++
	}
	return view
}

// The two commands that erase. The Backspace key sends "\b", which an SVG cannot hold, so a click
// sends "erase".
const backspace, eraseCommand = "\b", "erase"

// Edit is EditAt with the caret at the end.
func (s *scene) Edit(command string) problem.Case {
	edited, _ := s.EditAt(problem.View{Step: len(s.in.keys)}, command)
	return edited
}

// EditAt inserts a key at the caret, which is after the step's key, or erases the key before the
// caret.
func (s *scene) EditAt(view problem.View, command string) (problem.Case, problem.View) {
	keys := s.in.keys
	caret := picture.Clamp(view.Step, 0, len(keys))
	if k := strings.Index(smalls, command); len(command) == 1 && k >= 0 && len(keys) < maxKeys {
		return &input{slices.Concat(keys[:caret], []key{key(k)}, keys[caret:])}, view.Apply(problem.Action("step", caret+1))
	}
	if (command == backspace || command == eraseCommand) && caret > 0 {
		return &input{slices.Concat(keys[:caret-1], keys[caret:])}, view.Apply(problem.Action("step", caret-1))
	}
	return nil, view
}
