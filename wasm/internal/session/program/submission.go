package program

import "ringside/solvers/source"

// A student's program, which stands in front of the user's own while a coach looks into it.
// It is stored only if it is edited, and never as the user's own.

// OpenSubmission sets the user's own program aside, with all its results.
func (m *Model) OpenSubmission(student, fileName string, code source.Source) {
	m.CloseSubmission()
	own := m.front
	m.stopJob()
	p := &program{problem: own.problem, own: own}
	m.reset(p)
	m.programs[p.problem.ID], m.front = p, p
	p.Student, p.FileName = student, fileName
	m.setSource(p, code.Code, code.Language)
	p.Notices = code.Notices
	m.loadCases(p)
}

// CloseSubmission brings the user's own program back, if a student's is in front.
func (m *Model) CloseSubmission() {
	if p := m.front; p != nil && p.own != nil {
		m.forgetResults(p)
		m.programs[p.problem.ID], m.front = p.own, p.own
		m.env.SourceChanged()
		m.StoreChanged()
	}
}
