// Package client queues the page's requests to an engine that runs in a worker.
package client

import (
	"slices"

	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/engine"
)

// Worker runs an engine, and can be ended and started again.
type Worker interface {
	// Start has the engine load. The listener hears from it until Stop.
	Start(Listener) error
	Post(call string, request any)
	Stop()
}

// Listener hears from a worker.
type Listener struct {
	Ready, Crashed func()
	Replied        func(decode func(into any))
}

// These have moved to package clock.
type (
	Clock = clock.Clock
	Timer = clock.Timer
)

// Client sends one request at a time, and of each call only the latest waits.
// It delivers every reply that comes: which are still wanted is the caller's
// business.
type Client struct {
	worker  Worker
	clock   Clock
	crashed func()

	started, ready bool
	running        *job
	startedAt      int64
	waiting        []*job
	// overdue replaces an engine that is still busy with abandoned work.
	overdue Timer

	docs   [engine.DocCount][]byte
	unsent [engine.DocCount]bool
}

type job struct {
	asker   int
	call    string
	request any
	reply   func(decode func(into any))
}

// New returns a client whose engine is not running yet. After a crash, no
// request made before it is answered.
func New(worker Worker, clock Clock, crashed func()) *Client {
	c := &Client{worker: worker, clock: clock, crashed: crashed}
	c.overdue = clock.NewTimer(func() {
		waiting := c.waiting
		c.Stop()
		c.waiting = waiting
		c.sendNext()
	})
	return c
}

// Warm has the engine load ahead of the first request, and reports whether it could.
func (c *Client) Warm() bool {
	c.started = c.started || c.worker.Start(Listener{Ready: c.becameReady, Crashed: c.crash, Replied: c.replied}) == nil
	return c.started
}

// Ask queues a request, in place of any of the same call that waits.
func Ask[Request, Reply any](c *Client, call engine.Call[Request, Reply], request Request, then func(Reply)) {
	AskFor(0, c, call, request, then)
}

// AskFor is Ask for one of several askers, whose requests do not replace each other's.
func AskFor[Request, Reply any](asker int, c *Client, call engine.Call[Request, Reply], request Request, then func(Reply)) {
	c.queue(&job{asker, call.Name(), request, func(decode func(into any)) {
		var reply Reply
		decode(&reply)
		then(reply)
	}})
}

func (c *Client) queue(next *job) {
	c.waiting = append(slices.DeleteFunc(c.waiting, func(j *job) bool { return j.asker == next.asker && j.call == next.call }), next)
	c.sendNext()
}

// Put replaces a document, ahead of all requests that wait.
func (c *Client) Put(doc engine.Doc, data []byte) { c.docs[doc], c.unsent[doc] = data, true }

// Abandon gives up all requests made so far.
func (c *Client) Abandon() {
	const patience = 250 // shorter work ends sooner than a new engine would start
	c.waiting = nil
	if c.running != nil {
		c.overdue.Reset(int(max(0, c.startedAt+patience-c.clock.Now())))
	}
}

// Stop ends the engine and all requests. The next request starts a new one.
func (c *Client) Stop() {
	c.overdue.Stop()
	c.worker.Stop()
	c.started, c.ready, c.running, c.waiting = false, false, nil, nil
	for doc, data := range c.docs {
		c.unsent[doc] = len(data) > 0
	}
}

func (c *Client) sendNext() {
	if len(c.waiting) == 0 || c.running != nil {
		return
	}
	if !c.Warm() {
		c.crash()
	}
	if !c.ready {
		return
	}
	if doc := slices.Index(c.unsent[:], true); doc >= 0 {
		c.unsent[doc] = false
		c.running = &job{call: engine.Put.Name(), request: engine.Content{Doc: engine.Doc(doc), Data: c.docs[doc]}}
	} else {
		c.running, c.waiting = c.waiting[0], c.waiting[1:]
	}
	c.startedAt = c.clock.Now()
	c.worker.Post(c.running.call, c.running.request)
}

func (c *Client) becameReady() {
	c.ready = true
	c.sendNext()
}

func (c *Client) replied(decode func(into any)) {
	done := c.running
	c.overdue.Stop()
	c.running = nil
	if done.reply != nil {
		done.reply(decode)
	}
	c.sendNext()
}

func (c *Client) crash() {
	c.Stop()
	c.crashed()
}
