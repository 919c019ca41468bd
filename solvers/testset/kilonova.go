package testset

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/solvers"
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
type properties struct {
	file   string
	values map[string]string
}

func readProperties(file string, content []byte) properties {
	p := properties{file, map[string]string{}}
	for line := range strings.Lines(string(solvers.Decode(content))) {
		if key, value, found := strings.Cut(line, "="); found {
			p.values[strings.TrimSpace(key)] = strings.Join(strings.Fields(value), "")
		}
	}
	return p
}

func (p properties) applyTo(set *Set) *text.Fault {
	seconds, fault := p.number("time", p.values["time"], 3600)
	if fault != nil {
		return fault
	}
	mebibytes, fault := p.number("memory", p.values["memory"], 1<<20)
	if fault != nil {
		return fault
	}
	set.CPU, set.Memory = time.Duration(seconds*float64(time.Second)), int64(mebibytes*(1<<20))
	if p.values["groups"] == "" {
		return nil
	}
	groups, fault := p.groups(set.Tests)
	if fault != nil {
		return fault
	}
	set.Subtasks, fault = p.subtasks(groups)
	return fault
}

// groups lists the indexes of each group's own tests.
func (p properties) groups(tests []trial.Test) (groups [][]int, fault *text.Fault) {
	ids, grouped := make([]int, len(tests)), make([]bool, len(tests))
	for i, test := range tests {
		digits, _, _ := strings.Cut(path.Base(test.Name), "-")
		ids[i] = -1
		if id, err := strconv.Atoi(digits); err == nil {
			ids[i] = id
		}
	}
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
		return nil, text.Fail("tests.ungrouped", "name", p.file, "test", tests[stray].Name)
	}
	return groups, nil
}

func (p properties) subtasks(groups [][]int) (subtasks []trial.Subtask, fault *text.Fault) {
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
		points, fault := p.number("weights", weights[i], 1e6)
		if fault != nil {
			return nil, fault
		}
		needed, fault := p.among("dependencies", needs[i], numbers)
		if fault != nil {
			return nil, fault
		}
		if needs[i] != "" && needed == nil {
			return nil, p.refuse("dependencies", needs[i])
		}
		tests := slices.Clone(own)
		for _, other := range needed {
			tests = append(tests, groups[other]...)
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

// among returns the indexes of the numbers that a list such as "9-14;20" holds.
func (p properties) among(key, list string, numbers []int) (indexes []int, fault *text.Fault) {
	for _, piece := range strings.FieldsFunc(list, func(c rune) bool { return c == ';' }) {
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
	return text.Fail("tests.badValue", "name", p.file, "key", key, "found", written[:min(len(written), 40)])
}
