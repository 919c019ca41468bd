//go:build !js

// Package browser is, outside a browser, a DOM that only records what the panels
// write, so that the build can render the first screen with them.
// It has only what those panels use.
package browser

import (
	"slices"
	"strings"
)

// Mutation is one write to an element.
type Mutation struct {
	Selector string
	// Name is an attribute's, or a property's after a dot, or a style's after a colon.
	Name string
	// Value is a string, a number or a bool, or nil for an attribute that was removed.
	Value any
}

// Measures stand in for a layout. They are by selector and property, such as "#input.clientWidth".
type Measures map[string]float64

var (
	mutations []Mutation
	measures  Measures
)

// StartRecording forgets all earlier mutations.
func StartRecording(assumed Measures) { mutations, measures = nil, assumed }

// Mutations returns those that no later one has overwritten, in the order in which they were made.
func Mutations() []Mutation { return slices.Clone(mutations) }

type element struct{ selector string }

// Element is known by its selector alone.
type Element = *element

func Root() Element { return &element{} }

func Select(root Element, selector string) Element {
	return &element{strings.TrimSpace(root.selector + " " + selector)}
}

func (e *element) find(name string) int {
	return slices.IndexFunc(mutations, func(m Mutation) bool { return m.Selector == e.selector && m.Name == name })
}

func (e *element) write(name string, value any) {
	if i := e.find(name); i >= 0 {
		mutations = slices.Delete(mutations, i, i+1)
	}
	mutations = append(mutations, Mutation{e.selector, name, value})
}

func (e *element) SetAttribute(name, value string)   { e.write(name, value) }
func (e *element) RemoveAttribute(name string)       { e.write(name, nil) }
func (e *element) Set(property string, value any)    { e.write("."+property, value) }
func (e *element) SetTextContent(text string)        { e.Set("textContent", text) }
func (e *element) Style() Element                    { return e }
func (e *element) SetProperty(name, value, _ string) { e.write(":"+name, value) }

func (e *element) SetInnerHTML(markup string) {
	mutations = slices.DeleteFunc(mutations, func(m Mutation) bool { return strings.HasPrefix(m.Selector, e.selector+" ") })
	e.Set("innerHTML", markup)
}

func (e *element) Get(property string) Value {
	if i := e.find("." + property); i >= 0 {
		return Value{mutations[i].Value}
	}
	return Value{measures[e.selector+"."+property]}
}

func (e *element) GetBoundingClientRect() Element { return e }
func (e *element) Width() float64                 { return e.Get("width").Float() }
func (e *element) Height() float64                { return e.Get("height").Float() }

// Value is what was written or assumed, and else a zero of any type.
type Value struct{ held any }

func (v Value) String() string { return as[string](v) }
func (v Value) Float() float64 { return as[float64](v) }
func (v Value) Bool() bool     { return as[bool](v) }

func as[T any](v Value) T {
	held, _ := v.held.(T)
	return held
}

type Children struct{ parent Element }

func ChildrenOf(parent Element) *Children { return &Children{parent} }
func (c *Children) Set(markup string)     { c.parent.SetInnerHTML(markup) }
