//go:build js

package page

import (
	"strings"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/ui"
)

// homeworkPanel has the link that a coach sends to the class.
func homeworkPanel(*session.Session) func(snapshot) {
	const link node = "homework-link"
	remark := ui.NewRemark("homework-remark")
	link.On("focus", func(event) { link.Element().Call("select") })
	node("homework-copy").OnClick(func() { remark.Copy(link.Value(), "copy.denied", link.Focus) })
	address, _, _ := strings.Cut(browser.Location().Href(), "#")
	address, _, _ = strings.Cut(address, "?")

	var subject string
	return func(st snapshot) {
		remark.Show(st.words)
		if !ui.Changed(&subject, st.problemAndLocale()) {
			return
		}
		remark.Clear()
		link.SetValue(address + "#" + st.Problem.ID + "/program")
		if share.BaseOf(address).IsLocal() {
			node("homework-reach").Fill(st.plain("class.onlyHere"))
		}
	}
}
