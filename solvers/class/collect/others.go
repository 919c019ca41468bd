package collect

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"ringside/solvers"
	"ringside/solvers/class"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// What a student hands in beside the program for this problem.

// setAsideOtherProblems gives no verdict on a program that is named for another problem, if the
// same student has one that is named for this. A wrong name alone may be only a slip.
func setAsideOtherProblems(p *problem.Problem, rows []class.Row) {
	hasOwn := map[string]bool{}
	for _, row := range rows {
		hasOwn[row.Student] = hasOwn[row.Student] || row.Verdict == "" && problemIn(row.Path) == p.ID
	}
	for i, row := range rows {
		if named := problemIn(row.Path); row.Verdict == "" && hasOwn[row.Student] && named != "" && named != p.ID {
			rows[i].Program, rows[i].Result = source.Source{}, class.Unjudged(text.New("class.otherProblem", "found", named))
		}
	}
}

// noteOnOtherProblem explains a table of zeros: most of the programs are named for one other problem.
func noteOnOtherProblem(p *problem.Problem, rows []class.Row) []text.Message {
	named, programs := map[string]int{}, 0
	for _, row := range rows {
		if row.Verdict == "" {
			named[problemIn(row.Path)]++
			programs++
		}
	}
	for id, count := range named {
		if id != "" && id != p.ID && 2*count > programs {
			return []text.Message{text.New("class.namedForOther", "found", id, "problem", p.ID)}
		}
	}
	return nil
}

// problemIn returns the ID of the last problem that a path names, or "".
func problemIn(file string) string {
	for _, word := range slices.Backward(strings.FieldsFunc(strings.ToLower(file), func(c rune) bool { return !unicode.IsLetter(c) })) {
		if p, fault := solvers.Find(word); fault == nil {
			return p.ID
		}
	}
	return ""
}

// byProducts are the endings of what Code::Blocks, Visual Studio and a run leave in a project's folder.
var byProducts = strings.Fields(".cbp .depend .layout .sln .vcxproj .filters .user .exe .o .obj .pdb .ilk .pyc .in .out")

// withoutByProducts leaves a student who has handed in nothing else their row.
func withoutByProducts(rows []class.Row) (c Class) {
	hasWork := map[string]bool{}
	for _, row := range rows {
		hasWork[row.Student] = hasWork[row.Student] || isWork(row)
	}
	var leftOut []string
	for _, row := range rows {
		if hasWork[row.Student] && slices.Contains(byProducts, extensionOf(row.Path)) {
			leftOut = append(leftOut, path.Base(row.Path))
		} else {
			c.Rows = append(c.Rows, row)
		}
	}
	if leftOut != nil {
		slices.Sort(leftOut)
		c.Notes = append(c.Notes, text.New("class.leftOut", "files", strings.Join(slices.Compact(leftOut), ", ")))
	}
	return c
}
