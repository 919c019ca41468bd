// Package workstoretest has a database in memory, for tests.
package workstoretest

import (
	"errors"
	"maps"
	"slices"

	"ringside/wasm/internal/workstore"
)

// Database is a workstore.Database that a test can look into and break.
type Database struct {
	Values map[string][]byte
	Broken bool // every call fails
	Full   bool // every write of a value fails
}

// NewDatabase returns an empty database.
func NewDatabase() *Database { return &Database{Values: map[string][]byte{}} }

var errRefused = errors.New("the database refused")

// Keys lists the keys in order.
func (d *Database) Keys() ([]string, error) {
	if d.Broken {
		return nil, errRefused
	}
	return slices.Sorted(maps.Keys(d.Values)), nil
}

// Get gives nil for a key that is not there.
func (d *Database) Get(keys []string) (values [][]byte, err error) {
	if d.Broken {
		return nil, errRefused
	}
	for _, key := range keys {
		values = append(values, d.Values[key])
	}
	return values, nil
}

// Write makes all of the changes, or none.
func (d *Database) Write(put map[string][]byte, remove []string) error {
	if d.Broken || d.Full && len(put) > 0 {
		return errRefused
	}
	maps.Copy(d.Values, put)
	for _, key := range remove {
		delete(d.Values, key)
	}
	return nil
}

// Platform returns a platform on which every operation ends at once, and the clock stands still.
func (d *Database) Platform(tabID string, tabState *string) workstore.Platform {
	return workstore.Platform{
		Database: d, NewTabID: tabID, Now: func() int64 { return 1 }, Persist: func() {},
		TabState: workstore.TabState{Load: func() string { return *tabState }, Save: func(state string) { *tabState = state }},
		Go: func(work, done func()) {
			work()
			done()
		},
	}
}

// Open returns a new tab's store, with the works listed.
func (d *Database) Open(tabID string) *workstore.Works {
	works := workstore.New(d.Platform(tabID, new(string)), func() {})
	works.Refresh(func() {})
	return works
}

// Works reads every work, the latest first, and changes nothing.
func (d *Database) Works() (all []workstore.Work) {
	works := (&Database{Values: maps.Clone(d.Values)}).Open("reader")
	for _, e := range works.All() {
		works.Fetch(e.Key, func(work workstore.Work, _ bool) { all = append(all, work) })
	}
	return all
}
