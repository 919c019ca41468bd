// Package text holds messages as keys with arguments, and the catalogues that turn them into
// sentences when the page or the terminal shows them.
package text

import "strconv"

// Message is a sentence that has not been given a language yet.
type Message struct {
	Key  string
	Args []Arg
}

// Arg fills one placeholder. Numbers travel as decimal strings because a score
// can pass 2^53, where JavaScript would round it.
type Arg struct {
	Name  string
	Kind  argKind
	Value string
}

type argKind int

const (
	literal argKind = iota
	number
	phrase
)

// Phrase is an argument that is itself a catalogue key. Its text may use the
// other arguments of the message.
type Phrase string

// New builds a message from a key and name, value pairs.
// A value is a string, a Phrase, an int or an int64.
func New(key string, pairs ...any) Message {
	return Message{Key: key}.With(pairs...)
}

// With returns the message with more name, value pairs.
func (m Message) With(pairs ...any) Message {
	m.Args = m.Args[:len(m.Args):len(m.Args)]
	for i := 0; i < len(pairs); i += 2 {
		arg := Arg{Name: pairs[i].(string)}
		switch value := pairs[i+1].(type) {
		case string:
			arg.Value = value
		case Phrase:
			arg.Kind, arg.Value = phrase, string(value)
		case int:
			arg.Kind, arg.Value = number, strconv.Itoa(value)
		case int64:
			arg.Kind, arg.Value = number, strconv.FormatInt(value, 10)
		default:
			panic("text: argument " + arg.Name + " of " + m.Key + " has an unsupported type")
		}
		m.Args = append(m.Args, arg)
	}
	return m
}

// Within returns a message whose text shows this one in place of the argument name.
// The two share their arguments.
func (m Message) Within(key, name string) Message {
	return Message{Key: key, Args: m.Args}.With(name, Phrase(m.Key))
}

// Place is a position in decoded text. Offset counts bytes from 0; Line and
// Column count from 1, in characters. The zero Place means nowhere.
type Place struct {
	Offset, Line, Column int
}

// Fault is an error that a user can mend.
type Fault struct {
	Cause Message
	Place Place
}

// Fail returns a Fault that has no place.
func Fail(key string, pairs ...any) *Fault {
	return &Fault{Cause: New(key, pairs...)}
}

// Error gives the key alone; Catalogue.Say(f.Message()) gives the sentence.
func (f *Fault) Error() string { return f.Cause.Key }

// Message puts the place, if there is one, in front of the cause.
func (f *Fault) Message() Message {
	if f.Place.Line == 0 {
		return f.Cause
	}
	return f.Cause.Within("fault.at", "cause").With("line", strconv.Itoa(f.Place.Line), "column", strconv.Itoa(f.Place.Column))
}
