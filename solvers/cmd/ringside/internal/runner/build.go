package runner

import (
	"context"

	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/trial"
)

// A build makes a source ready to run, in the background.
type build struct {
	cancel context.CancelFunc
	done   chan struct{}
	result buildResult
	err    error // the fault of the machine or of its tools, never of the source
}

// A buildResult is a command to run, or else the compiler's errors.
type buildResult struct {
	command  process.Command
	failure  []byte
	warnings []trial.Warning
	dialect  dialect // in which a C or C++ source compiled
}

func startBuild(work func(context.Context) (buildResult, error)) *build {
	ctx, cancel := context.WithCancel(context.Background())
	b := &build{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(b.done)
		b.result, b.err = work(ctx)
	}()
	return b
}

func (b *build) await(ctx context.Context) (buildResult, error) {
	select {
	case <-ctx.Done():
		return buildResult{}, ctx.Err()
	case <-b.done:
		return b.result, b.err
	}
}

func (b *build) stop() {
	if b != nil {
		b.cancel()
		<-b.done
	}
}

func (b *build) hasFailed() bool {
	if b == nil {
		return false
	}
	select {
	case <-b.done:
		return b.result.failure != nil
	default:
		return false
	}
}
