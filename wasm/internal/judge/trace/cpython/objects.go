package cpython

import "sort"

// A word is a value in the log: an odd one holds a small integer, and an even one names an object.
type word int32

// absent is what a deleted variable or key holds.
const absent word = 0

func (w word) isSmall() bool { return w&1 == 1 }

func small(n int) word { return word(2*n + 1) }

type kind int

// The kinds, as in objects.py. Those before kindList are texts, which never change.
const (
	kindString kind = iota
	kindBytes
	kindNumber
	kindWord // such as None, or the name of a type whose insides are not shown
	kindCode // a function, a class or a module
	kindList
	kindTuple
	kindDict
	kindSet
	kindInstance
)

type write struct {
	time  uint32
	value word
}

// A history has all writes to one variable, element or key.
type history []write

func (h *history) add(time uint32, value word) { *h = append(*h, write{time, value}) }

// before returns the writes that came before a time.
func (h history) before(time uint32) history {
	return h[:sort.Search(len(h), func(i int) bool { return h[i].time >= time })]
}

func (h history) last() write {
	if len(h) == 0 {
		return write{}
	}
	return h[len(h)-1]
}

type object struct {
	kind kind
	text string // of a text, or else the name of the type
	*contents
}

// contents has the whole past of a container.
type contents struct {
	changes []uint32 // the times at which it or a container inside it changed
	holder  *object

	// A sequence's element i is in the slot front+i, so that a queue moves nothing.
	shapes []shape
	slots  []history
	others map[int32]history // the slots that are not in that list
	filler write             // of the slots that have no write
	made   []uint32          // when a comprehension made each of the first elements

	entries []*entry // in the order of their insertion
	current map[word]*entry
}

type shape struct {
	time          uint32
	front, length int32
}

// An entry is a key from its insertion to its removal.
type entry struct {
	key word
	history
}

func (s *state) objectOf(w word) *object {
	if w.isSmall() || w < 0 || int(w/2) >= len(s.objects) {
		return nil
	}
	return s.objects[w/2]
}

// key makes True the same key as 1, and False as 0.
func (s *state) key(w word) dictKey {
	switch o := s.objectOf(w); {
	case o != nil && o.kind == kindWord && o.text == "True":
		return dictKey{w, small(1)}
	case o != nil && o.kind == kindWord && o.text == "False":
		return dictKey{w, small(0)}
	}
	return dictKey{w, w}
}

type dictKey struct{ shown, same word }

func (o *object) changed(time uint32) {
	const mostLevels = 4
	for level := 0; o != nil && level < mostLevels; o, level = o.holder, level+1 {
		if o.changes[len(o.changes)-1] != time {
			o.changes = append(o.changes, time)
		}
	}
}

// changedBefore returns the time of the last change, or 0.
func (c *contents) changedBefore(time uint32) uint32 {
	if i := sort.Search(len(c.changes), func(i int) bool { return c.changes[i] >= time }); i > 0 {
		return c.changes[i-1]
	}
	return 0
}

func (c *contents) shapeAt(time uint32) shape {
	if i := sort.Search(len(c.shapes), func(i int) bool { return c.shapes[i].time >= time }); i > 0 {
		return c.shapes[i-1]
	}
	return shape{}
}

func (c *contents) resize(time uint32, dropped, length int32) {
	next := shape{time, c.shapeAt(time+1).front + dropped, length}
	if n := len(c.shapes); n > 0 && c.shapes[n-1].time == time {
		c.shapes = c.shapes[:n-1]
	}
	c.shapes = append(c.shapes, next)
}

func (c *contents) setItem(index int32, time uint32, value word) {
	now := c.shapeAt(time + 1)
	if index >= now.length {
		c.resize(time, 0, index+1)
	}
	switch slot := now.front + index; {
	case slot >= 0 && int(slot) < len(c.slots):
		c.slots[slot].add(time, value)
	case int(slot) == len(c.slots) && c.others[slot] == nil:
		c.slots = append(c.slots, history{{time, value}})
	case c.others == nil:
		c.others = map[int32]history{slot: {{time, value}}}
	default:
		c.others[slot] = append(c.others[slot], write{time, value})
	}
}

// item returns the writes to an element before a time.
func (c *contents) item(index int32, time uint32) history {
	slot := c.shapeAt(time).front + index
	h := c.others[slot]
	if slot >= 0 && int(slot) < len(c.slots) {
		h = c.slots[slot]
	}
	if h = h.before(time); len(h) == 0 {
		h = history{c.filler}
	}
	if len(h) == 1 && slot >= 0 && int(slot) < len(c.made) && h[0].time <= c.shapes[0].time {
		return history{{c.made[slot], h[0].value}}
	}
	return h
}

func (c *contents) put(key dictKey, time uint32, value word) {
	e := c.current[key.same]
	if e == nil && value == absent {
		return
	}
	if e == nil {
		if c.current == nil {
			c.current = map[word]*entry{}
		}
		e = &entry{key: key.shown}
		c.entries, c.current[key.same] = append(c.entries, e), e
	}
	if e.add(time, value); value == absent {
		delete(c.current, key.same)
	}
}

func (c *contents) clear(time uint32) {
	for _, e := range c.current {
		e.add(time, absent)
	}
	c.current = nil
}

// entriesAt lists the keys that are there at a time, each with its writes before then.
func (c *contents) entriesAt(time uint32) (entries []entry) {
	for _, e := range c.entries {
		if e.history[0].time >= time {
			break
		}
		if last := e.last(); last.value != absent || last.time >= time {
			entries = append(entries, entry{e.key, e.before(time)})
		}
	}
	return entries
}
