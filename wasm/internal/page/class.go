//go:build js

package page

import (
	"strconv"

	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/class"
	"ringside/wasm/internal/ui"
)

// classPanel has the screen on which a class is graded, but for the table's rows.
func classPanel(s *session.Session) func(snapshot) {
	const screen, stored node = "class", "class-stored"
	var words *text.Catalogue
	node("submission-leave").OnClick(s.OpenClass)
	onFiles("class-files", s.GradeClass)
	onFiles("class-folder", s.GradeClass)
	onFiles("class-add", s.AddToClass)
	node("class-save").OnClick(func() { s.Class.SaveCSV(words) })
	node("class-cancel").OnClick(s.Class.Cancel)
	node("class-continue").OnClick(s.Class.Continue)
	node("class-again").OnClick(s.Class.GradeAgain)
	node("class-remove").OnClick(s.Class.Remove)
	node("class-restore").OnClick(s.Class.Restore)
	ignoreDoubleClicks(screen) // these buttons take each other's place
	stored.OnValue("change", s.Class.Choose)

	return func(st snapshot) {
		c, inSight := &st.Class, st.Layout.Screen == session.ClassTable
		words = st.words
		screen.Show(inSight)
		screen.SetData("state", string(c.Phase))
		node("submission").ShowOrRefocus(st.Program.Student != "", "program-test")
		if st.Program.Student != "" {
			node("submission-note").Fill(st.plain("class.submission", "student", st.Program.Student))
		}
		if !inSight {
			return
		}
		running, hasTable, pending := c.Phase == class.Running, c.Table != nil, c.Table.Pending()
		screen.Toggle("data-empty", !hasTable)
		node("class-title").Fill(st.plain("class.title", "problem", st.about("name")))
		node("class-save").Show(hasTable)
		node("class-results").ShowOrRefocus(hasTable, screen)
		node("class-busy").ShowOrRefocus(running, screen)
		node("class-continue").ShowOrRefocus(!running && pending > 0, screen)
		node("class-again").ShowOrRefocus(!running && hasTable && pending == 0, screen)
		node("class-removed").ShowOrRefocus(c.Removed != nil, screen)
		if c.Removed != nil {
			node("class-removed-note").Fill(st.plain("class.removed", "name", c.Removed.Name))
		}
		node("class-remark").Fill(st.paragraphs("error", c.Fault) + st.paragraphs("warning", classWarnings(st)...))
		node("class-summary").Fill(classSummary(st))
		showClassProgress(st)
		showStoredClasses(st, stored)
		if st.Cued(session.FocusClass) {
			screen.FocusInPlace()
		}
	}
}

func showsClass() bool { return !node("class").Element().Get("hidden").Bool() }

func classWarnings(st snapshot) (warnings []text.Message) {
	c := &st.Class
	if c.Table == nil {
		return nil
	}
	if c.Unsaved {
		warnings = append(warnings, text.New("class.unsaved"))
	}
	testsID := ""
	if st.Suite.Tests != nil {
		testsID = st.Suite.Tests.ID
	}
	if c.Table.TestsID != testsID && c.Phase != class.Running && !st.Suite.Loading {
		if c.Table.TestsID == "" {
			warnings = append(warnings, text.New("class.gradedOnOwn"))
		} else {
			warnings = append(warnings, text.New("class.gradedOn", "name", c.Table.TestsName))
		}
	}
	return append(warnings, c.Table.Notes...)
}

// classSummary is empty while grading goes on, so that a screen reader hears only how it ended.
func classSummary(st snapshot) markup {
	c := &st.Class
	if c.Table == nil || c.Phase == class.Running {
		return ""
	}
	if pending := c.Table.Pending(); pending > 0 {
		return st.plain("class.stopped", "done", c.Table.Size-pending, "total", c.Table.Size)
	}
	accepted, failed := 0, 0
	for _, row := range c.Table.Rows {
		if row.Verdict.Failed() {
			failed++
		} else if row.Verdict == trial.Accepted {
			accepted++
		}
	}
	return st.plain("class.summary", "accepted", accepted, "failed", failed, "unknown", c.Table.Size-accepted-failed)
}

func showClassProgress(st snapshot) {
	c := &st.Class
	activity, progress := st.sentence(c.Activity), protocol.Progress{}
	if c.Judging >= 0 {
		progress = protocol.Progress{Done: c.Table.Size - c.Table.Pending(), Total: c.Table.Size}
		activity = ui.Tag("b", st.plain("class.progress", "done", progress.Done, "total", progress.Total)) + " " +
			ui.Plain(c.Table.Rows[c.Judging].Student) + ": " + activity
	}
	node("class-activity").Fill(activity)
	showProgress("class-progress", progress)
}

func showStoredClasses(st snapshot, list node) {
	c := &st.Class
	var options markup
	inFront := ""
	if c.Table == nil {
		options = ui.Tag("option", st.plain("class.earlier"), "value", "")
	} else {
		inFront = c.Table.ID
	}
	for _, h := range c.Stored {
		options += ui.Tag("option", ui.Plain(h.Name+" ("+strconv.Itoa(h.Size)+") · "+browser.FormatTime(h.Time, st.Locale)), "value", h.ID)
	}
	list.Show(len(c.Stored) > 0)
	if list.Fill(options) || c.Phase != class.Running {
		list.SetValue(inFront)
	}
}
