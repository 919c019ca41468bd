package sandbox

// An Event is something that happened in a Python program, and might not on a judge.
type Event struct {
	Kind EventKind
	Name string // of the exception's type, or of the function
	Line int    // the program's innermost
	// Module is the one that the program had called when the exception was raised, if any.
	Module, Message string
}

// EventKind has the words of web/bundles/judge/python/events.py.
type EventKind string

// An exception that the program caught, one that it did not, and a call of a function that works differently here.
const (
	Caught   EventKind = "caught"
	Uncaught EventKind = "uncaught"
	Call     EventKind = "call"
)
