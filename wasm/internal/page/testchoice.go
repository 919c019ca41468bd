//go:build js

package page

import (
	"path"
	"strconv"
	"strings"

	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// testChoicePanel lists the tests of an archive or a folder, or the outputs that could be the user's, to pick one from.
func testChoicePanel(s *session.Session) func(snapshot) {
	const dialog node = "bundle"
	open := func() { dialog.Element().Call("showModal") }
	node("bundle-open").OnClick(open)
	onFiles("input-folder", func(list func() []session.PickedFile) { s.OpenFiles(engine.Input, list) })
	node("bundle-list").OnClickWithin("data-test", func(value string) {
		index, _ := strconv.Atoi(value)
		dialog.Element().Call("close")
		s.OpenTest(index)
	})

	var language string
	return func(st snapshot) {
		isNew := st.Cued(session.ChooseTest)
		if ui.Changed(&language, st.Locale) || isNew {
			var items strings.Builder
			for i, test := range st.Tests {
				name, about := describeTest(st, test)
				items.WriteString(string(ui.Tag("li", ui.Button(ui.Tag("code", ui.Plain(name), "translate", "no")+ui.Tag("span", about), "data-test", strconv.Itoa(i)))))
			}
			node("bundle-list").Fill(markup(items.String()))
			title, again := "bundle.title", "bundle.open"
			if st.AsksForOutput() {
				title, again = "bundle.whose", "bundle.openOutput"
			}
			node("bundle-title").Fill(st.plain(title))
			node("bundle-open").Fill(st.plain(again, "count", len(st.Tests)))
			node("bundle-open").Show(len(st.Tests) > 0)
		}
		if isNew && !dialog.Element().Get("open").Bool() {
			open()
		}
	}
}

func describeTest(st snapshot, test session.TestFiles) (name string, about markup) {
	if st.AsksForOutput() {
		return test.Output.Name, st.plain("recent.size", "bytes", test.Output.Size)
	}
	about = st.plain("recent.size", "bytes", test.Input.Size)
	if test.Output != nil {
		about += ", " + st.plain("bundle.withOutput", "name", path.Base(test.Output.Name))
	} else if test.Answer != nil {
		about += ", " + st.plain("bundle.withAnswer")
	}
	return test.Name, about
}
