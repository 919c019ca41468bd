//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"

	table "ringside/solvers/class"
	"ringside/solvers/trial"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/class"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/ui"
)

// classTablePanel has a row for each submission, and the groups of students who fail alike.
func classTablePanel(s *session.Session) func(snapshot) {
	const results, body node = "class-results", "class-rows"
	opened := -1 // the row to come back to
	onRow := func(attribute string, handle func(int)) {
		results.OnClickWithin(attribute, func(value string) {
			index, _ := strconv.Atoi(value)
			handle(index)
		})
	}
	onRow("data-open-row", func(index int) {
		opened = index
		s.OpenRow(index)
	})
	onRow("data-link-row", s.Class.CopyLink)

	type content struct {
		locale  string
		table   *class.Table
		judging int
		link    class.RowLink
	}
	var shown content
	var rows []markup
	var wasInSight bool
	return func(st snapshot) {
		c, before := &st.Class, shown
		if ui.Changed(&shown, content{st.Locale, c.Table, c.Judging, c.Link}) {
			rows = patchRows(body, rows, classRows(st))
			results.Toggle("data-subtasks", c.Table != nil && slices.ContainsFunc(c.Table.Rows, func(row table.Row) bool { return len(row.Subtasks) > 1 }))
			groups := classGroups(st)
			node("class-groups").Fill(groups)
			node("class-no-groups").Show(groups == "")
		}
		if c.Link.URL != "" && c.Link != before.link && c.Link.Copied {
			browser.Select(body.Element(), `[data-link-row="`+strconv.Itoa(c.Link.Row)+`"]`).Focus()
		} else if c.Link.URL != "" && c.Link != before.link {
			field := browser.Select(body.Element(), "input")
			field.Focus()
			field.Call("select")
		}
		if inSight := st.Layout.Screen == session.ClassTable; ui.Changed(&wasInSight, inSight) && inSight {
			if name := browser.Select(body.Element(), `[data-open-row="`+strconv.Itoa(opened)+`"]`); name != nil {
				name.Focus()
			}
			opened = -1
		}
	}
}

// patchRows replaces only the rows that differ, so that the others keep the focus and the selection.
func patchRows(body node, old, rows []markup) []markup {
	if len(old) != len(rows) {
		var all strings.Builder
		for _, row := range rows {
			all.WriteString(string(row))
		}
		body.Refill(markup(all.String()))
		return rows
	}
	for i, row := range rows {
		if row != old[i] {
			body.Element().Get("rows").Index(i).Set("outerHTML", string(row))
		}
	}
	return rows
}

func classRows(st snapshot) (rows []markup) {
	if st.Class.Table != nil {
		for i, row := range st.Class.Table.Rows {
			rows = append(rows, classRow(st, i, row))
		}
	}
	return rows
}

func classRow(st snapshot, index int, row table.Row) markup {
	points := func(points float64) string { return table.FormatPoints(points, st.Locale) }
	verdict := verdictSign(row.Verdict) + " " + ui.Plain(verdictName(st, row.Verdict))
	if index == st.Class.Judging {
		verdict = st.plain("class.judging")
	} else if row.Verdict == "" {
		verdict = st.plain("class.waiting")
	}
	var earned []string
	for _, subtask := range row.Subtasks {
		earned = append(earned, points(subtask.Earned))
	}
	var score, passed, time, memory, link markup
	if row.Tests > 0 {
		score, passed = ui.Tag("b", ui.Plain(points(row.Score))), st.plain("program.points", "earned", row.Passed, "points", row.Tests)
	}
	if row.Tests > 0 && row.Verdict == trial.Unknown { // only these points are sure
		score = "≥ " + score
	}
	if row.Ran {
		time, memory = st.plain("class.milliseconds", "time", row.CPU.Milliseconds()), st.plain("program.mebibytes", "size", (row.Memory+1<<20-1)>>20)
	}
	if row.Case != nil {
		label := st.words.Text("class.copyLink", "student", row.Student)
		link = ui.Button(`<svg class="i" aria-hidden="true"><use href="#i-share"></use></svg>`,
			"class", "icon-button", "data-link-row", strconv.Itoa(index), "aria-label", label, "title", label)
	}
	// On a phone there is no heading, and each figure shows its column's name.
	figure := func(column string, content markup) markup {
		return ui.Tag("td", content, "class", "figure", "data-column", st.words.Text(column))
	}
	cells := ui.Tag("th", studentButton(index, row)+ui.Tag("small", ui.Plain(fileNameOf(row)), "title", row.Path), "scope", "row", "translate", "no") +
		ui.Tag("td", verdict, "class", "verdict", "data-mark", string(row.Verdict)) +
		figure("class.columnScore", score) + figure("class.columnSubtasks", ui.Plain(strings.Join(earned, " + "))) +
		figure("class.columnPassed", passed) + figure("program.columnTime", time) + figure("program.columnMemory", memory) +
		ui.Tag("td", st.sentence(row.Explain())+shownLink(st, index), "class", "failure") + ui.Tag("td", link, "class", "share")

	pairs := []string{"data-program", row.Path}
	if row.Verdict != "" {
		pairs = append(pairs, "data-verdict", string(row.Verdict), "data-score", table.FormatPoints(row.Score, "en"))
	}
	return ui.Tag("tr", cells, pairs...)
}

// fileNameOf leaves out the folders, and what Moodle has put in front of the name.
func fileNameOf(row table.Row) string {
	name := row.Path[strings.LastIndexByte(row.Path, '/')+1:]
	if _, own, found := strings.Cut(name, "_assignsubmission_file_"); found {
		return own
	}
	return name
}

func studentButton(index int, row table.Row) markup {
	if row.Program.Language == "" && row.Case == nil {
		return ui.Tag("span", ui.Plain(row.Student))
	}
	return ui.Button(ui.Plain(row.Student), "class", "link", "data-open-row", strconv.Itoa(index))
}

func shownLink(st snapshot, index int) markup {
	link := st.Class.Link
	if link.URL == "" || link.Row != index {
		return ""
	}
	remark := st.plain("copy.denied")
	if link.Copied {
		remark = st.plain("copy.done")
	}
	if share.BaseOf(link.URL).IsLocal() {
		remark += " " + st.plain("class.onlyHere")
	}
	return ui.Tag("input", "", "type", "text", "readonly", "", "value", link.URL, "aria-label", st.words.Text("class.columnLink")) +
		ui.Tag("span", remark, "role", "alert")
}

func classGroups(st snapshot) (content markup) {
	if st.Class.Table == nil {
		return ""
	}
	rows := st.Class.Table.Rows
	for _, group := range table.Groups(rows) {
		var names markup
		for _, index := range group.Rows {
			names += studentButton(index, rows[index])
		}
		content += ui.Tag("li", ui.Tag("b", st.plain("class.students", "count", len(group.Students)))+" "+st.sentence(group.Title)+
			ui.Tag("div", names, "translate", "no"))
	}
	return content
}
