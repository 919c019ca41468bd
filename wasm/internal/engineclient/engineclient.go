// Package engineclient queues the page's requests to a worker that holds copies of
// the user's texts: the engine, or the tools module while it draws lessons.
package engineclient

import (
	"slices"

	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/rpc"
)

// Client sends one request at a time, and of each method only the latest waits.
// It delivers every reply that comes; the caller decides which are still wanted.
type Client struct {
	worker  *rpc.Client
	clock   clock.Clock
	crashed func(error)

	ready     bool
	running   *request
	startedAt int64
	waiting   []*request
	// overdue replaces a worker that is still busy with abandoned work.
	overdue clock.Timer

	docs   [engine.DocCount][]byte
	unsent [engine.DocCount]bool
}

type request struct {
	caller int
	method string
	send   func()
}

// New returns a client whose worker is not running yet. After a crash, no
// request made before it is answered.
func New(worker rpc.Worker, clock clock.Clock, crashed func(error)) *Client {
	c := &Client{worker: rpc.NewClient(worker), clock: clock, crashed: crashed}
	c.worker.OnCrash = c.crash
	c.worker.OnReady = func() {
		c.ready = true
		c.sendNext()
	}
	c.overdue = clock.NewTimer(func() {
		waiting := c.waiting
		c.Stop()
		c.waiting = waiting
		c.sendNext()
	})
	return c
}

// Warm starts the worker ahead of the first request.
func (c *Client) Warm() { c.worker.Warm() }

// Ask queues a request, in place of any of the same method that waits.
func Ask[Request, Reply any](c *Client, method rpc.Method[Request, Reply], value Request, then func(Reply)) {
	AskFor(0, c, method, value, then)
}

// AskFor is Ask for one of several callers, whose requests do not replace each other's.
func AskFor[Request, Reply any](caller int, c *Client, method rpc.Method[Request, Reply], value Request, then func(Reply)) {
	c.queue(newRequest(caller, c, method, value, then))
}

func newRequest[Request, Reply any](caller int, c *Client, method rpc.Method[Request, Reply], value Request, then func(Reply)) *request {
	r := &request{caller: caller, method: method.Name()}
	r.send = func() {
		method.Start(c.worker, value, nil, func(reply Reply, err error) { c.finish(r, err, func() { then(reply) }) })
	}
	return r
}

func (c *Client) queue(next *request) {
	c.waiting = append(slices.DeleteFunc(c.waiting, func(r *request) bool { return r.caller == next.caller && r.method == next.method }), next)
	c.sendNext()
}

// Put replaces a document, ahead of all requests that wait.
func (c *Client) Put(doc engine.Doc, data []byte) { c.docs[doc], c.unsent[doc] = data, true }

// Abandon gives up all requests made so far.
func (c *Client) Abandon() {
	const patience = 250 // milliseconds; shorter work ends sooner than a new worker would start
	c.waiting = nil
	if c.running != nil {
		c.overdue.Reset(int(max(0, c.startedAt+patience-c.clock.Now())))
	}
}

// Stop ends the worker and all requests. The next request starts a new one.
func (c *Client) Stop() {
	c.overdue.Stop()
	c.worker.Stop()
	c.ready, c.running, c.waiting = false, nil, nil
	for doc, data := range c.docs {
		c.unsent[doc] = len(data) > 0
	}
}

func (c *Client) sendNext() {
	if len(c.waiting) == 0 || c.running != nil {
		return
	}
	if !c.ready {
		c.Warm()
		return
	}
	if doc := slices.Index(c.unsent[:], true); doc >= 0 {
		c.unsent[doc] = false
		c.running = newRequest(0, c, engine.Put, engine.Content{Doc: engine.Doc(doc), Data: c.docs[doc]}, func(rpc.None) {})
	} else {
		c.running, c.waiting = c.waiting[0], c.waiting[1:]
	}
	c.startedAt = c.clock.Now()
	c.running.send()
}

func (c *Client) finish(r *request, err error, deliver func()) {
	switch {
	case c.running != r: // OnCrash has dealt with it
	case err != nil:
		c.crash(err)
	default:
		c.overdue.Stop()
		c.running = nil
		deliver()
		c.sendNext()
	}
}

func (c *Client) crash(err error) {
	c.Stop()
	c.crashed(err)
}
