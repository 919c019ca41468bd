package program

import (
	"bytes"
	"slices"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/workstore"
)

// Having the judge run the program, and what is done with its reports.

// Job is a request to the judge, with its latest report. It never changes: each report makes a new one.
type Job struct {
	protocol.Job
	Version int // of the source
	Report  protocol.Report

	work    workstore.Work // the source, as it would be stored
	inFront []byte         // the input when the job began
}

// Run is what one version of the program made of one input.
type Run struct {
	protocol.Case
	Version   int
	TimeLimit int // in milliseconds
}

func (j *Job) runOf(c protocol.Case) *Run { return &Run{c, j.Version, j.Report.TimeLimit} }

// Running reports whether the job is under way. A nil job is not.
func (j *Job) Running() bool { return j != nil && j.Report.State != protocol.Done }

// Failure returns the failing case that a Test has found, or nil.
func (j *Job) Failure() *protocol.Case {
	if j != nil && j.Task == protocol.Test && j.Report.Case != nil && len(j.Report.Case.Input) > 0 {
		return j.Report.Case
	}
	return nil
}

// Explained returns the case whose explanation goes with the last job, or nil. After
// a run of the whole list, that is the case in front.
func (st *State) Explained() *protocol.Case {
	switch {
	case st.Job == nil:
		return nil
	case st.Job.Task == protocol.RunAll && st.RunIsOnInput && st.Run.Version == st.Job.Version:
		return &st.Run.Case
	}
	return st.Job.Report.Case
}

// ErrorLine is the line that the last job blames, or 0.
func (st *State) ErrorLine() int {
	if c := st.Explained(); c != nil && c.Line > 0 {
		return c.Line
	}
	if st.Job != nil {
		for _, mark := range st.Job.Report.Marks {
			if !mark.Warning {
				return mark.Line
			}
		}
	}
	return 0
}

func (m *Model) ageOf(version int, input []byte) Age {
	switch {
	case version != m.front.Version:
		return EarlierVersion
	case !bytes.Equal(input, m.input):
		return EarlierInput
	}
	return Current
}

// Test judges the program, and looks for the smallest input that it fails on.
func (m *Model) Test() { m.start(protocol.Job{Task: protocol.Test, Input: m.front.lastFailing}) }

// Run runs the program on the input in front.
func (m *Model) Run() { m.start(protocol.Job{Task: protocol.Run, Input: m.input}) }

// RunCases runs the program on every case of the list.
func (m *Model) RunCases() {
	job := protocol.Job{Task: protocol.RunAll}
	for _, c := range m.front.cases {
		job.Inputs = append(job.Inputs, c.input)
	}
	m.start(job)
}

// RunSuiteTest runs the program on one test of the suite, and puts that test in front.
// It leaves a Test that is under way alone.
func (m *Model) RunSuiteTest(index int) {
	if !m.front.lastTest.Running() {
		m.start(protocol.Job{Task: protocol.RunSuiteTest, TestIndex: index})
	}
}

// Retry does the last job again.
func (m *Model) Retry() {
	switch job := m.front.job; {
	case job == nil:
	case job.Task == protocol.Run:
		m.Run()
	default:
		m.start(job.Job)
	}
}

// Cancel ends the job under way.
func (m *Model) Cancel() {
	defer m.env.Changed()
	m.stopJob()
}

// stopJob leaves no report of the job. The judge runs one at a time, for all problems.
func (m *Model) stopJob() {
	p := m.running
	if p == nil {
		return
	}
	m.env.Judge.Stop()
	m.reports.Cancel()
	if p.lastTest == p.job {
		p.lastTest = nil
	}
	m.running, p.job = nil, nil
}

// TestsChanged forgets the results of the problem in front, since they are on other tests and limits.
func (m *Model) TestsChanged() {
	for p := m.front; p != nil; p = p.own {
		m.forgetResults(p)
	}
}

func (m *Model) forgetResults(p *program) {
	if m.running == p {
		m.stopJob()
	}
	p.job, p.lastTest, p.run = nil, nil, nil
	for _, c := range p.cases {
		c.run = nil
	}
}

func (m *Model) start(request protocol.Job) {
	defer m.env.Changed()
	p := m.front
	if m.env.Judge.Availability(p.Language).Reason.Key != "" {
		return
	}
	m.tidy(p)
	if j := p.job; j.Running() && j.Version == p.Version && j.Task == request.Task && j.TestIndex == request.TestIndex {
		return // a double click
	}
	m.stopJob()
	request.Problem, request.Language, request.Source = p.problem.ID, p.Language, p.Source
	job := Job{Job: request, Version: p.Version, Report: protocol.Report{State: protocol.Loading}, work: p.work(), inFront: m.input}
	m.running = p
	p.setJob(job)
	m.env.JobStarted()
	token := m.reports.Start()
	m.env.Judge.Start(request, func(report protocol.Report) {
		if !token.IsLatest() {
			return
		}
		defer m.env.Changed()
		job.Report = report
		p.setJob(job)
		if report.State == protocol.Done {
			token.Finish()
			m.running = nil
			m.finish(p, p.job)
		}
	})
}

func (p *program) setJob(job Job) {
	p.job = &job
	if job.Task == protocol.Test {
		p.lastTest = p.job
	}
}

// finish records a job's runs, and shows the one that matters most.
func (m *Model) finish(p *program, job *Job) {
	var runs []*Run
	for i, c := range job.Report.Cases {
		c.Input = job.Inputs[i] // as the user wrote it, which the judge may have tidied
		runs = append(runs, job.runOf(c))
	}
	if c := job.Report.Case; c != nil && job.Task != protocol.RunAll && c.Verdict != trial.Compile {
		if job.Task == protocol.Run {
			c.Input = job.Input
		}
		runs = append(runs, job.runOf(*c))
	}
	for _, run := range runs {
		m.record(p, run)
	}
	if job.Task == protocol.Test {
		m.saveTested(p, job)
	}

	// The user is not taken from an input that they have chosen since the job began.
	mayShow := p == m.front && bytes.Equal(job.inFront, m.input)
	p.failureUnseen = !mayShow && job.Failure() != nil
	if run := mostTelling(runs, m.input); run != nil && mayShow {
		p.run = run
		m.env.ShowCase(run.Input, run)
	}
}

func (m *Model) record(p *program, run *Run) {
	if run.Verdict.Failed() && len(run.Input) > 0 {
		p.lastFailing = run.Input
		if p.own == nil {
			m.addCase(p, run.Input)
		}
	}
	if c := p.findCase(run.Input); c != nil {
		c.run = run
	}
}

// mostTelling prefers a failure to a pass, and then the input in front to another.
// If the whole list has passed, the input in front stays.
func mostTelling(runs []*Run, inFront []byte) *Run {
	for _, wanted := range []func(*Run) bool{
		func(r *Run) bool { return r.Verdict != trial.Accepted && bytes.Equal(r.Input, inFront) },
		func(r *Run) bool { return r.Verdict != trial.Accepted && len(r.Input) > 0 },
		func(r *Run) bool { return bytes.Equal(r.Input, inFront) || len(runs) == 1 && len(r.Input) > 0 },
	} {
		if i := slices.IndexFunc(runs, wanted); i >= 0 {
			return runs[i]
		}
	}
	return nil
}

// ShowFailure puts the last Test's failing case in front, and reports whether there is one.
func (m *Model) ShowFailure() bool {
	p := m.front
	c := p.lastTest.Failure()
	if c != nil {
		p.run = p.lastTest.runOf(*c)
		m.env.ShowCase(c.Input, p.run)
	}
	return c != nil
}
