package page

import (
	"strconv"
	"strings"

	"ringside/solvers/problem"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

const picture node = "view"

func (st snapshot) viewTitle(name string) string {
	if name == problem.LessonView {
		return st.words.Text("lesson.title")
	}
	return st.about("view." + name)
}

func fitPicture(s *session.Session) {
	s.Resize(picture.Measure("clientWidth"), picture.Measure("clientHeight"))
}

// stagePanel shows the frame: its picture, notes and legend.
func stagePanel(s *session.Session) func(snapshot) {
	tabs := ui.NewTabsOver(picture, "views", "data-view", s.ChooseView)
	// Measuring is kept out of rendering, where it would force a layout at every step.
	browser.OnResize(picture.Element(), func() { fitPicture(s) })

	var legendOpen bool // in a low window, where it is folded at first
	node("legend-open").OnClick(func() {
		legendOpen = !legendOpen
		node("legend-open").Set("aria-expanded", strconv.FormatBool(legendOpen))
		node("legend").Toggle("data-open", legendOpen)
	})

	var shapes *browser.Children // of the <svg> element, if there is one
	var views, legend, svg string
	return func(st snapshot) {
		if ui.Changed(&views, st.problemAndLocale()+st.ViewName()+strconv.Itoa(len(st.Views()))) {
			tabs.Show(st.ViewName(), st.Views(), st.viewTitle)
		}
		drawn := st.Picture.Value
		frame := drawn.Frame
		node("notes").Fill(st.paragraphs("note", frame.Notes...))
		node("notes").Toggle("data-reserved", frame.MayHaveNotes)
		if ui.Changed(&legend, st.Locale+drawn.Legend) {
			var items markup
			for _, item := range frame.Legend {
				items += ui.Tag("li", ui.Tag("span", markup(item.Swatch), "aria-hidden", "true", "translate", "no")+ui.Plain(st.words.Say(item.Label)))
			}
			node("legend").Fill(items)
			node("legend-open").Show(items != "")
		}

		// Only a move in time is animated; a pan or a resize would flicker.
		picture.Toggle("data-moved", drawn.Animated)
		isNew := ui.Changed(&svg, frame.SVG)
		if svg == "" {
			picture.Fill(ui.Tag("p", st.sentence(st.Placeholder())))
		} else if isNew {
			// The <svg> element stays for as long as its size does. The svg package has escaped all text.
			opening, content, _ := strings.Cut(strings.TrimSuffix(svg, "</svg>"), ">")
			if picture.Fill(markup(opening + "></svg>")) {
				shapes = browser.ChildrenOf(browser.Select(picture.Element(), "svg"))
			}
			shapes.Set(content)
		}
		step := ""
		if st.Picture.Current {
			step = strconv.Itoa(frame.Step)
		}
		node("stage").Toggle("data-stale", !st.Picture.Current && svg != "")
		picture.SetData("step", step)
	}
}
