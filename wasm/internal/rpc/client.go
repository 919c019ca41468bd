package rpc

import (
	"context"
	"errors"
	"slices"
	"sync"

	"ringside/wasm/internal/codec"
)

// ErrStopped is what a waiting call returns when its client is stopped.
var ErrStopped = errors.New("the worker was ended")

// Client is the calling end of a worker. It starts the worker for the first call,
// and again for the first after Stop or a crash. Any number of calls may be under way.
type Client struct {
	// OnReady and OnCrash may be set before the first call. OnCrash runs before the
	// calls under way fail, and also when there are none.
	OnReady func()
	OnCrash func(error)

	worker Worker

	mu             sync.Mutex // is never held during a callback
	started, ready bool
	lastID         int
	calls          []*call // those under way, oldest first
}

type call struct {
	id       int
	unsent   *Message // nil once the worker has it
	progress func(data any) error
	done     func(data any, err error)
	stopped  func() // takes the place of done after Stop
}

// NewClient returns a client whose worker is not running yet.
func NewClient(worker Worker) *Client {
	return &Client{worker: worker, OnReady: func() {}, OnCrash: func(error) {}}
}

// Start sends a request, and does not wait. progress may be nil. Neither function
// is called after cancel, which also ends the handler's context, or after Client.Stop.
func (m Stream[Request, Progress, Reply]) Start(c *Client, request Request, progress func(Progress), done func(Reply, error)) (cancel func()) {
	return c.start(m.name, request, &call{stopped: func() {}, progress: decodeProgress(progress), done: func(data any, err error) {
		var reply Reply
		if err == nil {
			err = codec.Decode(data, &reply)
		}
		done(reply, err)
	}})
}

// Call sends a request, and waits for the reply or for the end of the context. progress may be nil.
func (m Stream[Request, Progress, Reply]) Call(ctx context.Context, c *Client, request Request, progress func(Progress)) (reply Reply, err error) {
	err = c.await(ctx, m.name, request, decodeProgress(progress), &reply)
	return reply, err
}

func decodeProgress[Progress any](then func(Progress)) func(data any) error {
	return func(data any) error {
		var progress Progress
		err := codec.Decode(data, &progress)
		if err == nil && then != nil {
			then(progress)
		}
		return err
	}
}

func (c *Client) await(ctx context.Context, method string, request any, progress func(any) error, reply any) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	var data any
	ended := make(chan error, 1)
	cancel := c.start(method, request, &call{progress: progress, stopped: func() { ended <- ErrStopped }, done: func(received any, err error) {
		data = received
		ended <- err
	}})
	select {
	case err := <-ended:
		if err != nil {
			return err
		}
		return codec.Decode(data, reply)
	case <-ctx.Done():
		cancel()
		return ctx.Err()
	}
}

func (c *Client) start(method string, request any, next *call) (cancel func()) {
	c.mu.Lock()
	c.lastID++
	next.id = c.lastID
	next.unsent = &Message{KindCall, next.id, method, codec.Encode(request)}
	c.calls = append(c.calls, next)
	c.mu.Unlock()
	c.Warm()
	c.flush()
	return func() { c.cancel(next.id) }
}

// Warm starts the worker ahead of the first call.
func (c *Client) Warm() {
	c.mu.Lock()
	started := c.started
	c.started = true
	c.mu.Unlock()
	if !started {
		c.worker.Start(Listener{Received: c.receive, Failed: c.crash})
	}
}

// Started reports whether there is a worker, and so whatever earlier calls left in it.
func (c *Client) Started() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.started
}

// Stop ends the worker at once, even a busy one, and with it all calls under way.
func (c *Client) Stop() {
	for _, ended := range c.reset() {
		ended.stopped()
	}
}

func (c *Client) crash(err error) {
	calls := c.reset()
	c.OnCrash(err)
	for _, failed := range calls {
		failed.done(nil, err)
	}
}

func (c *Client) reset() (underWay []*call) {
	c.worker.Stop()
	c.mu.Lock()
	defer c.mu.Unlock()
	underWay, c.calls, c.started, c.ready = c.calls, nil, false, false
	return underWay
}

func (c *Client) flush() {
	for message := c.takeUnsent(); message != nil; message = c.takeUnsent() {
		c.worker.Post(*message)
	}
}

func (c *Client) takeUnsent() (message *Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.calls, func(c *call) bool { return c.unsent != nil }); i >= 0 && c.ready {
		message, c.calls[i].unsent = c.calls[i].unsent, nil
	}
	return message
}

// find returns nil for a call that is no longer under way.
func (c *Client) find(id int, remove bool) *call {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.calls, func(c *call) bool { return c.id == id })
	if i < 0 {
		return nil
	}
	found := c.calls[i]
	if remove {
		c.calls = slices.Delete(c.calls, i, i+1)
	}
	return found
}

func (c *Client) cancel(id int) {
	if cancelled := c.find(id, true); cancelled != nil && cancelled.unsent == nil {
		c.worker.Post(Message{Kind: KindCancel, ID: id})
	}
}

func (c *Client) receive(m Message) {
	reason, _ := m.Value.(string)
	switch target := c.find(m.ID, m.Kind != KindProgress); {
	case m.Kind == KindReady:
		c.mu.Lock()
		c.ready = true
		c.mu.Unlock()
		c.flush()
		c.OnReady()
	case m.Kind == KindCrash:
		c.crash(errors.New(reason))
	case target == nil: // it was cancelled
	case m.Kind == KindReply:
		target.done(m.Value, nil)
	case m.Kind == KindProgress:
		if err := target.progress(m.Value); err != nil {
			c.cancel(m.ID)
			target.done(nil, err)
		}
	default:
		target.done(nil, errors.New(reason))
	}
}
