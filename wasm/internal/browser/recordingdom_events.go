//go:build !js

package browser

// The recording DOM has no events. These are here so that the panels' handlers compile.

type event struct{ Value }

type (
	Event = *event
	Key   = *event
	Timer struct{}
)

func KeyOf(e Event) Key               { return e }
func (*event) Type() string           { return "" }
func (*event) Key() string            { return "" }
func (*event) AltKey() bool           { return false }
func (*event) CtrlKey() bool          { return false }
func (*event) MetaKey() bool          { return false }
func (*event) ShiftKey() bool         { return false }
func (*event) DefaultPrevented() bool { return false }
func (*event) PreventDefault()        {}
func (*event) StopPropagation()       {}

func (Value) Get(string) Value          { return Value{} }
func (Value) Call(string, ...any) Value { return Value{} }
func (Value) Int() int                  { return 0 }
func (Value) Truthy() bool              { return false }

func (*element) Call(string, ...any) Value  { return Value{} }
func (*element) GetAttribute(string) string { return "" }
func (*element) Focus()                     {}
func (*element) Left() float64              { return 0 }
func (*element) Top() float64               { return 0 }

func NewTimer(func()) *Timer { return nil }
func (*Timer) Reset(int)     {}
func (*Timer) AfterPaint()   {}
func (*Timer) Stop()         {}

func Listen(Element, string, func(Event)) {}
func OnResize(Element, func())            {}
func SelectText(Element)                  {}
func Target(Event) Element                { return nil }
func Closest(Event, string) Element       { return nil }
func Relative(Element, string) Element    { return nil }
func CarriesFile(Event) bool              { return false }
func EventText(Event) []byte              { return nil }
func HasSelection() bool                  { return false }
func ParseNumber(string) float64          { return 0 }
func Copy(string) error                   { return nil }
