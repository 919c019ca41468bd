//go:build js

package browser

import (
	"strings"
	"syscall/js"

	"ringside/wasm/internal/patch"
)

// Children keeps an element's children in step with some markup, and touches
// only those that differ. Nothing else may change them.
type Children struct {
	parent Element
	nodes  []patch.Node
	// Every live range slows down every change to the page, so these are reused.
	here, there js.Value
}

// transformName is converted once, because a step may move a hundred elements.
var transformName = js.ValueOf("transform")

// ChildrenOf takes an element over, and empties it.
func ChildrenOf(parent Element) *Children {
	parent.SetInnerHTML("")
	document := global.Get("document")
	return &Children{parent: parent, here: document.Call("createRange"), there: document.Call("createRange")}
}

// Set makes the children those of the markup, which must be safe to insert.
func (c *Children) Set(markup string) {
	old, nodes := c.nodes, patch.Split(markup)
	c.nodes = nodes
	matches := patch.Match(old, nodes)

	// Starting the parser costs more than a few nodes do, so it runs once.
	var added strings.Builder
	for i, place := range matches {
		if place < 0 {
			added.WriteString(nodes[i].Markup)
		}
	}
	fresh := c.parent.Call("cloneNode")
	fresh.Set("innerHTML", added.String())

	here, there := c.here, c.there
	children := c.parent.Get("childNodes")
	// done counts the new nodes in place, and passed the old ones dealt with.
	done, passed := 0, 0
	replaceUpTo := func(newEnd, oldEnd int) {
		if newEnd > done || oldEnd > passed {
			here.Call("setStart", c.parent.Value, done)
			here.Call("setEnd", c.parent.Value, done+oldEnd-passed)
			here.Call("deleteContents")
		}
		if newEnd > done {
			there.Call("setStart", fresh, 0)
			there.Call("setEnd", fresh, newEnd-done)
			here.Call("insertNode", there.Call("extractContents"))
		}
		done, passed = newEnd+1, oldEnd+1
	}
	for i, place := range matches {
		if place >= 0 {
			replaceUpTo(i, place)
			if old[place].Transform != nodes[i].Transform {
				children.Index(i).Call("setAttribute", transformName, nodes[i].Transform)
			}
		}
	}
	replaceUpTo(len(nodes), len(old))
}
