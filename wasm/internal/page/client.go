//go:build js

package page

import (
	"maps"
	"slices"
	"time"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// client talks to the engine. One request runs at a time, and in each lane at
// most one waits: the latest.
type client struct {
	worker    *browser.Worker
	onCrash   func()
	started   bool
	ready     bool
	running   *job
	startedAt int64 // in milliseconds; a time.Time here would link in its formatter
	waiting   []*job
	// overdue replaces an engine that is still busy with abandoned work.
	overdue *browser.Timer

	docs   map[engine.Doc][]byte
	unsent map[engine.Doc]bool
	// revision counts inputs. A reply about an earlier one is dropped.
	revision int
}

type job struct {
	lane, call string
	request    any
	revision   int
	reply      func(decode func(into any))
}

func newClient(onCrash func()) *client {
	c := &client{onCrash: onCrash, docs: map[engine.Doc][]byte{}, unsent: map[engine.Doc]bool{}}
	c.worker = browser.NewWorker(func() { c.ready = true; c.sendNext() }, c.crashed, c.replied)
	c.overdue = browser.NewTimer(func() {
		waiting := c.waiting
		c.stop()
		c.waiting = waiting
		c.sendNext()
	})
	return c
}

// start has the engine load. A request does so too, if need be.
func (c *client) start() bool {
	c.started = c.started || c.worker.Start() == nil
	return c.started
}

// ask queues a request, in place of any that waits in the same lane.
func ask[Request, Reply any](c *client, lane string, call engine.Call[Request, Reply], request Request, then func(Reply)) {
	c.waiting = slices.DeleteFunc(c.waiting, func(j *job) bool { return j.lane == lane })
	c.waiting = append(c.waiting, &job{lane, string(call), request, c.revision, func(decode func(into any)) {
		var reply Reply
		decode(&reply)
		then(reply)
	}})
	c.sendNext()
}

// forget drops the requests of a lane, and the reply to one that is running.
func (c *client) forget(lane string) {
	c.waiting = slices.DeleteFunc(c.waiting, func(j *job) bool { return j.lane == lane })
	if c.running != nil && c.running.lane == lane {
		c.running.reply = nil
	}
}

// expects reports whether a reply is yet to come in a lane.
func (c *client) expects(lane string) bool {
	wanted := func(j *job) bool { return j != nil && j.lane == lane && j.reply != nil && j.revision == c.revision }
	return wanted(c.running) || slices.ContainsFunc(c.waiting, wanted)
}

// put replaces a document, ahead of all requests that wait.
func (c *client) put(doc engine.Doc, data []byte) {
	c.docs[doc], c.unsent[doc] = data, true
}

// abandon gives up all requests made so far.
func (c *client) abandon() {
	c.revision++
	c.waiting = nil
	const patience = 250 // shorter work ends sooner than a new engine would start
	if c.running != nil {
		c.overdue.Reset(int(max(0, c.startedAt+patience-time.Now().UnixMilli())))
	}
}

func (c *client) sendNext() {
	if len(c.waiting) == 0 || c.running != nil {
		return
	}
	if !c.start() {
		c.crashed()
	}
	if !c.ready {
		return
	}
	if unsent := slices.Sorted(maps.Keys(c.unsent)); len(unsent) > 0 {
		delete(c.unsent, unsent[0])
		c.running = &job{call: string(engine.Put), request: engine.Content{Doc: unsent[0], Data: c.docs[unsent[0]]}}
	} else {
		c.running, c.waiting = c.waiting[0], c.waiting[1:]
	}
	c.startedAt = time.Now().UnixMilli()
	c.worker.Post(c.running.call, c.running.request)
}

func (c *client) replied(decode func(into any)) {
	c.overdue.Stop()
	done := c.running
	if c.running = nil; done.reply != nil && done.revision == c.revision {
		done.reply(decode)
	}
	c.sendNext()
}

// stop ends the engine and all requests. The next request starts a new one.
func (c *client) stop() {
	c.overdue.Stop()
	c.worker.Stop()
	c.started, c.ready, c.running, c.waiting = false, false, nil, nil
	for doc := range c.docs {
		c.unsent[doc] = true
	}
}

func (c *client) crashed() {
	c.stop()
	c.onCrash()
}
