// Package judgeclient is the page's end of the judge. It loads what a job needs,
// and runs the job in a worker of the tools module.
package judgeclient

import (
	"context"

	"ringside/solvers/source"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc"
)

// Client is a protocol.Judge.
type Client struct {
	assets *asset.Loader
	worker *rpc.Client
	stop   context.CancelFunc
}

// New returns a client that fetches nothing before its first job.
func New(assets *asset.Loader, toolsWorker rpc.Worker) *Client {
	return &Client{assets, rpc.NewClient(toolsWorker), func() {}}
}

// Availability does not wait.
func (c *Client) Availability(language source.Language) protocol.Availability {
	bytes, err := c.assets.Missing(protocol.AssetsFor(language)...)
	return protocol.Availability{Reason: asset.Explain(err), DownloadBytes: bytes}
}

// Start stops the job under way and begins another.
func (c *Client) Start(job protocol.Job, deliver func(protocol.Report)) {
	c.Stop()
	ctx, stop := context.WithCancel(context.Background())
	c.stop = stop
	deliverIfWanted := func(report protocol.Report) {
		if ctx.Err() == nil {
			deliver(report)
		}
	}
	go func() {
		if err := c.run(ctx, job, deliverIfWanted); err != nil {
			deliverIfWanted(reportOf(err))
		}
	}()
}

// Stop ends the job under way, if any.
func (c *Client) Stop() { c.stop() }

// Close ends the job under way and the worker, with the compiler and the interpreter in it. The next job starts another.
func (c *Client) Close() {
	c.Stop()
	c.worker.Stop()
}

func (c *Client) run(ctx context.Context, job protocol.Job, deliver func(protocol.Report)) error {
	if c.Availability(job.Language).DownloadBytes == 0 {
		deliver(protocol.Starting())
	}
	assets, err := c.assets.Load(ctx, func(p asset.Progress) { deliver(downloading(p)) }, protocol.AssetsFor(job.Language)...)
	if err != nil {
		return err
	}
	deliver(protocol.Starting())
	_, err = protocol.RunJob.Call(ctx, c.worker, protocol.JobRequest{Job: job, Assets: assets}, deliver)
	return err
}

func downloading(p asset.Progress) protocol.Report {
	if p.Received == p.Total {
		return protocol.Starting()
	}
	return protocol.Report{State: protocol.Loading, Headline: p.Message(), Progress: protocol.Progress{Done: p.Received, Total: p.Total}}
}

func reportOf(err error) protocol.Report {
	if !asset.IsFailure(err) {
		return protocol.Breakdown(err.Error())
	}
	return protocol.Report{State: protocol.Done, Headline: asset.Explain(err), Retry: err == asset.ErrCut}
}
