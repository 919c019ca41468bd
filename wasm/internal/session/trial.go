package session

import (
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/judge/protocol"
)

// Having the lab try the program, and what is done with its report.

// TestProgram judges the program, and looks for the smallest input that it fails on.
func (s *Session) TestProgram() {
	defer s.publish()
	s.try(protocol.Test, s.program().failing)
}

// RunProgram runs the program on the input in front, and checks what it prints.
func (s *Session) RunProgram() {
	defer s.publish()
	s.try(protocol.Run, s.desk.Input)
}

// RetryProgram does the last job again.
func (s *Session) RetryProgram() {
	if s.program().Task == protocol.Run {
		s.RunProgram()
	} else {
		s.TestProgram()
	}
}

// CancelProgram ends the job under way.
func (s *Session) CancelProgram() {
	defer s.publish()
	s.interrupt(s.program())
}

// Busy reports whether the program's job is under way.
func (p *Program) Busy() bool { return p.Report.Current && p.Report.Value.State != protocol.Done }

func (s *Session) setReport(p *Program, report protocol.Report, current bool) {
	s.revision++
	p.Report, p.Revision = Result[protocol.Report]{report, current}, s.revision
}

func (s *Session) interrupt(p *Program) {
	if p.Busy() {
		s.platform.Lab.Stop()
		s.forget(trying)
		s.setReport(p, protocol.Report{}, false)
	}
}

// dropRun removes what a program made of an input that is no longer in front.
func (s *Session) dropRun() {
	for _, p := range s.programs {
		if p.Task == protocol.Run {
			s.interrupt(p)
			s.setReport(p, protocol.Report{}, false)
		}
	}
}

func (s *Session) try(task protocol.Task, input []byte) {
	if p := s.program(); p.Busy() || s.platform.Lab.Supply(p.Language).Lack.Key != "" {
		return
	}
	for _, other := range s.programs {
		s.interrupt(other)
	}
	p, admit := s.program(), s.expect(trying)
	p.Task, s.state.ProgramOpen = task, true
	s.setReport(p, protocol.Report{State: protocol.Loading}, true)
	job := protocol.Job{Task: task, Problem: p.problem, Language: p.Language, Source: p.Source, Input: input}
	s.cue(ShowReport)
	s.platform.Lab.Start(job, func(report protocol.Report) {
		done := report.State == protocol.Done
		admit(done, func() {
			s.setReport(p, report, true)
			if done && report.Case != nil {
				s.takeCase(p, report.Case)
			}
		})
	})
}

func (s *Session) takeCase(p *Program, c *protocol.Case) {
	if c.Verdict != protocol.Accepted && c.Verdict != protocol.Unknown && len(c.Input) > 0 {
		p.failing = c.Input
	}
	if p.Task == protocol.Run && c.Verdict != protocol.Compile {
		next := s.desk.with(engine.Output, judgedOutput(c))
		next.given[engine.Output] = true
		s.replaceWith(engine.Output, next)
	}
}

// judgedOutput is what goes under Check my output. The output of a run that the
// browser cut short would get a verdict that the program has not earned.
func judgedOutput(c *protocol.Case) []byte {
	switch c.Verdict {
	case protocol.Unknown:
		return nil
	case protocol.Accepted, protocol.Wrong:
		return asOutput(c.Output)
	}
	return c.Output
}

// Failure returns the smallest case that the program's last test found, or nil.
func (p *Program) Failure() *protocol.Case {
	if c := p.Report.Value.Case; p.Task == protocol.Test && c != nil && len(c.Input) > 0 {
		return c
	}
	return nil
}

// GuiltyLine is the line that the last report blames, or 0.
func (p *Program) GuiltyLine() int {
	if c := p.Report.Value.Case; c != nil && c.Line > 0 {
		return c.Line
	}
	for _, mark := range p.Report.Value.Marks {
		if !mark.Warning {
			return mark.Line
		}
	}
	return 0
}

// GoToGuiltyLine puts the editor's caret there.
func (s *Session) GoToGuiltyLine() {
	defer s.publish()
	if s.program().GuiltyLine() > 0 {
		s.cue(GoToLine)
	}
}

// ShowFailure opens that case at its first wrong step.
func (s *Session) ShowFailure() {
	defer s.publish()
	p := s.program()
	c := p.Failure()
	if c == nil {
		return
	}
	next := desk{view: c.View, given: [...]bool{true, true}}
	next.Problem, next.OutputFor, next.Input, next.Output = p.problem, p.problem, c.Input, judgedOutput(c)
	s.turnTo(s.own(next, next.outlives(s.desk)))
	s.reveal = FocusPicture
}
