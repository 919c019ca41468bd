package session

import (
	"slices"
	"strings"

	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Practice hides the answer, and has the user predict it piece by piece.
// attempts.go keeps the answers.
type Practice struct {
	On bool
	// Attempt is the user's on the input in front, or the one that a link brought.
	Attempt link.Practice
	// FromLink is set while the attempt is the link's.
	FromLink bool
	// Done counts the attempt's answers and skips. A link's may outnumber the questions.
	Done int
	// Question follows an answer a moment later.
	Question Derived[engine.Question]
	// Last is the feedback on the last prediction, and Invalid says why one was refused.
	Last    engine.Feedback
	Invalid text.Message
}

// Asked is the step whose piece is to be predicted. In the end it is one past the last.
func (st *State) Asked() int {
	return min(st.Solution.Value.Layout.FirstAnswer+st.Practice.Done, st.Steps()+1)
}

func (st *State) isAsking() bool {
	return st.Practice.On && st.Phase == Solved && st.Asked() <= st.Steps()
}

// lastVisibleStep is the last that the user may see. It is -1 if even the start would give a piece away.
func (st *State) lastVisibleStep() int {
	if st.Practice.On {
		return st.Asked() - 1
	}
	return st.Steps()
}

// Answer is as much of the right output as the user may see.
func (st *State) Answer() []byte {
	if st.Practice.On {
		return st.Practice.Question.Value.Output
	}
	return st.Solution.Value.Answer
}

// AsksForPractice reads the query of a whole address.
func AsksForPractice(address string) bool {
	address, _, _ = strings.Cut(address, "#")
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

// Practise goes on from the user's last answer on this input, or ends the practice.
func (s *Session) Practise(on bool) {
	defer s.publish()
	s.setPractising(on)
	if withheld := s.document.withheld; !on && len(withheld) > 0 && len(s.document.Output) == 0 {
		next := s.document
		next.Output, next.withheld = withheld, nil
		s.apply(engine.Output, next)
	}
	s.showProgress()
	s.cue(FocusPractice)
}

// setPractising starts or ends practice. It takes the picture away at once, since it may show a step that is now hidden.
func (s *Session) setPractising(on bool) {
	if on != s.state.Practice.On {
		s.state.Practice.On, s.state.Picture = on, Derived[Picture]{}
		s.forInput.drawing.Cancel()
		s.GIF.InputChanged()
		s.loadAttempt()
	}
}

// setAttempt replaces all the answers.
func (s *Session) setAttempt(attempt link.Practice) {
	if attempt.Answers != "" && !strings.HasSuffix(string(attempt.Answers), "\n") {
		attempt.Answers += "\n"
	}
	p := &s.state.Practice
	*p = Practice{On: p.On, Attempt: attempt, Done: strings.Count(string(attempt.Answers), "\n")}
	s.forInput.predicting.Cancel()
	s.forInput.questioning.Cancel()
	if p.On {
		s.state.Picture = Derived[Picture]{}
		s.forInput.drawing.Cancel()
	}
}

// showProgress goes to the last step that may be seen, and asks the question after it.
func (s *Session) showProgress() {
	s.pause()
	view := s.freshView()
	view.Name = s.state.ViewName()
	s.setView(view)
	s.askQuestion()
}

func (s *Session) askQuestion() {
	if st := &s.state; st.Practice.On && st.Phase == Solved {
		st.Practice.Question.Current = false
		ask(s, &s.forInput.questioning, engine.NextQuestion, st.Practice.Attempt.Answers, func(q engine.Question) {
			st.Practice.Question = Derived[engine.Question]{q, true}
		})
	}
}

// RestartPractice goes back to the first question. The old attempt stays under Recent work.
func (s *Session) RestartPractice() {
	defer s.publish()
	if p := s.state.Practice; p.On && p.Done > 0 {
		s.setAttempt(link.Practice{Student: p.Attempt.Student})
		s.attempt.key = ""
		s.saveAttempt()
		s.showProgress()
		s.cue(FocusPractice)
	}
}

// Predict takes the user's piece for the step that is asked about, and then shows that step.
func (s *Session) Predict(piece string) {
	defer s.publish()
	st := &s.state
	if !st.isAsking() || s.forInput.predicting.Pending() {
		return
	}
	ask(s, &s.forInput.predicting, engine.Predict, engine.Prediction{Step: st.Asked(), Piece: piece}, func(feedback engine.Feedback) {
		st.Practice.Invalid = feedback.Invalid
		if feedback.Invalid.Key == "" {
			s.addAnswers(feedback.Piece + "\n")
			st.Practice.Last = feedback
			s.pause()
			s.setView(feedback.View)
		}
	})
}

// KeyAnswer returns the prediction that a key stands for, or "". Only a piece of one letter has a key.
func (st *State) KeyAnswer(key string) string {
	if !st.Practice.On || st.Solution.Value.Layout.OutputWidth != 1 || len(key) != 1 {
		return ""
	}
	for _, letter := range []string{key, strings.ToUpper(key)} {
		if strings.Contains(st.Problem.OutputLetters, letter) {
			return letter
		}
	}
	return ""
}

// Skip shows the step that is asked about, without a prediction.
func (s *Session) Skip() {
	defer s.publish()
	if s.state.isAsking() {
		s.skipUpTo(s.state.Asked())
		s.Jump(Steps, lastStep)
	}
}

// skipUpTo stops hiding the steps up to this one.
func (s *Session) skipUpTo(step int) {
	if st := &s.state; st.isAsking() && step >= st.Asked() {
		s.addAnswers(strings.Repeat("\n", step+1-st.Asked()))
	}
}

// addAnswers takes a line for each question from the open one on.
func (s *Session) addAnswers(lines string) {
	p := &s.state.Practice
	p.Attempt.Answers += link.Answers(lines)
	p.Done, p.Last, p.Invalid = p.Done+strings.Count(lines, "\n"), engine.Feedback{}, text.Message{}
	s.forInput.predicting.Cancel()
	s.saveAttempt()
	s.askQuestion()
}

// SetStudent takes the name under which the answers are handed in.
func (s *Session) SetStudent(name string) {
	defer s.publish()
	name = strings.ToValidUTF8(name[:min(len(name), link.MaxStudent)], "")
	if p := &s.state.Practice; p.On && p.Done > 0 && name != p.Attempt.Student {
		p.Attempt.Student = name
		s.saveAttempt()
	}
}

// HandIn makes a link and a file of the user's answers, for the class table.
func (s *Session) HandIn() {
	if p := s.state.Practice; p.On && p.Done > 0 {
		s.state.Layout.Presenting = false
		s.Share.HandIn()
	}
}
