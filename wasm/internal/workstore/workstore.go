// Package workstore keeps the user's work in a database that all their tabs share.
//
// A record is never overwritten. A save adds a whole one under a new key and, in
// the same transaction, removes the one that it continues, if this tab wrote
// that. So no tab can spoil or mix another's work, and none needs a lock. Only the user deletes a work.
package workstore

import (
	"slices"
	"strings"

	"ringside/solvers/link"
)

// Database holds byte strings by key. Each method is one transaction, and blocks until it ends.
type Database interface {
	Keys() ([]string, error)
	// Get gives nil for a key that is not there.
	Get(keys []string) ([][]byte, error)
	Write(put map[string][]byte, remove []string) error
}

// Platform is what the store needs from a browser.
type Platform struct {
	Database Database
	// Go runs work, which may block, and after it done.
	Go       func(work, done func())
	Now      func() int64 // in milliseconds since 1970
	Deflater link.Deflater
	TabState TabState
	// NewTabID is a random word that no other page has.
	NewTabID string
	// Persist asks the browser not to evict the database.
	Persist func()
}

// SmallWork is the size in bytes up to which a browser finishes a write while the page closes.
const SmallWork = 64 << 10

// Works is one tab's view of the stored works, with the writes that it has yet to make.
type Works struct {
	platform Platform
	changed  func()
	tab      tab

	entries []Entry // the latest first
	// newest is the time in the latest key. It keeps keys rising even if the clock goes back.
	newest int64
	// deleted holds what Undelete can bring back, the latest last.
	deleted        []*record
	askedToPersist bool

	ioQueue
}

// New returns a store that lists no work until it is refreshed. changed is called
// after each read, and after a write that changes Refused.
func New(platform Platform, changed func()) *Works {
	w := &Works{platform: platform, changed: changed, tab: loadTab(platform.TabState.Load(), platform.NewTabID)}
	for _, key := range w.tab.bookmarks {
		w.newest = max(w.newest, Entry{Key: key}.Time())
	}
	w.saveTab()
	return w
}

// Entries lists the wanted works, the latest first.
func (w *Works) Entries(wanted func(Label) bool) (entries []Entry) {
	for _, e := range w.entries {
		if wanted(e.Label) {
			entries = append(entries, e)
		}
	}
	return entries
}

// All lists every work, the latest first. The caller must not change the list.
func (w *Works) All() []Entry { return w.entries }

func (w *Works) index(key string) int {
	return slices.IndexFunc(w.entries, func(e Entry) bool { return e.Key == key })
}

// Has reports whether a work is in the store.
func (w *Works) Has(key string) bool { return w.index(key) >= 0 }

// Save stores the work that the tab shows, and returns its key. It replaces the work
// that it continues, unless that key is "" or another tab's. A blank work has no key.
func (w *Works) Save(work Work, continues string) (key string) {
	key = w.SaveInBackground(work, continues)
	if key != "" {
		w.bookmark(key)
	}
	return key
}

// SaveInBackground is Save for a work that the tab does not show, and should not open after a reload.
func (w *Works) SaveInBackground(work Work, continues string) (key string) {
	var replaces []string
	refused := w.Refused()
	if strings.HasSuffix(continues, "-"+w.tab.id) {
		replaces = w.unlist(continues)
	}
	defer w.proceed()
	if work.Blank() {
		w.removals = append(w.removals, replaces...)
		return ""
	}
	if !w.askedToPersist { // Firefox shows a prompt, so this waits until there is something to keep
		w.askedToPersist = true
		w.platform.Persist()
	}
	return w.add(work, replaces, refused)
}

// Remove takes a work out of the store for good.
func (w *Works) Remove(key string) {
	w.removals = append(w.removals, w.unlist(key)...)
	w.proceed()
}

// Delete is Remove, except that Undelete brings the work back for as long as the page is open.
func (w *Works) Delete(key string) {
	i := w.index(key)
	if i < 0 {
		return
	}
	entry := w.entries[i]
	w.Fetch(key, func(work Work, found bool) {
		if found && w.Has(key) {
			w.deleted = append(w.deleted, &record{entry: entry, work: work})
			w.Remove(key)
		}
	})
}

// Deleted counts the works that Undelete can bring back.
func (w *Works) Deleted() int { return len(w.deleted) }

// Undelete puts the work that was deleted last back in its place.
func (w *Works) Undelete() {
	if len(w.deleted) == 0 {
		return
	}
	r := w.deleted[len(w.deleted)-1]
	w.deleted = w.deleted[:len(w.deleted)-1]
	w.removals = slices.DeleteFunc(w.removals, func(key string) bool { return slices.Contains(keysOf(r.entry.Key), key) })
	w.unlist(r.entry.Key)
	w.entries = append(w.entries, r.entry)
	slices.SortFunc(w.entries, latestFirst)
	w.unsaved = append(w.unsaved, r)
	w.proceed()
}

func latestFirst(a, b Entry) int { return strings.Compare(b.Key, a.Key) }

func (w *Works) add(work Work, replaces []string, refused bool) (key string) {
	w.newest = max(w.newest+1, w.platform.Now())
	entry := entryOf(keyOf(w.newest, w.tab.id), work)
	w.entries = append([]Entry{entry}, w.entries...)
	w.retryRefused()
	w.unsaved = append(w.unsaved, &record{entry: entry, work: work, replaces: replaces, refused: refused})
	return entry.Key
}

// unlist takes a work off the list, and returns the database's keys that should go with it.
func (w *Works) unlist(key string) (stored []string) {
	stored = keysOf(key)
	if i := w.index(key); i >= 0 {
		stored, w.entries = w.entries[i].keysInUse(), slices.Concat(w.entries[:i], w.entries[i+1:])
	}
	r := w.findUnsaved(key)
	if r == nil {
		return stored
	}
	w.unsaved = slices.DeleteFunc(w.unsaved, func(other *record) bool { return other == r })
	if r.writes > 0 {
		return append(stored, r.replaces...)
	}
	return r.replaces
}
