package workstore

import (
	"maps"
	"slices"
)

// traffic is what is on its way to and from the store. One errand runs at a
// time, so answers come in order, and a burst of keys is one write.
type traffic struct {
	unsaved  []*record // the oldest first
	discards []string  // keys to remove
	reads    []errand
	errands  int  // running
	listed   bool // the store has said what it holds
}

type errand struct{ work, done func() }

// A record is a work that is not known to be in the store.
type record struct {
	entry    Entry
	work     Work
	replaces []string // keys to remove in the same transaction
	writes   int      // under way
	// refused is set once the store has failed it. It then rests until the next change.
	refused, resting bool
}

// Refused reports whether some work is held only in this tab's memory, because
// the store is blocked or full.
func (s *Shelf) Refused() bool {
	return slices.ContainsFunc(s.unsaved, func(r *record) bool { return r.refused })
}

// Flush starts every write now, for a page that may be about to close.
func (s *Shelf) Flush() {
	for _, r := range s.unsaved {
		if r.writes == 0 {
			s.run(s.write(r))
		}
	}
}

// Refresh learns what the store holds now, and then calls done, even if it failed.
func (s *Shelf) Refresh(done func()) {
	var found listing
	var err error
	s.read(errand{func() { found, err = s.list() }, func() {
		if err == nil {
			s.adopt(found)
		}
		done()
	}})
}

// Fetch reads a work. One that cannot be read leaves the list until the next Refresh.
func (s *Shelf) Fetch(key string, done func(w Work, found bool)) {
	if r := s.findUnsaved(key); r != nil {
		done(r.work, true)
		return
	}
	var values [][]byte
	var err error
	s.read(errand{func() { values, err = s.platform.Store.Get(keysOf(key)) }, func() {
		switch {
		case err != nil:
			s.withdraw(key)
			done(Work{}, false)
		case values[0] == nil: // another tab has gone on with it
			s.withdraw(key)
			s.Refresh(func() { done(Work{}, false) })
		default:
			done(Work{readHead(key, values[0]).Label, values[1], values[2], values[3]}, true)
		}
	}})
}

func (s *Shelf) findUnsaved(key string) *record {
	if i := slices.IndexFunc(s.unsaved, func(r *record) bool { return r.entry.Key == key }); i >= 0 {
		return s.unsaved[i]
	}
	return nil
}

// leaving reports whether a key is yet to be removed from the store.
func (s *Shelf) leaving(key string) bool {
	return slices.Contains(s.discards, key) ||
		slices.ContainsFunc(s.unsaved, func(r *record) bool { return slices.Contains(r.replaces, key) })
}

func (s *Shelf) retryRefused() {
	for _, r := range s.unsaved {
		r.resting = false
	}
}

func (s *Shelf) read(e errand) {
	s.reads = append(s.reads, e)
	s.proceed()
}

// proceed starts the next errand. Discards go first, since they make room, and
// then the latest work.
func (s *Shelf) proceed() {
	if s.errands > 0 {
		return
	}
	if keys := s.discards; len(keys) > 0 {
		s.discards = nil
		s.run(errand{func() { _ = s.platform.Store.Write(nil, keys) }, func() {}}) // what stays is listed again
		return
	}
	for _, r := range slices.Backward(s.unsaved) {
		if !r.resting {
			s.run(s.write(r))
			return
		}
	}
	if len(s.reads) > 0 {
		next := s.reads[0]
		s.reads = s.reads[1:]
		s.run(next)
	}
}

func (s *Shelf) run(e errand) {
	s.errands++
	s.platform.Go(e.work, func() {
		s.errands--
		e.done()
		s.proceed()
		s.changed()
	})
}

func (s *Shelf) write(r *record) errand {
	put, keys := map[string][]byte{}, keysOf(r.entry.Key)
	for i, value := range valuesOf(r.entry, r.work) {
		if len(value) > 0 {
			put[keys[i]] = value
		}
	}
	r.writes++
	var err error
	return errand{func() { err = s.platform.Store.Write(put, r.replaces) }, func() {
		r.writes--
		r.refused, r.resting = err != nil, true
		if err == nil {
			s.unsaved = slices.DeleteFunc(s.unsaved, func(other *record) bool { return other == r })
		}
	}}
}

// A listing is what the store holds.
type listing struct {
	entries map[string]Entry
	draft   Work // of version 1, or blank
}

func (s *Shelf) list() (found listing, err error) {
	keys, err := s.platform.Store.Keys()
	if err != nil {
		return found, err
	}
	heads := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !isHead(key) })
	values, err := s.platform.Store.Get(append(heads, draftKeys...))
	if err != nil {
		return found, err
	}
	found.entries = map[string]Entry{}
	for i, key := range heads {
		if values[i] != nil { // else another tab has just replaced it
			found.entries[key] = readHead(key, values[i])
		}
	}
	found.draft = s.readDraft(values[len(heads):])
	return found, nil
}

func (s *Shelf) adopt(found listing) {
	for _, r := range s.unsaved {
		found.entries[r.entry.Key] = r.entry
	}
	s.entries, s.listed = nil, true
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(found.entries))) {
		if !s.leaving(key) {
			e := found.entries[key]
			s.entries, s.newest = append(s.entries, e), max(s.newest, e.Time())
		}
	}
	if !found.draft.Blank() && !s.leaving(draftKeys[0]) {
		s.add(found.draft, draftKeys)
	}
}
