package suite

import (
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/request"
)

// Judge returns a judge that gives each job the official tests of its problem, and waits for any that are on their way.
func (m *Model) Judge(inner protocol.Judge) protocol.Judge { return &judge{Judge: inner, model: m} }

type judge struct {
	protocol.Judge
	model   *Model
	waiting request.Latest
}

func (j *judge) Start(job protocol.Job, deliver func(protocol.Report)) {
	j.model.WhenReady(job.Problem, request.IfLatest(&j.waiting, func(official *archives.Tests) {
		switch {
		case official == nil:
		case job.Task == protocol.Run || job.Task == protocol.RunAll:
			job.Tests = &protocol.Tests{Limits: official.Limits} // a run needs no suite, and copying one takes time
		default:
			job.Tests = &official.Tests
		}
		j.Judge.Start(job, deliver)
	}))
}

func (j *judge) Stop() {
	j.waiting.Cancel()
	j.Judge.Stop()
}
