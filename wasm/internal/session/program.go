package session

import (
	"bytes"
	"slices"

	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/program"
)

// Where the program meets the documents: sources that come from outside, and runs
// that bring an input and an output.

// OpenSource takes a file for the program: of several, the first that is named as a source.
// A zip, or files that are mostly sources, are graded as a class.
func (s *Session) OpenSource(list func() []PickedFile) {
	defer s.publish()
	target := s.state.Problem
	var files []PickedFile
	var file namedText
	var fault *text.Fault
	s.readingSource.Run(s.background, func() {
		if files = list(); !isClass(files) {
			file, fault = readSource(files)
		}
	}, func() {
		if isClass(files) {
			s.GradeClass(func() []PickedFile { return files })
		} else if fault != nil {
			s.refuseSource(fault.Cause)
		} else {
			s.takeSource(target, file)
		}
	})
}

func readSource(files []PickedFile) (namedText, *text.Fault) {
	i := slices.IndexFunc(files, func(f PickedFile) bool { return len(files) == 1 || source.LanguageOf(f.Name) != "" })
	switch {
	case i < 0:
		return namedText{}, text.Fail("program.none")
	case files[i].Size > link.MaxSource:
		return namedText{}, &text.Fault{Cause: program.TooLarge()}
	}
	return files[i].read(link.MaxSource)
}

// PutSource replaces the program with a pasted text.
func (s *Session) PutSource(data []byte) {
	defer s.publish()
	s.takeSource(s.state.Problem, namedText{data: data})
}

func (s *Session) takeSource(target *problem.Problem, file namedText) {
	if source.LanguageOf(file.name) == "" && !program.IsSource(file.name, file.data) && engine.Guess(file.data) != "" {
		s.Put(engine.Input, file.data)
		return
	}
	opened, fault := s.Program.Read(target, file.name, file.data)
	if fault != nil {
		s.refuseSource(fault.Cause)
		return
	}
	s.Program.Open(target, opened)
	s.OpenWorkspace()
}

func (s *Session) refuseSource(why text.Message) {
	s.Program.Refuse(why)
	s.showPane(CodePane)
}

// MisplacedSource is a source that was given as an input or an output.
type MisplacedSource struct {
	program.Opened
	Refusal text.Message // says why the editor cannot take it, as for one in Java
}

// catchMisplaced offers a source to the editor, and reports whether data is one.
func (s *Session) catchMisplaced(data []byte, fileName string) bool {
	if !program.IsSource(fileName, data) {
		return false
	}
	opened, fault := s.Program.Read(s.state.Problem, fileName, data)
	s.state.Misplaced = &MisplacedSource{Opened: opened}
	if fault != nil {
		s.state.Misplaced.Refusal = fault.Cause
	}
	if s.state.Layout.Screen == Workspace {
		s.showPane(ResultPane)
	}
	return true
}

// TakeMisplaced puts the misplaced source in the editor, or drops it.
func (s *Session) TakeMisplaced(take bool) {
	defer s.publish()
	misplaced := s.state.Misplaced
	s.state.Misplaced = nil
	if misplaced != nil && take && misplaced.Refusal.Key == "" {
		s.Program.Open(s.state.Problem, misplaced.Opened)
		s.OpenWorkspace()
	}
}

// StartOver puts the starter in the editor.
func (s *Session) StartOver() {
	s.Program.StartOver()
	s.OpenWorkspace()
}

// GoToErrorLine puts the editor's caret on the line that the report blames.
func (s *Session) GoToErrorLine() {
	defer s.publish()
	if s.state.Layout.Narrow {
		s.showPane(CodePane)
	}
	s.cue(GoToErrorLine)
}

// ShowFailure opens the picture of the last test's failing case, at its first wrong step.
func (s *Session) ShowFailure() {
	defer s.publish()
	if s.Program.ShowFailure() {
		s.showPane(PicturePane)
		s.reveal(FocusPicture)
	}
}

// sourceChanged tells the other features. It also takes away what an earlier version printed,
// whose verdict would be read as the new version's.
func (s *Session) sourceChanged() {
	s.Share.ProgramChanged()
	s.syncDebuggerSource()
	if s.document.printedBy != 0 && !s.Program.IsCurrent(s.document.printedBy) {
		s.dropOutputFromView()
		s.document = s.document.withoutPrinted()
		s.textChanged(engine.Output)
		s.check()
	}
}

// leaveLink makes a link's texts the user's own, so that a reload opens them with the user's program.
func (s *Session) leaveLink() {
	if s.document.fragment != "" {
		s.show(s.saveAsOwn(s.document, false))
	}
}

// showCase puts an input in front, with what the program printed on it, at the first wrong step.
func (s *Session) showCase(input []byte, run *program.Run) {
	next, isInFront := s.front(), bytes.Equal(input, s.document.Input)
	if !isInFront {
		next = s.caseDocument(input)
	}
	if run != nil && s.Program.IsCurrent(run.Version) {
		next = next.with(engine.Output, judgedOutput(run.Case))
		next.printedBy = run.Version
	}
	if run != nil && run.Verdict == trial.Wrong {
		next.view = run.View
	}

	switch keepsAll := next.keepsAllOf(s.document); {
	case !isInFront && next.isSample() && isSampleOf(s.state.Problem, input):
		s.switchTo(next)
	case !isInFront:
		s.switchTo(s.saveAsOwn(next, keepsAll))
	case keepsAll:
		s.showOutput(next)
	default: // the user's own output stays in the store, and Undo brings it back
		s.pushUndo()
		if next.key != "" {
			next = s.saveAsOwn(next, false)
		}
		s.showOutput(next)
	}
}

func (s *Session) showOutput(next document) {
	moves := next.view != s.state.View
	s.apply(engine.Output, next)
	if moves {
		s.pause()
		s.setView(next.view)
	}
}

func (s *Session) caseDocument(input []byte) document {
	d := document{view: s.freshView(), supplied: true}
	d.Problem, d.Input = s.state.Problem.ID, input
	return d
}

func isSampleOf(p *problem.Problem, input []byte) bool {
	return slices.ContainsFunc(p.Samples, func(sample problem.Sample) bool { return sample.Input == string(input) })
}

// judgedOutput is what goes under Check my output. A run that was cut short has
// none, unless it went wrong before that: a right output before a crash is not accepted.
func judgedOutput(c protocol.Case) []byte {
	if c.Verdict == trial.Accepted || c.Verdict == trial.Wrong {
		return asOutput(c.Output)
	}
	if c.Verdict.Failed() && c.Difference != nil {
		return c.Output
	}
	return nil
}
