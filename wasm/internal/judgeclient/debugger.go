package judgeclient

import (
	"context"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/judge/protocol"
)

// Debugger is a protocol.Debugger. It shares its client's worker, so a program that has been tested is not built again.
type Debugger struct {
	client                    *Client
	stopRecording, stopAsking func()
}

// Debugger returns a new debugger. Stop the client's job before recording: the worker does one at a time.
func (c *Client) Debugger() *Debugger { return &Debugger{c, func() {}, func() {}} }

// Record replaces the worker's recording.
func (d *Debugger) Record(job protocol.Job, progress func(protocol.Report), deliver func(protocol.Recording)) {
	d.StopRecording()
	ctx, stop := context.WithCancel(context.Background())
	d.stopRecording = stop
	go func() {
		recording, err := d.record(ctx, job, func(report protocol.Report) {
			if ctx.Err() == nil {
				progress(report)
			}
		})
		if err != nil {
			recording = protocol.Recording{Failure: new(reportOf(err))}
		}
		if ctx.Err() == nil {
			deliver(recording)
		}
	}()
}

func (d *Debugger) record(ctx context.Context, job protocol.Job, progress func(protocol.Report)) (protocol.Recording, error) {
	assets, err := d.client.assets.Load(ctx, func(p asset.Progress) { progress(downloading(p)) }, protocol.AssetsFor(job.Language)...)
	if err != nil {
		return protocol.Recording{}, err
	}
	return protocol.Record.Call(ctx, d.client.worker, protocol.JobRequest{Job: job, Assets: assets}, progress)
}

// Ask drops the answer to the query before it, if that is still to come.
func (d *Debugger) Ask(query protocol.Query, deliver func(protocol.Moment, error)) {
	d.stopAsking()
	d.stopAsking = protocol.Ask.Start(d.client.worker, query, nil, deliver)
}

// StopRecording ends the calls under way.
func (d *Debugger) StopRecording() {
	d.stopRecording()
	d.stopAsking()
}
