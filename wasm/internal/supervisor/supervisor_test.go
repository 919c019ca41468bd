package supervisor

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/rpc/local"
)

type sleep struct {
	Before, After time.Duration // the start of the limit
	Restarts      int           // each is followed by another After
}

var (
	setUp = rpc.NewMethod[rpc.None, rpc.None]("setUp")
	run   = rpc.NewStream[sleep, Progress, string]("run")
)

const grace, limit = 5 * time.Second, time.Second

type fixture struct {
	*Supervisor
	setUps atomic.Int32
	share  float64
}

func supervise(t *testing.T, test func(*testing.T, *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{share: 1}
		worker := &local.Worker{Schedule: func(e local.Event) { go e.Run() }, NewServer: func() *rpc.Server {
			server := rpc.NewServer()
			setUp.Answer(server, func(rpc.None) rpc.None {
				f.setUps.Add(1)
				return rpc.None{}
			})
			run.Handle(server, func(_ context.Context, s sleep, progress func(Progress)) (string, error) {
				if s.Before < 0 {
					return "", errors.New("broken")
				}
				time.Sleep(s.Before)
				progress(Progress{Started: true})
				progress(Progress{Output: []byte("a"), Errors: []byte("x")})
				progress(Progress{Output: []byte("b")})
				time.Sleep(s.After)
				for range s.Restarts {
					progress(Progress{Started: true})
					time.Sleep(s.After)
				}
				return "done", nil
			})
			return server
		}}
		f.Supervisor = New(worker, grace, func(ctx context.Context, c *rpc.Client) error {
			_, err := setUp.Call(ctx, c, rpc.None{}, nil)
			return err
		})
		f.processorShare = func() float64 { return f.share }
		test(t, f)
		time.Sleep(time.Hour) // for the handlers, which no one can interrupt
	})
}

// expectNext runs a quick request, and expects how long it waited and how many workers there have been.
func (f *fixture) expectNext(t *testing.T, wait time.Duration, setUps int32) {
	t.Helper()
	start := time.Now()
	reply, err := Run(t.Context(), f.Supervisor, run, sleep{}, limit)
	if reply != "done" || err != nil || time.Since(start) != wait || f.setUps.Load() != setUps {
		t.Errorf("got %q, %v after %v and %d set-ups; want %v and %d", reply, err, time.Since(start), f.setUps.Load(), wait, setUps)
	}
}

func TestTheLimitBeginsWhenTheWorkerSaysSo(t *testing.T) {
	supervise(t, func(t *testing.T, f *fixture) {
		if _, err := Run(t.Context(), f.Supervisor, run, sleep{Before: time.Minute, After: limit}, limit); err != nil {
			t.Error(err)
		}
		f.expectNext(t, 0, 1)
	})
}

func TestAWorkerCanStartTheLimitAgain(t *testing.T) {
	supervise(t, func(t *testing.T, f *fixture) {
		if _, err := Run(t.Context(), f.Supervisor, run, sleep{After: limit, Restarts: 3}, limit); err != nil {
			t.Error(err)
		}
	})
}

func TestATimeOutKeepsThePrintsAndWaitsLongerOnABusyMachine(t *testing.T) {
	for share, want := range map[float64]time.Duration{1: limit + tick, 0.5: 2 * limit, 0: 5 * limit} {
		supervise(t, func(t *testing.T, f *fixture) {
			f.share = share
			start := time.Now()
			_, err := Run(t.Context(), f.Supervisor, run, sleep{After: time.Minute}, limit)
			timedOut, _ := errors.AsType[*TimeLimitError](err)
			if timedOut == nil || string(timedOut.Output) != "ab" || string(timedOut.Errors) != "x" || time.Since(start) != want {
				t.Errorf("with a share of %v: got %#v after %v, want %v", share, err, time.Since(start), want)
			}
			f.expectNext(t, 0, 2)
		})
	}
}

func TestUnwantedWorkGetsItsGraceAndNoMore(t *testing.T) {
	for _, c := range []struct {
		takes, wait time.Duration
		setUps      int32
	}{{3 * time.Second, 2 * time.Second, 1}, {time.Minute, grace, 2}} {
		supervise(t, func(t *testing.T, f *fixture) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if _, err := Run(ctx, f.Supervisor, run, sleep{Before: c.takes}, limit); err != context.DeadlineExceeded {
				t.Errorf("got %v", err)
			}
			f.expectNext(t, c.wait, c.setUps)
		})
	}
}

func TestAWorkerThatFailedIsReplaced(t *testing.T) {
	supervise(t, func(t *testing.T, f *fixture) {
		if _, err := Run(t.Context(), f.Supervisor, run, sleep{Before: -1}, limit); err == nil || err.Error() != "broken" {
			t.Errorf("got %v", err)
		}
		f.expectNext(t, 0, 2)
	})
}
