package class

import (
	"path"
	"strings"

	"ringside/solvers/class"
	"ringside/solvers/text"
)

// What leaves the page: a student's link, and the spreadsheet.

// RowLink is the link that the user last asked for. Its URL is "" if there is none.
type RowLink struct {
	Row    int
	URL    string
	Copied bool
}

// CopyLink puts a student's link on the clipboard, and shows it.
func (m *Model) CopyLink(row int) {
	defer m.env.Changed()
	s := m.front
	state, exists := s.Table.Rows[row].Link(s.problem)
	if !exists {
		return
	}
	made, copyText := RowLink{Row: row}, m.env.BeginCopy()
	s.linking.Run(m.env.Go, func() {
		made.URL = m.env.Link(state)
		made.Copied = copyText(made.URL) == nil
	}, func() { s.Link = made })
}

// SaveCSV downloads the table as it is now, in the language of the texts.
func (m *Model) SaveCSV(words *text.Catalogue) {
	table := m.front.Table
	if table == nil {
		return
	}
	name := table.Problem + "-" + strings.TrimSuffix(table.Name, path.Ext(table.Name))
	if strings.HasSuffix(table.Name, "…") { // it is only the first of several files
		name = table.Problem
	}
	var content []byte
	m.env.Go(func() { content = class.CSV(table.Problem, table.Rows, words, m.env.Link) }, func() { m.env.Save(name+".csv", content) })
}
