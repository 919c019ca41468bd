package testset

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// properties holds Kilonova's NAME.properties:
//
//	groups = 1-8,9-14;20,15-19   commas part the groups, and semicolons the pieces of one
//	weights = 31,33,36
//	dependencies = ,1,1;2        groups count from 1; not transitive
//	time = 2                     seconds
//	memory = 256                 MiB
//	default_score = 10           given to every program
type properties struct {
	file   string
	values map[string]string
}

func readProperties(file string, content []byte) properties {
	p := properties{file, map[string]string{}}
	for _, line := range linesOf(content) {
		if at := strings.IndexAny(line, "=:"); at >= 0 { // Java's properties allow both
			key, value := strings.ToLower(strings.TrimSpace(line[:at])), strings.Join(strings.Fields(line[at+1:]), "")
			p.values[key] = strings.Trim(value, `"'`)
		}
	}
	return p
}

// applyTo sets the limits and the subtasks. Without groups, each test has its own points.
func (p properties) applyTo(set *Set, points *pointsFile) *text.Fault {
	seconds, fault := p.number("time", p.values["time"], 3600)
	if fault != nil {
		return fault
	}
	mebibytes, fault := p.number("memory", p.values["memory"], 1<<20)
	if fault != nil {
		return fault
	}
	set.CPU, set.Memory = time.Duration(seconds*float64(time.Second)), int64(mebibytes*(1<<20))
	free, fault := p.number("default_score", p.values["default_score"], mostPoints)
	if fault != nil {
		return fault
	}
	switch {
	case p.values["groups"] != "" || p.values["weights"] != "":
		set.Subtasks, fault = p.subtasks(set.Tests)
	case points != nil:
		set.Subtasks, fault = points.subtasks(set.Tests)
	default:
		set.Subtasks = evenShares(len(set.Tests), max(100-free, 0))
	}
	if free > 0 {
		set.Subtasks = append(set.Subtasks, trial.Subtask{Points: free})
	}
	return fault
}

// groups lists the indexes of each group's own tests.
func (p properties) groups(tests []trial.Test) (groups [][]int, fault *text.Fault) {
	if p.values["groups"] == "" {
		return nil, nil
	}
	ids, grouped := numbersOf(tests), make([]bool, len(tests))
	for list := range strings.SplitSeq(p.values["groups"], ",") {
		members, fault := p.among("groups", list, ids)
		if fault != nil {
			return nil, fault
		}
		if members == nil {
			return nil, text.Fail("tests.emptyGroup", "name", p.file, "group", len(groups)+1)
		}
		for _, test := range members {
			grouped[test] = true
		}
		groups = append(groups, members)
	}
	if stray := slices.Index(grouped, false); stray >= 0 {
		return nil, text.Fail("tests.ungrouped", "name", p.file, "test", tests[stray].Name, "number", strconv.Itoa(ids[stray]))
	}
	return groups, nil
}

func (p properties) subtasks(all []trial.Test) (subtasks []trial.Subtask, fault *text.Fault) {
	groups, fault := p.groups(all)
	if fault != nil {
		return nil, fault
	}
	weights, fault := p.forEachGroup("weights", len(groups))
	if fault != nil {
		return nil, fault
	}
	needs := make([]string, len(groups))
	if p.values["dependencies"] != "" {
		needs, fault = p.forEachGroup("dependencies", len(groups))
		if fault != nil {
			return nil, fault
		}
	}
	numbers := make([]int, len(groups))
	for i := range numbers {
		numbers[i] = i + 1
	}
	for i, own := range groups {
		points, fault := p.number("weights", weights[i], mostPoints)
		if fault != nil {
			return nil, fault
		}
		tests := slices.Clone(own)
		for _, piece := range piecesOf(needs[i]) {
			needed, fault := p.among("dependencies", piece, numbers)
			if fault != nil || needed == nil {
				return nil, p.refuse("dependencies", piece)
			}
			for _, other := range needed {
				tests = append(tests, groups[other]...)
			}
		}
		slices.Sort(tests)
		subtasks = append(subtasks, trial.Subtask{Points: points, Tests: slices.Compact(tests)})
	}
	return subtasks, nil
}

func (p properties) forEachGroup(key string, groups int) ([]string, *text.Fault) {
	var entries []string
	if p.values[key] != "" {
		entries = strings.Split(p.values[key], ",")
	}
	if len(entries) != groups {
		return nil, text.Fail("tests.countDiffers", "name", p.file, "key", key, "groups", groups, "count", len(entries))
	}
	return entries, nil
}

func piecesOf(list string) []string {
	return strings.FieldsFunc(list, func(c rune) bool { return c == ';' })
}

// among returns the indexes of the numbers that a list such as "9-14;20" holds.
func (p properties) among(key, list string, numbers []int) (indexes []int, fault *text.Fault) {
	for _, piece := range piecesOf(list) {
		from, to, isRange := strings.Cut(piece, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || first > last {
			return nil, p.refuse(key, piece)
		}
		for i, number := range numbers {
			if number >= first && number <= last {
				indexes = append(indexes, i)
			}
		}
	}
	return indexes, nil
}

// number parses a value from 0 to most. A missing value is 0.
func (p properties) number(key, written string, most float64) (float64, *text.Fault) {
	n, err := strconv.ParseFloat(written, 64)
	if written != "" && (err != nil || !(n >= 0 && n <= most)) {
		return 0, p.refuse(key, written)
	}
	return n, nil
}

func (p properties) refuse(key, written string) *text.Fault {
	return text.Fail("tests.badValue", "name", p.file, "key", key, "found", scan.Quote(written))
}
