//go:build js

package ui

import "ringside/wasm/internal/browser"

// Slots lends elements to a second layout, so that both have the same elements, ids and
// state. A slot has data-holds, with the id of the element that it borrows.
type Slots []slot

type slot struct {
	borrower, element browser.Element
	home              browser.Element // an empty marker where the element belongs
}

// SlotsIn finds the slots inside a node.
func SlotsIn(node Node) (slots Slots) {
	for _, borrower := range browser.SelectAll(node.Element(), "[data-holds]") {
		element := Node(borrower.GetAttribute("data-holds")).Element()
		element.Call("insertAdjacentHTML", "beforebegin", "<template></template>")
		slots = append(slots, slot{borrower, element, browser.Relative(element, "previousElementSibling")})
	}
	return slots
}

// Fill moves the elements into their slots, or back home.
func (slots Slots) Fill(filled bool) {
	for _, s := range slots {
		if filled {
			s.borrower.Call("append", s.element.Value)
		} else {
			s.home.Call("after", s.element.Value)
		}
	}
}
