//go:build js

package page

import (
	"slices"
	"strings"

	"ringside/solvers"
	table "ringside/solvers/class"
	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/ui"
	"ringside/wasm/internal/workstore"
)

// recentPanel lists the stored works: all of them in a dialog, and the program's versions in the workspace.
func recentPanel(s *session.Session) func(snapshot) {
	const dialog node = "recent"
	recent, versions := newWorkList(s, "recent"), newWorkList(s, "versions")
	recent.on("data-reopen", func(e workstore.Entry) {
		dialog.Element().Call("close")
		s.Reopen(e)
	})
	recent.on("data-forget", func(e workstore.Entry) {
		node("recent-close").FocusInPlace()
		s.Delete(e)
	})
	versions.on("data-version", func(e workstore.Entry) {
		node("side").FocusInPlace()
		s.Reopen(e)
	})
	node("recent-undo").OnClick(s.Undelete)
	ignoreDoubleClicks(dialog)

	var open bool
	node("recent-open").OnClick(func() {
		open = true
		s.RefreshWorks()
		dialog.Element().Call("showModal")
	})
	dialog.On("close", func(event) { open = dialog.Element().Get("open").Bool() })

	return func(st snapshot) {
		if open {
			recent.show(st, st.Stored.Recent(), recentItem)
			node("recent-deleted").ShowOrRefocus(st.Stored.Deleted > 0, "recent-close")
			node("recent-deleted-note").Fill(st.plain("recent.deleted", "count", st.Stored.Deleted))
		}
		if st.Layout.ShowsWorkspace() && st.Layout.Pane == session.VersionsPane {
			versions.show(st, st.Stored.Versions(st.Problem.ID), versionItem)
		}
	}
}

// A workList shows works a page at a time. The ids of its elements start with its prefix.
type workList struct {
	prefix  node
	entries []workstore.Entry
	limit   int
}

func newWorkList(s *session.Session, prefix node) *workList {
	const pageSize = 100
	l := &workList{prefix: prefix, limit: pageSize}
	(prefix + "-more").OnClick(func() {
		l.limit += pageSize
		s.Rerender()
	})
	return l
}

// on handles the clicks on the elements whose attribute holds a work's key.
func (l *workList) on(attribute string, handle func(workstore.Entry)) {
	(l.prefix + "-list").OnClickWithin(attribute, func(key string) {
		if i := slices.IndexFunc(l.entries, func(e workstore.Entry) bool { return e.Key == key }); i >= 0 {
			handle(l.entries[i])
		}
	})
}

func (l *workList) show(st snapshot, entries []workstore.Entry, item func(snapshot, workstore.Entry) markup) {
	l.entries = entries[:min(len(entries), l.limit)]
	var items markup
	for _, e := range l.entries {
		items += ui.Tag("li", item(st, e))
	}
	(l.prefix + "-list").Fill(items)
	(l.prefix + "-none").Show(len(entries) == 0)
	(l.prefix + "-more").ShowOrRefocus(len(entries) > l.limit, l.prefix+"-list")
}

func isInFront(st snapshot, e workstore.Entry) bool {
	return e.Key == st.Stored.InputKey || e.Key == st.Stored.AttemptKey || e.Key == st.Program.Key
}

func recentItem(st snapshot, e workstore.Entry) markup {
	title := e.Problem
	if _, fault := solvers.Find(e.Problem); fault == nil {
		title = st.words.Text(e.Problem + ".name")
	}
	if e.HasSource() {
		title += " · " + versionTitle(st, e)
	}
	if e.Kind == workstore.Attempt {
		title = strings.TrimSuffix(title+" · "+st.words.Text("recent.practice", "count", e.Answered)+" · "+e.Student, " · ")
		e.OutputSize = 0
	}
	item := workButton(st, e, title, "data-reopen")
	if !isInFront(st, e) {
		label := st.words.Text("recent.forget")
		item += ui.Button(`<svg class="i" aria-hidden="true"><use href="#i-trash"></use></svg>`, "class", "icon-button", "data-forget", e.Key, "aria-label", label, "title", label)
	}
	return item
}

func versionItem(st snapshot, e workstore.Entry) markup {
	return workButton(st, e, versionTitle(st, e), "data-version")
}

// versionTitle has a program's file name and, if it was tested, its score. Tests that were not judged leave the score open.
func versionTitle(st snapshot, e workstore.Entry) string {
	title, verdict := program.DownloadName(e.Problem, e.FileName, source.Language(e.Language)), trial.Verdict(e.Verdict)
	if e.FileName != "" {
		title = e.FileName
	}
	switch {
	case verdict == "":
		return title
	case verdict != trial.Unknown && e.Hundredths%100 != 0:
		title += " · " + st.words.Text("recent.partScore", "score", table.FormatPoints(float64(e.Hundredths)/100, st.words.Language()))
	case verdict != trial.Unknown:
		title += " · " + st.words.Text("recent.score", "score", e.Hundredths/100)
	case e.Hundredths > 0:
		title += " · " + st.words.Text("recent.sureScore", "score", e.Hundredths/100)
	}
	return title + " · " + verdictName(st, verdict)
}

func workButton(st snapshot, e workstore.Entry, title, attribute string) markup {
	line := func(label markup, preview string, size int) markup {
		if size == 0 {
			return ""
		}
		return ui.Tag("span", ui.Tag("span", label)+ui.Code(ui.Plain(preview))+ui.Tag("span", st.plain("recent.size", "bytes", size)), "class", "text")
	}
	when, class := ui.Plain(browser.FormatTime(e.Time(), st.Locale)), "work"
	if isInFront(st, e) {
		when, class = st.plain("recent.inFront")+" · "+when, "work open"
	}
	content := ui.Tag("span", ui.Tag("b", ui.Plain(title))+ui.Tag("span", when), "class", "about") +
		line(st.plain("input.title"), e.Preview, e.InputSize) + line(st.plain("recent.output"), e.OutputPreview, e.OutputSize) +
		line(ui.Plain(languageNames[source.Language(e.Language)]), e.Preview, e.SourceSize)
	return ui.Button(content, "class", class, attribute, e.Key)
}
