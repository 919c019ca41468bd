// Package programtest has a fake judge, for tests.
package programtest

import (
	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc/local"
)

// Judge is a protocol.Judge that delivers what a test tells it to. Jobs and reports go through the real codec.
type Judge struct {
	Jobs []protocol.Job
	// Running counts the jobs that were started, and neither stopped nor finished. It must never pass 1.
	Running int
	deliver func(protocol.Report)
}

// Availability says that every language is there.
func (*Judge) Availability(source.Language) protocol.Availability { return protocol.Availability{} }

// Start records the job.
func (j *Judge) Start(job protocol.Job, deliver func(protocol.Report)) {
	j.Jobs, j.deliver = append(j.Jobs, local.Copy(job)), deliver
	j.Running++
}

// Stop ends the job.
func (j *Judge) Stop() { j.Running = 0 }

// Close is Stop.
func (j *Judge) Close() { j.Stop() }

// Last returns the job that was started last.
func (j *Judge) Last() protocol.Job { return j.Jobs[len(j.Jobs)-1] }

// Finish delivers the last job's final report, even if that job was stopped.
func (j *Judge) Finish(report protocol.Report) {
	j.Running, report.State = 0, protocol.Done
	j.deliver(local.Copy(report))
}

// Report returns a report with one case.
func Report(verdict trial.Verdict, input, output string) protocol.Report {
	return protocol.Report{Verdict: verdict, Case: &protocol.Case{Verdict: verdict, Input: []byte(input), Output: []byte(output)}}
}
