package program

import (
	"cmp"
	"slices"

	"ringside/wasm/internal/judge/protocol"
)

// What the debugger needs of the program.

// JobToRecord stops the job under way, and returns a run of the program on the input in
// front. A failing case that the last Test could not put in front goes there first.
func (m *Model) JobToRecord() (job protocol.Job, canRun bool) {
	p := m.front
	if m.env.Judge.Availability(p.Language).Reason.Key != "" {
		return job, false
	}
	if p.failureUnseen || p.lastTest.Running() {
		m.ShowFailure()
	}
	m.tidy(p)
	m.stopJob()
	return protocol.Job{Task: protocol.Run, Problem: p.problem.ID, Language: p.Language, Source: p.Source, Input: m.input}, true
}

// ShowReport shows why a job could not be recorded, as if it had been run.
func (m *Model) ShowReport(job protocol.Job, version int, report protocol.Report) {
	report.State = protocol.Done
	m.programs[job.Problem].setJob(Job{Job: job, Version: version, Report: report})
}

func (m *Model) smallerCases() []*listedCase {
	return slices.DeleteFunc(slices.Clone(m.front.cases), func(c *listedCase) bool { return len(c.input) >= len(m.input) })
}

// OpenSmallestCase opens the smallest of the cases that are smaller than the input in front, and a failing one if there is any.
func (m *Model) OpenSmallestCase() {
	others := m.smallerCases()
	if len(others) == 0 {
		return
	}
	rank := func(c *listedCase) int {
		if c.run != nil && c.run.Verdict.Failed() {
			return 0
		}
		return 1
	}
	smallest := slices.MinFunc(others, func(a, b *listedCase) int { return cmp.Or(rank(a)-rank(b), len(a.input)-len(b.input)) })
	m.OpenCase(slices.Index(m.front.cases, smallest))
}
