package class

import (
	"slices"

	"ringside/solvers/class"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/judge/protocol"
)

// Having a table's programs judged, one after another.

// A run is the grading of one table. There is one at a time, for all problems.
type run struct {
	owner    *problemState
	tests    *protocol.Tests
	row      int // the one under way, or -1
	activity text.Message
	// unavailable has the languages whose tools could not be fetched. Their rows stay pending.
	unavailable []source.Language
}

func (m *Model) isGrading(s *problemState) bool { return m.run != nil && m.run.owner == s }

func (m *Model) stopGrading(s *problemState) {
	if m.isGrading(s) {
		m.run = nil
		m.env.Judge.Close()
	}
}

// Cancel keeps the rows that are done.
func (m *Model) Cancel() {
	defer m.env.Changed()
	m.front.readings = nil
	m.stopGrading(m.front)
}

// Continue judges the rows that have no verdict, or all of them if the tests have changed.
func (m *Model) Continue() {
	defer m.env.Changed()
	if s := m.front; s.Table != nil && !m.isGrading(s) {
		m.grade(s, s.Table, nil)
	}
}

// GradeAgain judges the programs anew, in a new table. The earlier one stays in the store.
func (m *Model) GradeAgain() {
	defer m.env.Changed()
	if s := m.front; s.Table != nil && !m.isGrading(s) {
		m.grade(s, s.Table.withoutResults(), nil)
	}
}

// TestsChanged starts the table in front again on the new tests, if it is in sight or being graded.
// One that is still being read, or waits for the tests, will get them anyway.
func (m *Model) TestsChanged(inSight bool) {
	s := m.front
	if s.Table != nil && (m.isGrading(s) && m.run.row >= 0 || inSight && m.State().Phase != Running) {
		m.grade(s, s.Table, nil)
	}
}

// withoutResults returns a table that is not stored yet.
func (t *Table) withoutResults() *Table {
	fresh := &Table{t.Heading, slices.Clone(t.Rows)}
	fresh.ID = ""
	for i, row := range fresh.Rows {
		if row.Program.Language != "" {
			fresh.Rows[i].Result = class.Result{}
		}
	}
	return fresh
}

// grade shows a table, and judges its pending rows. One with no ID is stored first, in place of
// replaced. No table mixes two sets of tests: on other tests than its own it is graded as a new one.
func (m *Model) grade(s *problemState, table, replaced *Table) {
	if m.run != nil {
		m.stopGrading(m.run.owner)
	}
	r := &run{owner: s, row: -1, activity: text.New("class.reading")}
	m.run = r
	m.env.WithTests(s.problem, func(official *archives.Tests) {
		if m.run != r {
			return
		}
		var id, name string
		if official != nil {
			r.tests, id, name = &official.Tests, official.ID, official.Name
		}
		if table.TestsID != id {
			table, replaced = table.withoutResults(), nil
			table.TestsID, table.TestsName = id, name
		}
		if table.ID == "" {
			table.ID, table.Time, table.Size = m.env.NewID(), m.env.Now(), len(table.Rows)
			m.store(s, table, replaced)
		}
		s.show(table)
		m.judgeNext(r)
	})
}

// judgeNext gives a program that is the same as an earlier one the same result, without running it again.
func (m *Model) judgeNext(r *run) {
	s := r.owner
	for r.row++; r.row < len(s.Table.Rows); r.row++ {
		row := s.Table.Rows[r.row]
		if row.Verdict != "" || slices.Contains(r.unavailable, row.Program.Language) {
			continue
		}
		twin := slices.IndexFunc(s.Table.Rows, func(other class.Row) bool {
			return other.Tests > 0 && other.Program.Language == row.Program.Language && other.Program.Code == row.Program.Code
		})
		if twin < 0 {
			m.judge(r, row.Program)
			return
		}
		m.finishRow(s, r.row, s.Table.Rows[twin].Result)
	}
	m.stopGrading(s)
}

func (m *Model) judge(r *run, program source.Source) {
	s, row := r.owner, r.row
	job := protocol.Job{Task: protocol.Grade, Problem: s.problem, Language: program.Language, Source: program.Code, Tests: r.tests}
	r.activity = text.New("judge.starting")
	m.env.Judge.Start(job, func(report protocol.Report) {
		if m.run != r || r.row != row {
			return
		}
		defer m.env.Changed()
		switch {
		case report.State != protocol.Done:
			r.activity = report.Headline
			return
		case report.Graded != nil:
			m.finishRow(s, row, *report.Graded)
		case report.IsBreakdown():
			m.env.Judge.Close()
			m.finishRow(s, row, class.Unjudged(report.Headline))
		default:
			s.Fault, r.unavailable = report.Headline, append(r.unavailable, program.Language)
		}
		m.judgeNext(r)
	})
}

func (m *Model) finishRow(s *problemState, row int, result class.Result) {
	s.Table = &Table{s.Table.Heading, slices.Clone(s.Table.Rows)}
	s.Table.Rows[row].Result = result
	m.storeResult(s, row)
}
