package rpc_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/rpc/local"
)

var (
	count = rpc.NewStream[int, int, string]("count")
	add   = rpc.NewMethod[int, int]("add")
	hang  = rpc.NewMethod[rpc.None, rpc.None]("hang")
	spoil = rpc.NewMethod[[]byte, []byte]("spoil")
)

// fixture is a client whose worker does nothing until the test says so.
type fixture struct {
	*rpc.Client
	events []local.Event
	log    []string
}

func (f *fixture) newServer() *rpc.Server {
	server, sum := rpc.NewServer(), 0
	count.Handle(server, func(_ context.Context, to int, progress func(int)) (string, error) {
		if to < 0 {
			return "", errors.New("negative")
		}
		for i := range to {
			progress(i)
		}
		return "counted", nil
	})
	add.Answer(server, func(n int) int {
		sum += n
		return sum
	})
	hang.Handle(server, func(ctx context.Context, _ rpc.None, _ func(rpc.None)) (rpc.None, error) {
		<-ctx.Done()
		f.note("handler cancelled")
		return rpc.None{}, nil
	})
	spoil.Answer(server, func(data []byte) []byte {
		data[0] = 'x'
		return data
	})
	return server
}

func newFixture() *fixture {
	f := new(fixture)
	f.Client = rpc.NewClient(&local.Worker{NewServer: f.newServer, Schedule: func(e local.Event) { f.events = append(f.events, e) }})
	return f
}

func (f *fixture) note(values ...any) {
	f.log = append(f.log, strings.TrimSpace(fmt.Sprintln(values...)))
}

func (f *fixture) add(n int) (cancel func()) {
	return add.Start(f.Client, n, nil, func(sum int, err error) { f.note(sum, err) })
}

func (f *fixture) next() local.Event {
	event := f.events[0]
	f.events = f.events[1:]
	return event
}

func (f *fixture) expect(t *testing.T, want ...string) {
	t.Helper()
	for len(f.events) > 0 {
		f.next().Run()
	}
	if !slices.Equal(f.log, want) {
		t.Errorf("got %q, want %q", f.log, want)
	}
	f.log = nil
}

func TestProgressComesBeforeItsOwnReply(t *testing.T) {
	f := newFixture()
	for _, to := range []int{2, -1} {
		count.Start(f.Client, to, func(i int) { f.note(i) }, func(reply string, err error) { f.note(reply, err) })
	}
	f.expect(t, "0", "1", "counted <nil>", "negative")
}

func TestRepliesFindTheirCallsInAnyOrder(t *testing.T) {
	f := newFixture()
	for _, n := range []int{1, 10} {
		add.Start(f.Client, n, nil, func(sum int, _ error) { f.note(n, "made", sum) })
	}
	f.next().Run()
	slices.Reverse(f.events)
	f.expect(t, "10 made 10", "1 made 11")
}

func TestACancelledCallIsSilent(t *testing.T) {
	f := newFixture()
	f.add(100)() // the worker is not ready, and never hears of it
	f.add(1)
	f.expect(t, "1 <nil>")
	hang.Start(f.Client, rpc.None{}, nil, func(rpc.None, error) { f.note("replied") })()
	f.expect(t, "handler cancelled")
}

func TestStopDropsTheCallsAndTheWorker(t *testing.T) {
	f := newFixture()
	f.add(1)
	f.expect(t, "1 <nil>")
	f.add(10)
	f.Stop()
	if f.Started() {
		t.Error("it counts as started")
	}
	f.add(100)
	f.expect(t, "100 <nil>")
}

func TestACrashFailsEveryCallAndTheNextStartsAgain(t *testing.T) {
	f := newFixture()
	f.OnCrash = func(error) { f.note("crash") }
	f.add(1)
	f.add(2)
	f.next().Run()
	f.next().Crash()
	f.add(4)
	f.expect(t, "crash", "0 the worker crashed", "0 the worker crashed", "4 <nil>")
}

func TestAWaitingCallEndsWithItsContextOrItsClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture()
		ctx, cancel := context.WithCancel(t.Context())
		for _, c := range []struct {
			ctx  context.Context
			end  func()
			want error
		}{{ctx, cancel, context.Canceled}, {t.Context(), f.Stop, rpc.ErrStopped}} {
			ended := make(chan error)
			go func() {
				_, err := add.Call(c.ctx, f.Client, 1, nil)
				ended <- err
			}()
			synctest.Wait()
			c.end()
			if err := <-ended; err != c.want {
				t.Errorf("got %v, want %v", err, c.want)
			}
		}
	})
}

func TestTheTwoEndsShareNoBytes(t *testing.T) {
	sent := []byte("abc")
	got, err := spoil.Call(t.Context(), rpc.NewClient(&local.Worker{NewServer: new(fixture).newServer}), sent, nil)
	if string(sent) != "abc" || string(got) != "xbc" || err != nil {
		t.Errorf("sent %q, got %q, %v", sent, got, err)
	}
}

func TestEndsThatDisagreeGiveErrors(t *testing.T) {
	f := newFixture()
	rpc.NewMethod[int, int]("lost").Start(f.Client, 1, nil, func(_ int, err error) { f.note(err) })
	rpc.NewMethod[bool, int]("add").Start(f.Client, true, nil, func(_ int, err error) { f.note(err) })
	rpc.NewMethod[int, bool]("add").Start(f.Client, 1, nil, func(_ bool, err error) { f.note(err) })
	rpc.NewStream[int, string, string]("count").Start(f.Client, 2, nil, func(_ string, err error) { f.note(err) })
	f.expect(t, "there is no method lost", "the value is no int", "the value is no bool", "the value is no string")
}

func TestATypeThatCannotTravelIsRefusedWhenItIsDeclared(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "Cause has the type error") {
			t.Errorf("got %s", got)
		}
	}()
	rpc.NewMethod[int, []struct{ Cause error }]("bad")
}
