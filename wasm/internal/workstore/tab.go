package workstore

import (
	"slices"
	"strings"
)

// TabState is a short text that survives a reload of the tab. A browser also copies
// it into a duplicate of the tab.
type TabState struct {
	Load func() string // "" in a new tab
	Save func(string)
}

// openFlag is in the state for as long as a page uses it. A page that loads a state
// with this flag is therefore a duplicate, and not a reload.
const openFlag = "open"

// A tab is this tab's identity in the store, and its memory of what it has shown.
type tab struct {
	// id ends the keys that this tab wrote. No two open pages have the same one.
	id string
	// bookmarks are the keys of the works that this tab has shown, the latest first.
	bookmarks []string
	// inherited are the bookmarks that came from the tab that this one duplicates.
	inherited []string
	closed    bool
}

func loadTab(state, newID string) tab {
	words := strings.Fields(state)
	switch {
	case len(words) == 0:
		return tab{id: newID}
	case len(words) > 1 && words[1] == openFlag:
		return tab{id: newID, bookmarks: words[2:], inherited: slices.Clone(words[2:])}
	}
	return tab{id: words[0], bookmarks: words[1:]}
}

func (w *Works) saveTab() {
	if len(w.tab.bookmarks) == 0 {
		return
	}
	words := []string{w.tab.id}
	if !w.tab.closed {
		words = append(words, openFlag)
	}
	w.platform.TabState.Save(strings.Join(append(words, w.tab.bookmarks...), " "))
}

// SetClosed is called with true when the page is unloaded, and with false if the browser then restores it.
func (w *Works) SetClosed(closed bool) {
	w.tab.closed = closed
	w.saveTab()
}

func (w *Works) bookmark(key string) {
	const mostBookmarks = 100
	if slices.Index(w.tab.bookmarks, key) == 0 {
		return
	}
	// A key that is being replaced stays, in case a reload cuts off the write of its successor.
	others := slices.DeleteFunc(w.tab.bookmarks, func(old string) bool {
		return old == key || w.listed && !w.Has(old) && !w.isBeingRemoved(old)
	})
	w.tab.bookmarks = append([]string{key}, others[:min(len(others), mostBookmarks-1)]...)
	w.saveTab()
}

// Latest returns the wanted work that this tab showed last, or else the latest that
// any tab saved. The entry has no key if there is none.
func (w *Works) Latest(wanted func(Label) bool) Entry {
	for _, key := range w.tab.bookmarks {
		if i := w.index(key); i >= 0 && wanted(w.entries[i].Label) {
			return w.entries[i]
		}
	}
	if i := slices.IndexFunc(w.entries, func(e Entry) bool { return wanted(e.Label) }); i >= 0 {
		return w.entries[i]
	}
	return Entry{}
}

// Use records that this tab now shows a saved work, and returns its key from now on.
// The work is saved anew if it has left the store. So it is in a duplicated tab, since
// the original tab goes on replacing its own records.
func (w *Works) Use(key string, work Work) string {
	i := w.index(key)
	if i < 0 || slices.Contains(w.tab.inherited, key) && !w.entries[i].IsTested() {
		w.tab.inherited = slices.DeleteFunc(w.tab.inherited, func(other string) bool { return other == key })
		return w.Save(work, "")
	}
	w.bookmark(key)
	return key
}
