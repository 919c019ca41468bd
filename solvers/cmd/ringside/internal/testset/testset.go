// Package testset reads someone else's tests from a folder or a zip. It keeps them
// in memory, so no name in an archive ever becomes a path on the disk.
package testset

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// Set is a suite, from the shortest input to the longest, with the limits that came with it.
type Set struct {
	trial.Suite
	CPU    time.Duration // 0 unless given
	Memory int64         // likewise, in bytes
}

// Load reads the tests for a problem. It warns of an input that is not as a judge
// would give it, and of an expected output that is not the answer.
func Load(location string, p *problem.Problem, words *text.Catalogue, warn func(...text.Message)) (Set, error) {
	box, err := openBox(location)
	if err != nil {
		return Set{}, err
	}
	defer box.close()
	about := func(key string, e entry, m text.Message) *text.Fault {
		return text.Fail(key, "name", e.shown, "remark", words.Say(m))
	}

	var set Set
	for _, test := range archive.Pair(box.names()) {
		if test.Input < 0 {
			continue
		}
		e := box.entries[test.Input]
		input, err := box.read(e)
		if err != nil {
			return Set{}, err
		}
		in, fault := solvers.Read(input, p)
		if fault != nil {
			return Set{}, about("tests.about", e, fault.Message())
		}
		for _, m := range slices.Concat(in.Notices, in.Warnings) {
			warn(about("tests.about", e, m).Cause)
		}
		for _, i := range test.Outputs {
			expected := box.entries[i]
			output, err := box.read(expected)
			if err != nil {
				return Set{}, err
			}
			if verdict := checker.Solve(p, in.Case).Check(output); verdict.Outcome == checker.Wrong {
				warn(about("tests.disagrees", expected, verdict.Summary).Cause)
			}
		}
		set.Tests = append(set.Tests, trial.Test{Name: test.Name, Input: input})
	}
	if len(set.Tests) == 0 {
		return Set{}, text.Fail("tests.none", "name", location)
	}
	slices.SortFunc(set.Tests, func(a, b trial.Test) int {
		return cmp.Or(cmp.Compare(len(a.Input), len(b.Input)), cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name))
	})

	switch found := box.withExtension(".properties"); len(found) {
	case 0:
		return set, nil
	case 1:
		content, err := box.read(found[0])
		if err != nil {
			return Set{}, err
		}
		err = readProperties(found[0].shown, content).applyTo(&set)
		return set, err
	default:
		return Set{}, text.Fail("tests.twoProperties", "name", found[0].shown, "other", found[1].shown)
	}
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }
