// Package workstore keeps the user's work in a store that all their tabs share.
//
// A record is never overwritten. A save adds a whole one under a new key and, in
// the same transaction, removes the one that it continues, if this tab wrote
// that. So no tab can spoil or mix another's work, and none needs a lock.
package workstore

import (
	"slices"
	"strings"

	"ringside/solvers/link"
)

// Store holds byte strings by key. Each method is one transaction, and waits for it.
type Store interface {
	Keys() ([]string, error)
	// Get gives nil for a key that is not there.
	Get(keys []string) ([][]byte, error)
	Write(put map[string][]byte, remove []string) error
}

// Platform is what a shelf needs from a browser.
type Platform struct {
	Store Store
	// Go runs work, which may wait, and after it done.
	Go       func(work, done func())
	Now      func() int64 // in milliseconds since 1970
	Deflater link.Deflater
	// Note is what this tab last passed to SetNote, even before a reload. A new
	// tab's is a random word of its own.
	Note    string
	SetNote func(string)
}

// The bounds of the shelf. The latest work on each problem stays whatever they say.
const (
	MostWorks = 50
	mostBytes = 128 << 20
)

// Shelf is one tab's view of the store, with what it has yet to write there.
type Shelf struct {
	platform Platform
	changed  func()

	tab string
	// bookmarks are the keys that this tab has had in front, the latest first.
	bookmarks []string
	entries   []Entry // the latest first
	// newest keeps keys rising, and so apart, even if the clock goes back.
	newest int64

	traffic
}

// New returns a shelf that knows of no work until it is refreshed. changed is
// called whenever the store has answered.
func New(platform Platform, changed func()) *Shelf {
	words := strings.Split(platform.Note, " ")
	s := &Shelf{platform: platform, changed: changed, tab: words[0], bookmarks: words[1:]}
	for _, key := range s.bookmarks {
		s.newest = max(s.newest, Entry{Key: key}.Time())
	}
	return s
}

// Entries lists the works, the latest first.
func (s *Shelf) Entries() []Entry { return s.entries }

func (s *Shelf) index(key string) int {
	return slices.IndexFunc(s.entries, func(e Entry) bool { return e.Key == key })
}

// Has reports whether a work is on the shelf.
func (s *Shelf) Has(key string) bool { return s.index(key) >= 0 }

// Latest returns the key of the wanted work that this tab last had in front, or
// else of the latest that any tab saved, or else "".
func (s *Shelf) Latest(wanted func(Label) bool) string {
	for _, key := range s.bookmarks {
		if i := s.index(key); i >= 0 && wanted(s.entries[i].Label) {
			return key
		}
	}
	if i := slices.IndexFunc(s.entries, func(e Entry) bool { return wanted(e.Label) }); i >= 0 {
		return s.entries[i].Key
	}
	return ""
}

// Bookmark notes that this tab has a work in front.
func (s *Shelf) Bookmark(key string) {
	if slices.Index(s.bookmarks, key) == 0 {
		return
	}
	// One that is being replaced stays, in case a reload cuts its successor off.
	s.bookmarks = append([]string{key}, slices.DeleteFunc(s.bookmarks, func(old string) bool {
		return old == key || s.listed && !s.Has(old) && !s.leaving(old)
	})...)
	s.bookmarks = s.bookmarks[:min(len(s.bookmarks), 2*MostWorks)]
	s.platform.SetNote(s.tab + " " + strings.Join(s.bookmarks, " "))
}

// Keep saves a work and returns its key. It takes the place of the work that it
// continues, unless that key is "" or another tab's. A blank work has no key.
func (s *Shelf) Keep(w Work, continues string) (key string) {
	var replaces []string
	if strings.HasSuffix(continues, "-"+s.tab) {
		replaces = s.withdraw(continues)
	}
	defer s.proceed()
	if w.Blank() {
		s.discards = append(s.discards, replaces...)
		return ""
	}
	return s.add(w, replaces)
}

// Discard takes a work off the shelf for good.
func (s *Shelf) Discard(key string) {
	s.discards = append(s.discards, s.withdraw(key)...)
	s.proceed()
}

func (s *Shelf) add(w Work, replaces []string) (key string) {
	s.newest = max(s.newest+1, s.platform.Now())
	entry := entryOf(keyOf(s.newest, s.tab), w)
	s.entries = append([]Entry{entry}, s.entries...)
	s.retryRefused()
	s.unsaved = append(s.unsaved, &record{entry: entry, work: w, replaces: replaces})
	s.Bookmark(entry.Key)
	for _, old := range s.surplus() {
		s.discards = append(s.discards, s.withdraw(old)...)
	}
	return entry.Key
}

// withdraw takes a work off the list, and returns the store's keys that should
// go with it.
func (s *Shelf) withdraw(key string) (stored []string) {
	s.entries = slices.DeleteFunc(slices.Clone(s.entries), func(e Entry) bool { return e.Key == key })
	r := s.findUnsaved(key)
	if r == nil {
		return keysOf(key)
	}
	s.unsaved = slices.DeleteFunc(s.unsaved, func(other *record) bool { return other == r })
	if r.writes > 0 {
		return append(keysOf(key), r.replaces...)
	}
	return r.replaces
}

// surplus lists the oldest works beyond the bounds. A small one is never given
// up to make room for large ones: it is the kind that was typed.
func (s *Shelf) surplus() (keys []string) {
	const small = 64 << 10
	spared := map[string]bool{}
	for _, e := range s.entries {
		spared[s.Latest(func(l Label) bool { return l.Problem == e.Problem && l.IsProgram() == e.IsProgram() })] = true
	}
	room, bytes := MostWorks-len(spared), 0
	for _, e := range s.entries {
		switch {
		case spared[e.Key]:
			bytes += e.size()
		case room <= 0, e.size() > small && bytes+e.size() > mostBytes:
			keys = append(keys, e.Key)
		default:
			room, bytes = room-1, bytes+e.size()
		}
	}
	return keys
}
