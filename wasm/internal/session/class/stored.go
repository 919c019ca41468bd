package class

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/class"
	"ringside/solvers/text"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/workstore"
)

// Tables in the store, which all tabs share. The values are those of codec.Marshal.
//
//	class.PROBLEM.ID        the Heading
//	class.PROBLEM.ID/rows   the rows as they were when the table was made
//	class.PROBLEM.ID/N      the result that row N has got since
//
// The first two never change, so no tab can spoil a table for another.

func prefixOf(problemID string) string { return "class." + problemID + "." }

func (h Heading) key() string              { return prefixOf(h.Problem) + h.ID }
func (h Heading) rowsKey() string          { return h.key() + "/rows" }
func (h Heading) resultKey(row int) string { return h.key() + "/" + strconv.Itoa(row) }

// keys has the heading's, the rows' and then the results'.
func (h Heading) keys() []string {
	keys := []string{h.key(), h.rowsKey()}
	for row := range h.Size {
		keys = append(keys, h.resultKey(row))
	}
	return keys
}

func (m *Model) write(s *problemState, put map[string][]byte, remove []string) {
	m.env.Store.Do(func(db workstore.Database) error { return db.Write(put, remove) }, func(err error) { s.Unsaved = s.Unsaved || err != nil })
}

// HasUnsaved reports whether the store has refused a table that is in front for some problem.
func (m *Model) HasUnsaved() bool {
	for _, s := range m.problems {
		if s.Unsaved && s.Table != nil {
			return true
		}
	}
	return false
}

// store adds a table and, in the same transaction, removes the one that it replaces, if that is not nil.
func (m *Model) store(s *problemState, table, replaced *Table) {
	var remove []string
	if replaced != nil {
		remove = s.unlist(replaced.Heading)
	}
	s.Stored, s.Unsaved = merged(s.Stored, []Heading{table.Heading}), false
	m.write(s, map[string][]byte{table.key(): codec.Marshal(table.Heading), table.rowsKey(): codec.Marshal(table.Rows)}, remove)
}

func (m *Model) storeResult(s *problemState, row int) {
	m.write(s, map[string][]byte{s.Table.resultKey(row): codec.Marshal(s.Table.Rows[row].Result)}, nil)
}

// unlist returns the keys that go with the table.
func (s *problemState) unlist(h Heading) []string {
	s.Stored = slices.DeleteFunc(slices.Clone(s.Stored), func(other Heading) bool { return other.ID == h.ID })
	return h.keys()
}

func merged(a, b []Heading) []Heading {
	all := slices.Concat(a, b)
	slices.SortFunc(all, func(a, b Heading) int { return strings.Compare(b.ID, a.ID) })
	return slices.CompactFunc(all, func(a, b Heading) bool { return a.ID == b.ID })
}

// list learns which tables there are. The first time, it opens the latest, unless the user has been quicker.
func (m *Model) list(s *problemState) {
	var found []Heading
	m.env.Store.Do(func(db workstore.Database) (err error) {
		found, err = readHeadings(db, s.problem)
		return err
	}, func(error) {
		s.Stored = merged(s.Stored, found)
		isUntouched := !s.listed && s.Table == nil && len(s.readings) == 0 && !m.isGrading(s)
		if s.listed = true; isUntouched && len(found) > 0 {
			m.load(s, s.Stored[0])
		}
	})
}

func readHeadings(db workstore.Database, problemID string) (headings []Heading, err error) {
	keys, err := db.Keys()
	if err != nil {
		return nil, err
	}
	values, err := db.Get(slices.DeleteFunc(keys, func(key string) bool {
		return !strings.HasPrefix(key, prefixOf(problemID)) || strings.Contains(key, "/")
	}))
	for _, value := range values {
		var h Heading
		if codec.Unmarshal(value, &h) == nil {
			headings = append(headings, h)
		}
	}
	return headings, err
}

func readTable(db workstore.Database, h Heading) (*Table, error) {
	values, err := db.Get(h.keys())
	if err != nil {
		return nil, err
	}
	table := &Table{Heading: h}
	if codec.Unmarshal(values[1], &table.Rows) != nil || len(table.Rows) != h.Size {
		return nil, errors.New("the rows are gone")
	}
	for row, value := range values[2:] {
		var result class.Result
		if codec.Unmarshal(value, &result) == nil {
			table.Rows[row].Result = result
		}
	}
	return table, nil
}

func (m *Model) load(s *problemState, h Heading) {
	var table *Table
	ended := m.startReading(s, func() {
		if table == nil {
			s.unlist(h)
			s.Fault = text.New("class.gone")
			return
		}
		m.stopGrading(s)
		s.show(table)
		s.Unsaved = false
	})
	m.env.Store.Do(func(db workstore.Database) (err error) {
		table, err = readTable(db, h)
		return err
	}, func(error) { ended() })
}

// Choose brings one of State.Stored to the front.
func (m *Model) Choose(id string) {
	defer m.env.Changed()
	s := m.front
	if i := slices.IndexFunc(s.Stored, func(h Heading) bool { return h.ID == id }); i >= 0 {
		m.stopGrading(s)
		s.readings = nil
		m.load(s, s.Stored[i])
	}
}

// Remove takes the table in front out of the browser.
func (m *Model) Remove() {
	defer m.env.Changed()
	if s := m.front; s.Table != nil {
		s.Removed = s.Table
		m.write(s, nil, s.unlist(s.Table.Heading))
		m.stopGrading(s)
		s.show(nil)
	}
}

// Restore takes the last Remove back.
func (m *Model) Restore() {
	defer m.env.Changed()
	if s := m.front; s.Removed != nil {
		m.store(s, s.Removed, nil)
		m.stopGrading(s)
		s.show(s.Removed)
		s.Removed = nil
	}
}
