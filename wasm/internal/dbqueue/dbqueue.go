// Package dbqueue does a feature's work on the browser's database in the order in which it was asked for.
package dbqueue

import "ringside/wasm/internal/workstore"

// A Queue is used on one thread.
type Queue struct {
	database workstore.Database
	run      func(work, done func())
	waiting  []func() // the first is under way
}

// New takes a function that runs work, which may block, and after it done.
func New(database workstore.Database, run func(work, done func())) *Queue {
	return &Queue{database: database, run: run}
}

// Do runs work once all earlier work has ended, and then calls done with its error.
func (q *Queue) Do(work func(workstore.Database) error, done func(error)) {
	q.waiting = append(q.waiting, func() {
		var err error
		q.run(func() { err = work(q.database) }, func() {
			done(err)
			q.waiting[0], q.waiting = nil, q.waiting[1:]
			if len(q.waiting) > 0 {
				q.waiting[0]()
			}
		})
	})
	if len(q.waiting) == 1 {
		q.waiting[0]()
	}
}
