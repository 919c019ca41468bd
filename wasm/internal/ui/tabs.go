package ui

import (
	"strconv"

	"ringside/wasm/internal/browser"
)

// Tabs is a row of tabs.
type Tabs struct {
	node      Node
	attribute string // that holds a tab's value, beside data-tab
}

// NewTabs handles the choice of a tab, by a click or by the arrow keys.
func NewTabs(node Node, attribute string, choose func(value string)) Tabs {
	node.OnClickWithin("data-tab", choose)
	onArrow(node, func(tab browser.Element) { choose(tab.GetAttribute("data-tab")) })
	return Tabs{node, attribute}
}

// NewTabsOver is NewTabs for a panel that has its own use for the arrows. Among
// the tabs they only move the focus, and a choice hands it on to the panel.
func NewTabsOver(panel, node Node, attribute string, choose func(value string)) Tabs {
	node.OnClickWithin("data-tab", func(value string) {
		panel.FocusInPlace()
		choose(value)
	})
	FocusByArrows(node)
	return Tabs{node, attribute}
}

// FocusByArrows lets the arrow keys move the focus between the buttons of a row inside a node.
func FocusByArrows(node Node) { onArrow(node, func(button browser.Element) { button.Focus() }) }

// onArrow gives the tab beside the focused one that an arrow key points to.
func onArrow(node Node, reach func(tab browser.Element)) {
	node.On("keydown", func(e browser.Event) {
		key, isPlain := PlainKey(e)
		side := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}[key.Key()]
		if isPlain && side != "" && !key.ShiftKey() {
			e.PreventDefault()
			if tab := browser.Relative(browser.Target(e), side); tab != nil {
				reach(tab)
			}
		}
	})
}

// Show keeps the focus on the selected tab.
func (t Tabs) Show(selected string, values []string, label func(value string) string) {
	var tabs Markup
	for _, value := range values {
		order := "-1"
		if value == selected {
			order = "0"
		}
		tabs += Button(Plain(label(value)), "role", "tab", "data-tab", value, t.attribute, value,
			"aria-selected", strconv.FormatBool(value == selected), "tabindex", order)
	}
	t.node.FillKeepingFocus(tabs, `[tabindex="0"]`)
}
