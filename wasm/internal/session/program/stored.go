package program

import (
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/workstore"
)

// Programs and their tested versions in the store.

func (p *program) work() workstore.Work {
	label := workstore.Label{Kind: workstore.UserProgram, Problem: p.problem.ID, Language: string(p.Language), FileName: p.FileName}
	if p.own != nil {
		label.Kind = workstore.Submission
	} else if p.isStarter() {
		label.Kind = workstore.Starter
	}
	return workstore.Work{Label: label, Source: []byte(p.Source)}
}

// save stores the source, in place of the record before if it continues that one and that was not tested.
func (m *Model) save(p *program, continues bool) {
	old := ""
	if continues && !p.tested {
		old = p.Key
	}
	m.store(p, p.work(), old)
}

func (m *Model) store(p *program, work workstore.Work, replaces string) {
	wasFromLink := p.FromLink
	if wasFromLink && m.env.Works.Latest(p.owns).Kind == workstore.UserProgram {
		p.Notices = append(p.Notices, text.New("program.replaced"))
	}
	p.Key, p.tested, p.FromLink = m.env.Works.Save(work, replaces), work.IsTested(), false
	if wasFromLink {
		m.env.LeaveLink()
	}
}

// saveTested keeps the version that a job has tested, with its score.
func (m *Model) saveTested(p *program, job *Job) {
	work := job.work
	work.Verdict, work.Hundredths = string(job.Report.Verdict), int(100*job.Report.Score+0.5)
	switch {
	case work.Kind != workstore.UserProgram || !work.IsTested():
	case job.Version == p.Version:
		m.store(p, work, p.Key)
	default:
		m.env.Works.SaveInBackground(work, "")
		m.save(p, true) // a new tab opens the latest record, which must be the edited source
	}
}

func (p *program) owns(l workstore.Label) bool {
	return l.HasSource() && l.Kind != workstore.Submission && l.Problem == p.problem.ID
}

// StoreChanged loads the stored program, unless the user has chosen another, and the stored cases.
func (m *Model) StoreChanged() {
	p := m.front
	m.loadCases(p)
	if p.chosen || p.loading.Pending() {
		return
	}
	if key := m.env.Works.Latest(p.owns).Key; key != "" {
		m.load(p, key, func() {})
	}
}

// Restore makes a stored source the program for its problem.
func (m *Model) Restore(target *problem.Problem, key string) {
	p := m.programFor(target)
	m.load(p, key, func() { p.Error = text.New("recent.gone") })
}

func (m *Model) load(p *program, key string, missing func()) {
	token := p.loading.Start()
	m.env.Works.Fetch(key, func(work workstore.Work, found bool) {
		if !token.Finish() {
			return
		}
		if !found {
			missing()
			return
		}
		code := string(work.Source)
		if work.Kind == workstore.Starter { // a later release may have a better one
			code = p.problem.Starter(work.Language)
		}
		p.FromLink = false
		m.replaceSource(p, code, source.LanguageOf(work.Language), work.FileName)
		p.Key, p.tested = m.env.Works.Use(key, work), work.IsTested()
	})
}

// WorkDeleted is called when the user deletes a stored work that is not in front.
func (m *Model) WorkDeleted(key string) {
	for _, p := range m.programs {
		for ; p != nil; p = p.own {
			if p.Key == key {
				m.reset(p)
			}
		}
	}
}
