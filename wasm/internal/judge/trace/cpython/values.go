package cpython

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/wasm/internal/judge/trace"
)

// A value is what a variable, an element or a key holds just before a time.
type value struct {
	*state
	word word
	time uint32
	// writes are those to the place that holds it.
	writes  history
	entries []entry // of a dict, a set or an instance, once they have been listed
}

func (s *state) valueOf(writes history, time uint32) *value {
	return &value{state: s, word: writes.last().value, time: time, writes: writes}
}

func (v *value) Describe() trace.Description {
	o := v.objectOf(v.word)
	if o == nil {
		digits := strconv.Itoa(int(v.word >> 1))
		return trace.Description{Type: "int", Text: digits, Letters: digits, Number: true}
	}
	switch o.kind {
	case kindString, kindBytes:
		return describeText(o)
	case kindNumber:
		if strings.ContainsAny(o.text, ".e") {
			return trace.Description{Type: "float", Text: o.text, Number: true}
		}
		return trace.Description{Type: "int", Text: o.text, Number: true}
	case kindList, kindTuple:
		d := trace.Description{Type: o.text, Brackets: "[]", Children: int(o.shapeAt(v.time).length)}
		if o.kind == kindTuple {
			d.Brackets = "()"
		}
		return d
	case kindDict, kindSet:
		d := trace.Description{Type: o.text, Brackets: "{}", Keyed: o.kind == kindDict, Children: len(v.listEntries(o))}
		if o.kind == kindSet && d.Children == 0 {
			d.Text, d.Brackets = "set()", ""
		}
		return d
	case kindInstance:
		return trace.Description{Type: o.text, Text: o.text, Brackets: "()", Keyed: true, Children: len(v.listEntries(o))}
	}
	if o.text == "True" || o.text == "False" {
		return trace.Description{Type: "bool", Text: o.text}
	}
	return trace.Description{Text: o.text}
}

func describeText(o *object) trace.Description {
	const mostQuoted = 200
	quoted := strconv.Quote(o.text[:min(len(o.text), mostQuoted)])
	d := trace.Description{Type: "str", Letters: o.text, Children: len(o.text)}
	d.Text = "'" + strings.NewReplacer(`\"`, `"`, `'`, `\'`).Replace(quoted[1:len(quoted)-1]) + "'"
	if o.kind == kindBytes {
		d.Type, d.Text = "bytes", "b"+d.Text
	} else if len(o.text) < 2 || utf8.RuneCountInString(o.text) != len(o.text) {
		d.Children = 0
	}
	return d
}

func (v *value) listEntries(o *object) []entry {
	if v.entries == nil {
		v.entries = o.entriesAt(v.time)
	}
	return v.entries
}

func (v *value) Child(i int) trace.Named {
	o, name := v.objectOf(v.word), "["+strconv.Itoa(i)+"]"
	switch o.kind {
	case kindString, kindBytes:
		return trace.Named{Name: name, Value: letter{v, i}}
	case kindList, kindTuple:
		child := v.valueOf(o.item(int32(i), v.time), v.time)
		if o.kind == kindTuple {
			child.writes = v.writes // equal tuples are one object in the log
		}
		if o.text == "bytearray" {
			return trace.Named{Name: name, Value: byteValue{child}}
		}
		return trace.Named{Name: name, Value: child}
	}
	e := v.listEntries(o)[i]
	child := v.valueOf(e.history, v.time)
	if o.kind == kindSet {
		child.word = e.key
		return trace.Named{Name: name, Value: child}
	}
	return trace.Named{Name: v.keyName(o.kind == kindInstance, e.key, v.time), Value: child}
}

// keyName gives next for an attribute, and [3] or ['P'] for a key.
func (s *state) keyName(isAttribute bool, key word, time uint32) string {
	if o := s.objectOf(key); isAttribute && o != nil {
		return o.text
	}
	return "[" + trace.Summary(&value{state: s, word: key, time: time}) + "]"
}

func (v *value) LastWrite(since int) int {
	time := v.writes.last().time
	if o := v.objectOf(v.word); o != nil && o.contents != nil && o.kind != kindTuple {
		time = max(time, o.changedBefore(v.time))
	}
	return v.MomentSince(time, since)
}

// A letter is one of a string's or of a bytes object's.
type letter struct {
	whole *value
	index int
}

func (l letter) Describe() trace.Description {
	o := l.whole.objectOf(l.whole.word)
	one := o.text[l.index : l.index+1]
	if o.kind == kindBytes {
		return trace.Description{Type: "int", Text: strconv.Itoa(int(one[0])), Letters: one, Number: true}
	}
	return describeText(&object{text: one})
}

func (l letter) Child(int) trace.Named { return trace.Named{} }

// LastWrite goes back over the writes that only added to the string, as out += c does.
func (l letter) LastWrite(since int) int {
	start, writes := l.whole.objectOf(l.whole.word).text[:l.index+1], l.whole.writes
	for ; len(writes) > 1 && l.whole.MomentSince(writes.last().time, since) != trace.None; writes = writes[:len(writes)-1] {
		earlier, later := l.whole.objectOf(writes[len(writes)-2].value), l.whole.objectOf(writes.last().value)
		if earlier == nil || later == nil || earlier.kind != later.kind || len(earlier.text) >= len(later.text) || !strings.HasPrefix(earlier.text, start) {
			break
		}
	}
	return l.whole.MomentSince(writes.last().time, since)
}

// A byteValue is a bytearray's element, which prints as a letter.
type byteValue struct{ *value }

func (b byteValue) Describe() trace.Description {
	d := b.value.Describe()
	d.Letters = string([]byte{byte(b.word >> 1)})
	return d
}
