package trace

import (
	"strconv"
	"strings"

	"ringside/wasm/internal/judge/protocol"
)

const (
	// groupSize is the most rows that open at once. More children are put into groups.
	groupSize = 100
	// maxRows is the count of rows at which a table stops opening values.
	maxRows = 1000
)

// A root is a row of depth 0. The path of a child is its parent's, a slash and its index.
type root struct {
	Named
	path   string
	global bool
}

// A table turns values into rows.
type table struct {
	open map[string]bool
	// changedSince is the moment from which a write counts as a change, or None to mark nothing.
	changedSince int
	rows         []protocol.Variable
}

func rowsOf(roots []root, open map[string]bool, changedSince int) []protocol.Variable {
	t := table{open: open, changedSince: changedSince}
	for _, r := range roots {
		t.add(r.Named, protocol.Variable{Path: r.path, Global: r.global})
	}
	return t.rows
}

// add takes a row that has its place: Path, Depth and Global.
func (t *table) add(v Named, row protocol.Variable) {
	d := v.Describe()
	row.Name, row.Type, row.Value, row.Note = shorten(v.Name, summaryWidth), shorten(d.Type, summaryWidth), summary(v, d, summaryWidth), d.Note
	row.Number, row.Unset, row.HasChildren = d.Number, d.Unset, d.Children > 0
	row.Changed = t.changedSince != None && v.LastWrite(t.changedSince) != None
	if t.append(row) {
		t.addChildren(v, row, row.Path, 0, d.Children)
	}
}

// append returns whether the row is open.
func (t *table) append(row protocol.Variable) bool {
	row.Open = row.HasChildren && t.open[row.Path] && len(t.rows) < maxRows
	t.rows = append(t.rows, row)
	return row.Open
}

// addChildren adds the children from first up to end of the value at a path, below the row above.
func (t *table) addChildren(v Value, above protocol.Variable, path string, first, end int) {
	size := 1
	for size*groupSize < end-first {
		size *= groupSize
	}
	for i := first; i < end; i += size {
		row := protocol.Variable{Path: path + "/" + strconv.Itoa(i), Depth: above.Depth + 1, Global: above.Global}
		if size == 1 {
			t.add(v.Child(i), row)
			continue
		}
		last := min(i+size, end) - 1
		row.Path += "-" + strconv.Itoa(last)
		row.Name, row.HasChildren = shorten(v.Child(i).Name+" … "+v.Child(last).Name, summaryWidth), true
		if t.append(row) {
			t.addChildren(v, row, path, i, last+1)
		}
	}
}

// find returns the value at a path. A group of children stands for their parent.
func find(roots []root, path string) (Named, bool) {
	parts := strings.Split(path, "/")
	for _, r := range roots {
		if r.path != parts[0] {
			continue
		}
		v := r.Named
		for _, part := range parts[1:] {
			if strings.Contains(part, "-") {
				break
			}
			i, err := strconv.Atoi(part)
			if err != nil || i >= v.Describe().Children {
				return Named{}, false
			}
			child := v.Child(i)
			v = Named{Join(v.Name, child.Name), child.Value}
		}
		return v, true
	}
	return Named{}, false
}

// Join names an element or a field of a named value.
func Join(parent, child string) string {
	if strings.HasPrefix(child, "[") {
		return parent + child
	}
	return parent + "." + child
}
