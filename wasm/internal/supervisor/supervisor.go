// Package supervisor runs requests in a worker that cannot be interrupted, such as the
// compiler or a user's program. It enforces a time limit by ending the worker, and
// sets up another for the next request.
package supervisor

import (
	"context"
	"sync"
	"time"

	"ringside/wasm/internal/rpc"
)

// Progress is what a supervised worker sends while it works.
type Progress struct {
	Started bool // begins the time limit, or begins it again
	// Output and Errors continue the two streams. They matter only if there is no reply.
	Output, Errors []byte
}

// TimeLimitError says that the time ran out, and holds what the worker had sent of its streams.
type TimeLimitError struct{ Output, Errors []byte }

func (*TimeLimitError) Error() string { return "the time ran out" }

// Supervisor gives one worker one request at a time.
type Supervisor struct {
	client *rpc.Client
	setUp  func(context.Context, *rpc.Client) error
	grace  time.Duration
	busy   chan struct{}

	processorShare func() float64
}

// New returns a supervisor that calls setUp each time it starts the worker. A request that is
// no longer wanted gets the grace period to finish, since setting up again may take longer.
func New(worker rpc.Worker, grace time.Duration, setUp func(context.Context, *rpc.Client) error) *Supervisor {
	return &Supervisor{rpc.NewClient(worker), setUp, grace, make(chan struct{}, 1), processorShare}
}

// Run waits for its turn and then for the reply. Its error is the context's, a
// *TimeLimitError, or a failure of the worker itself.
func Run[Request, Reply any](ctx context.Context, s *Supervisor, method rpc.Stream[Request, Progress, Reply], request Request, limit time.Duration) (Reply, error) {
	var reply, none Reply
	err := s.run(ctx, limit, func(ctx context.Context, progress func(Progress)) (err error) {
		reply, err = method.Call(ctx, s.client, request, progress)
		return err
	})
	if err != nil {
		return none, err
	}
	return reply, nil
}

type callFunc = func(ctx context.Context, progress func(Progress)) error

func (s *Supervisor) run(ctx context.Context, limit time.Duration, call callFunc) error {
	select {
	case s.busy <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	work, endWork := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() {
		defer func() { <-s.busy }()
		defer endWork()
		var err error
		if !s.client.Started() && ctx.Err() == nil {
			err = s.setUp(work, s.client)
		}
		if err == nil && ctx.Err() == nil {
			err = s.callWithin(work, limit, call)
		}
		if err != nil {
			s.client.Stop()
		}
		ended <- err
	}()
	select {
	case err := <-ended:
		if ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
		time.AfterFunc(s.grace, endWork)
	}
	return ctx.Err()
}

func (s *Supervisor) callWithin(ctx context.Context, limit time.Duration, call callFunc) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	var mu sync.Mutex
	timedOut, stopWatching := new(TimeLimitError), func() {}
	err := call(ctx, func(p Progress) {
		mu.Lock()
		defer mu.Unlock()
		if p.Started {
			stopWatching()
			watching, stop := context.WithCancel(ctx)
			stopWatching = stop
			go func() {
				if s.watch(watching, limit) {
					end(timedOut)
				}
			}()
		}
		timedOut.Output, timedOut.Errors = append(timedOut.Output, p.Output...), append(timedOut.Errors, p.Errors...)
	})
	if err != nil && context.Cause(ctx) == error(timedOut) {
		mu.Lock()
		defer mu.Unlock()
		return &TimeLimitError{timedOut.Output, timedOut.Errors}
	}
	return err
}
