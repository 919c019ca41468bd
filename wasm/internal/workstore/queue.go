package workstore

import "slices"

// ioQueue holds the reads and writes that are yet to be made. One operation runs
// at a time, so answers come in order, and a burst of keys is one write.
type ioQueue struct {
	unsaved  []*record // the oldest first
	removals []string  // the database's keys
	reads    []operation
	running  int
	listed   bool // the database has said what it holds
}

type operation struct {
	work, done func()
	isRead     bool
}

// A record is a work that is not known to be in the database.
type record struct {
	entry    Entry
	work     Work
	replaces []string // keys to remove in the same transaction
	writes   int      // under way
	// refused is set once a write of it has failed, and from the start while the database refuses other work.
	refused bool
	// postponed is set from a failed write until the next save or removal.
	postponed bool
}

// Refused reports whether some work is only in this tab's memory, because the
// database is blocked or full.
func (w *Works) Refused() bool {
	return slices.ContainsFunc(w.unsaved, func(r *record) bool { return r.refused })
}

// AtRisk reports whether closing the page now could lose work, even after Flush. A
// browser finishes a small write to an open database, but may abort any other.
func (w *Works) AtRisk() bool {
	return slices.ContainsFunc(w.unsaved, func(r *record) bool {
		return r.entry.Kind != Starter && (r.refused || !w.listed || r.entry.size() > SmallWork)
	})
}

// Flush starts every write now, for a page that may be about to close.
func (w *Works) Flush() {
	for _, r := range w.unsaved {
		if r.writes == 0 {
			w.run(w.write(r))
		}
	}
}

// Refresh reads the list of works again, and then calls done, even if that failed.
func (w *Works) Refresh(done func()) {
	var found contents
	var err error
	known := w.entries
	w.read(func() { found, err = w.list(known) }, func() {
		if err == nil {
			w.merge(found)
		}
		done()
	})
}

// Fetch reads a work. One that cannot be read leaves the list until the next Refresh.
func (w *Works) Fetch(key string, done func(work Work, found bool)) {
	if r := w.findUnsaved(key); r != nil {
		done(r.work, true)
		return
	}
	var values [][]byte
	var err error
	w.read(func() { values, err = w.platform.Database.Get(keysOf(key)) }, func() {
		switch {
		case err != nil:
			w.unlist(key)
			done(Work{}, false)
		case values[0] == nil: // another tab has replaced it
			w.unlist(key)
			w.Refresh(func() { done(Work{}, false) })
		default:
			done(readWork(key, values), true)
		}
	})
}

func (w *Works) findUnsaved(key string) *record {
	if i := slices.IndexFunc(w.unsaved, func(r *record) bool { return r.entry.Key == key }); i >= 0 {
		return w.unsaved[i]
	}
	return nil
}

func (w *Works) isBeingRemoved(key string) bool {
	return slices.Contains(w.removals, key) ||
		slices.ContainsFunc(w.unsaved, func(r *record) bool { return slices.Contains(r.replaces, key) })
}

func (w *Works) retryRefused() {
	for _, r := range w.unsaved {
		r.postponed = false
	}
}

func (w *Works) read(work, done func()) {
	w.reads = append(w.reads, operation{work: work, done: done, isRead: true})
	w.proceed()
}

// proceed starts the next operation. Removals go first, since they make room, then
// the latest work, and then reads.
func (w *Works) proceed() {
	if w.running > 0 {
		return
	}
	if keys := w.removals; len(keys) > 0 {
		w.removals = nil
		// If this fails, the next Refresh lists the works again.
		w.run(operation{work: func() { _ = w.platform.Database.Write(nil, keys) }, done: w.retryRefused})
		return
	}
	for _, r := range slices.Backward(w.unsaved) {
		if !r.postponed {
			w.run(w.write(r))
			return
		}
	}
	if len(w.reads) > 0 {
		next := w.reads[0]
		w.reads = w.reads[1:]
		w.run(next)
	}
}

func (w *Works) run(op operation) {
	w.running++
	w.platform.Go(op.work, func() {
		w.running--
		wasRefused := w.Refused()
		op.done()
		w.proceed()
		if op.isRead || w.Refused() != wasRefused { // a key's write costs no second rendering
			w.changed()
		}
	})
}

func (w *Works) write(r *record) operation {
	put, keys := map[string][]byte{}, keysOf(r.entry.Key)
	for i, value := range valuesOf(r.entry, r.work) {
		if len(value) > 0 {
			put[keys[i]] = value
		}
	}
	r.writes++
	var err error
	return operation{work: func() { err = w.platform.Database.Write(put, r.replaces) }, done: func() {
		r.writes--
		r.refused, r.postponed = err != nil, true
		if err == nil {
			w.unsaved = slices.DeleteFunc(w.unsaved, func(other *record) bool { return other == r })
		}
	}}
}

// contents is what the database holds.
type contents struct {
	entries map[string]Entry
	draft   Work // of version 1, or blank
}

// list reads only the heads that are not known, since a record never changes.
func (w *Works) list(known []Entry) (found contents, err error) {
	keys, err := w.platform.Database.Keys()
	if err != nil {
		return found, err
	}
	byKey := map[string]Entry{}
	for _, e := range known {
		byKey[e.Key] = e
	}
	found.entries = map[string]Entry{}
	var unknown []string
	for _, key := range keys {
		if e, isKnown := byKey[key]; isKnown {
			found.entries[key] = e
		} else if isHead(key) {
			unknown = append(unknown, key)
		}
	}
	values, err := w.platform.Database.Get(append(unknown, draftKeys...))
	if err != nil {
		return found, err
	}
	for i, key := range unknown {
		if values[i] != nil { // else another tab has just replaced it
			found.entries[key] = readHead(key, values[i])
		}
	}
	found.draft = w.readDraft(values[len(unknown):])
	return found, nil
}

// merge makes the list that of the database, with this tab's pending changes.
func (w *Works) merge(found contents) {
	for _, r := range w.unsaved {
		found.entries[r.entry.Key] = r.entry
	}
	w.entries, w.listed = nil, true
	for key, e := range found.entries {
		if !w.isBeingRemoved(key) {
			w.entries, w.newest = append(w.entries, e), max(w.newest, e.Time())
		}
	}
	slices.SortFunc(w.entries, latestFirst)
	if !found.draft.Blank() && !w.isBeingRemoved(draftKeys[0]) {
		w.bookmark(w.add(found.draft, draftKeys, false))
	}
}
