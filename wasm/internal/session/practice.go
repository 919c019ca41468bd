package session

import (
	"slices"
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Practice hides the answer, and has the user predict it piece by piece.
type Practice struct {
	On bool
	Progress
}

// Progress is how far the practice has come on the input in front.
type Progress struct {
	// Shown counts the pieces that are no longer hidden, and Right those that were predicted.
	Shown, Right int
	// Quote is what the next step reads.
	Quote string
	// Last is the feedback on the last prediction, and Invalid says why one was refused.
	Last    engine.Feedback
	Invalid text.Message
}

// Asked is the step whose piece is to be predicted. In the end it is past the last.
func (st *State) Asked() int { return st.Solution.Value.Layout.FirstAnswer + st.Practice.Shown }

// lastVisibleStep is the last that the user may see. It is -1 if even the start would give a piece away.
func (st *State) lastVisibleStep() int {
	if st.Practice.On {
		return st.Asked() - 1
	}
	return st.Steps()
}

// Answer is as much of the right output as the user may see.
func (st *State) Answer() []byte {
	solution := st.Solution.Value
	if !st.Practice.On || st.Asked() > st.Steps() {
		return solution.Answer
	}
	_, end := solution.Layout.Piece(st.lastVisibleStep())
	return solution.Answer[:end]
}

// asksForPractice reads the page's query.
func (s *Session) asksForPractice() bool {
	address, _, _ := strings.Cut(s.platform.Host.Address(), "#")
	_, query, _ := strings.Cut(address, "?")
	return slices.ContainsFunc(strings.Split(query, "&"), isPracticeField)
}

func isPracticeField(field string) bool { return strings.HasPrefix(field+"=", "practice=") }

// Query returns the page's query, such as "?a=1", as it should be for this state.
func (st *State) Query(query string) string {
	fields := strings.FieldsFunc(strings.TrimPrefix(query, "?"), func(c rune) bool { return c == '&' })
	if slices.ContainsFunc(fields, isPracticeField) == st.Practice.On {
		return query
	}
	if st.Practice.On {
		return "?" + strings.Join(append(fields, "practice"), "&")
	}
	return strings.TrimSuffix("?"+strings.Join(slices.DeleteFunc(fields, isPracticeField), "&"), "?")
}

// Practise starts the practice from the first piece, or ends it.
func (s *Session) Practise(on bool) {
	defer s.publish()
	s.state.Practice, s.state.Picture = Practice{On: on}, Derived[Picture]{}
	s.forInput.drawing.Cancel()
	s.forInput.predicting.Cancel()
	s.pause()
	view := s.freshView()
	view.Name = s.state.ViewName()
	s.setView(view)
	s.quote()
	s.cue(FocusPractice)
}

// quote fetches the text of the step that is asked about.
func (s *Session) quote() {
	if st := &s.state; st.Practice.On && st.Phase == Solved {
		ask(s, &s.forInput.quoting, engine.Quote, st.Asked(), func(quote string) { st.Practice.Quote = quote })
	}
}

// Predict takes the user's piece for the step that is asked about, and then shows that step.
func (s *Session) Predict(piece string) {
	defer s.publish()
	st := &s.state
	if !st.Practice.On || st.Phase != Solved || st.Asked() > st.Steps() || s.forInput.predicting.Pending() {
		return
	}
	ask(s, &s.forInput.predicting, engine.Predict, engine.Prediction{Step: st.Asked(), Piece: piece}, func(feedback engine.Feedback) {
		st.Practice.Invalid = feedback.Invalid
		if feedback.Invalid.Key != "" {
			return
		}
		if feedback.Right {
			st.Practice.Right++
		}
		s.unhideUpTo(feedback.Step)
		st.Practice.Last = feedback
		s.pause()
		s.setView(feedback.View)
	})
}

// predictByKey takes a typed letter as the prediction, where that is one letter, and reports whether it did.
func (s *Session) predictByKey(key string) bool {
	st := &s.state
	if !st.Practice.On || st.Phase != Solved || st.Asked() > st.Steps() || st.Solution.Value.Layout.OutputWidth != 1 || len(key) != 1 {
		return false
	}
	for _, letter := range []string{key, strings.ToUpper(key)} {
		if strings.Contains(st.Problem.OutputLetters, letter) {
			s.Predict(letter)
			return true
		}
	}
	return false
}

// Skip shows the step that is asked about, without a prediction.
func (s *Session) Skip() {
	defer s.publish()
	if st := &s.state; st.Phase == Solved && st.Asked() <= st.Steps() {
		s.unhideUpTo(st.Asked())
		s.Jump(Steps, lastStep)
	}
}

// unhideUpTo stops hiding the steps up to this one.
func (s *Session) unhideUpTo(step int) {
	if st := &s.state; st.Practice.On && step >= st.Asked() {
		st.Practice.Progress = Progress{Shown: st.Practice.Shown + step + 1 - st.Asked(), Right: st.Practice.Right}
		s.forInput.predicting.Cancel()
		s.quote()
	}
}
