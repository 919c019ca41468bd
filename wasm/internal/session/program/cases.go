package program

import (
	"bytes"
	"slices"

	"ringside/solvers/problem"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/workstore"
)

// The list of cases: the samples, the inputs that the program failed on, and the user's own.

type listedCase struct {
	input    []byte
	isSample bool
	key      string // in the store; "" for a sample
	run      *Run   // the last on this input, or nil
}

// CaseState describes one case of the list.
type CaseState struct {
	IsSample bool
	Number   int // from 1, among the samples or among the others
	InFront  bool
	// Verdict is "" unless the present version has been run on it.
	Verdict trial.Verdict
}

func sampleCases(p *problem.Problem) (cases []*listedCase) {
	for _, sample := range p.Samples {
		cases = append(cases, &listedCase{input: []byte(sample.Input), isSample: true})
	}
	return cases
}

func (m *Model) caseStates() (states []CaseState) {
	p, numbers := m.front, map[bool]int{}
	for _, c := range p.cases {
		numbers[c.isSample]++
		st := CaseState{IsSample: c.isSample, Number: numbers[c.isSample], InFront: bytes.Equal(c.input, m.input)}
		if c.run != nil && c.run.Version == p.Version {
			st.Verdict = c.run.Verdict
		}
		states = append(states, st)
	}
	return states
}

func (p *program) findCase(input []byte) *listedCase {
	if i := slices.IndexFunc(p.cases, func(c *listedCase) bool { return bytes.Equal(c.input, input) }); i >= 0 {
		return p.cases[i]
	}
	return nil
}

// fitsList keeps large inputs out, so that the whole list runs in a moment.
func fitsList(input []byte) bool { return len(input) > 0 && len(input) <= workstore.SmallWork }

func (m *Model) canList(input []byte) bool { return fitsList(input) && m.front.findCase(input) == nil }

func (m *Model) addCase(p *program, input []byte) {
	if !fitsList(input) || p.findCase(input) != nil {
		return
	}
	key := m.env.Works.SaveInBackground(workstore.Work{Label: workstore.Label{Kind: workstore.SavedCase, Problem: p.problem.ID}, Input: input}, "")
	p.cases, p.seenCases[key] = append(p.cases, &listedCase{input: input, key: key}), true
}

// loadCases adds the stored cases that the list lacks, the oldest first.
func (m *Model) loadCases(p *program) {
	stored := m.env.Works.Entries(func(l workstore.Label) bool { return l.Kind == workstore.SavedCase && l.Problem == p.problem.ID })
	for _, e := range slices.Backward(stored) {
		if p.seenCases[e.Key] {
			continue
		}
		p.seenCases[e.Key] = true
		m.env.Works.Fetch(e.Key, func(work workstore.Work, found bool) {
			switch {
			case !found:
				delete(p.seenCases, e.Key)
			case p.findCase(work.Input) == nil:
				p.cases = append(p.cases, &listedCase{input: work.Input, key: e.Key})
			}
		})
	}
}

// AddCase adds the input in front to the list.
func (m *Model) AddCase() {
	defer m.env.Changed()
	p := m.front
	m.addCase(p, m.input)
	if c := p.findCase(m.input); c != nil && p.run != nil && bytes.Equal(p.run.Input, m.input) {
		c.run = p.run
	}
}

// RemoveCase takes the input in front off the list. It stays in front, so AddCase undoes this.
func (m *Model) RemoveCase() {
	defer m.env.Changed()
	p := m.front
	if c := p.findCase(m.input); c != nil && !c.isSample {
		m.env.Works.Remove(c.key)
		p.cases = slices.DeleteFunc(p.cases, func(other *listedCase) bool { return other == c })
	}
}

// OpenCase puts a case of the list in front, with its last run.
func (m *Model) OpenCase(index int) {
	defer m.env.Changed()
	p := m.front
	if index < 0 || index >= len(p.cases) {
		return
	}
	c := p.cases[index]
	if j := p.job; j != nil && !j.Running() && j.Report.Case != nil && j.Task != protocol.Test && !bytes.Equal(j.Report.Case.Input, c.input) {
		p.job = nil // its verdict is about another input
	}
	p.run = c.run
	m.env.ShowCase(c.input, c.run)
}
