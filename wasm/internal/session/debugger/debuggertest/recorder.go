// Package debuggertest has a fake recorder, for tests.
package debuggertest

import (
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc/local"
)

// Recorder is a protocol.Debugger that answers when a test tells it to. All messages go through the real codec.
type Recorder struct {
	Jobs    []protocol.Job
	Queries []protocol.Query
	Busy    bool // a recording was begun, and neither stopped nor finished

	finish func(protocol.Recording)
	answer func(protocol.Moment, error)
}

// Record notes the job.
func (r *Recorder) Record(job protocol.Job, _ func(protocol.Report), deliver func(protocol.Recording)) {
	r.Jobs, r.finish, r.Busy = append(r.Jobs, local.Copy(job)), deliver, true
}

// Ask notes the query.
func (r *Recorder) Ask(query protocol.Query, deliver func(protocol.Moment, error)) {
	r.Queries, r.answer = append(r.Queries, local.Copy(query)), deliver
}

// StopRecording ends the recording.
func (r *Recorder) StopRecording() { r.Busy = false }

// Finish delivers the last job's recording, even if that was stopped.
func (r *Recorder) Finish(recording protocol.Recording) {
	if r.finish != nil {
		r.Busy = false
		r.finish(local.Copy(recording))
	}
}

// Fail answers the last query with an error.
func (r *Recorder) Fail(err error) { r.answer(protocol.Moment{}, err) }

// Answer answers each query as it comes. A step moves by one, a last write halves the moment's
// index, and a byte of the output is printed at its offset. A moment's step is a tenth of its index.
func (r *Recorder) Answer() {
	for r.answer != nil {
		answer, query := r.answer, r.Queries[len(r.Queries)-1]
		r.answer = nil
		index := query.From
		switch {
		case query.Move == protocol.ToLastWrite:
			index /= 2
		case query.Move == protocol.ToOutput:
			index = query.Offset
		case query.Move != protocol.Stay && query.Backwards:
			index--
		case query.Move != protocol.Stay:
			index++
		}
		answer(local.Copy(protocol.Moment{Index: index, Line: 1, Frame: query.Frame, Step: index / 10}), nil)
	}
}
