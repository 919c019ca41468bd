// Package testset turns the files of another judge's tests into a suite, for the
// page and the terminal. The tests stay in memory, so no name in an archive ever
// becomes a path on the disk.
package testset

import (
	"cmp"
	"embed"
	"path"
	"slices"
	"strings"
	"time"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/checker"
	"ringside/solvers/pairing"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// Texts holds the package's messages, for solvers.Catalogue.
//
//go:embed text/*.txt
var Texts embed.FS

// MaxBytes is the most that is read from all the files of a set together.
const MaxBytes = 512 << 20

// A Set is a suite, from the shortest input to the longest, with the limits that came with it.
type Set struct {
	trial.Suite
	CPU    time.Duration // 0 unless given
	Memory int64         // in bytes; 0 unless given
	// Warnings name each input that a judge would not give, and each expected output that is wrong.
	Warnings []text.Message
}

// Load reads the tests for a problem from the files of a zip or a folder. Messages
// call that zip or folder by its name. After a fault, the set holds the warnings so far.
func Load(name string, entries []archive.Entry, p *problem.Problem) (Set, *text.Fault) {
	l := loader{name: name, problem: p, bytesLeft: MaxBytes}
	fault := l.load(slices.DeleteFunc(slices.Clone(entries), func(e archive.Entry) bool { return pairing.IsHidden(e.Name) }))
	return l.set, fault
}

// About puts a file's name in front of a message.
func About(file string, m text.Message) text.Message {
	return m.Within("tests.about", "remark").With("file", file)
}

type loader struct {
	name      string
	problem   *problem.Problem
	bytesLeft int
	set       Set
}

func (l *loader) load(entries []archive.Entry) *text.Fault {
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	for _, pair := range pairing.Of(names) {
		if pair.Input < 0 {
			continue
		}
		if fault := l.addTest(pair, entries); fault != nil {
			return fault
		}
	}
	if len(l.set.Tests) == 0 {
		return text.Fail("tests.none", "name", l.name)
	}
	slices.SortFunc(l.set.Tests, func(a, b trial.Test) int {
		return cmp.Or(cmp.Compare(len(a.Input), len(b.Input)), cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	return l.addGroups(entries)
}

func (l *loader) addTest(pair pairing.Pair, entries []archive.Entry) *text.Fault {
	file := entries[pair.Input]
	input, fault := l.read(file)
	if fault != nil {
		return fault
	}
	in, fault := solvers.Read(input, l.problem)
	if fault != nil {
		return &text.Fault{Cause: About(l.pathOf(file), fault.Message())}
	}
	for _, m := range slices.Concat(in.Notices, in.Warnings) {
		l.set.Warnings = append(l.set.Warnings, About(l.pathOf(file), m))
	}
	for _, i := range pair.Outputs {
		output, fault := l.read(entries[i])
		if fault != nil {
			return fault
		}
		if verdict := checker.Solve(l.problem, in.Case).Check(output); verdict.Outcome != checker.Accepted {
			l.set.Warnings = append(l.set.Warnings, verdict.Summary.Within("tests.disagrees", "remark").With("file", l.pathOf(entries[i])))
		}
	}
	l.set.Tests = append(l.set.Tests, trial.Test{Name: pair.Name, Input: input})
	return nil
}

// addGroups takes the groups, points and limits from the file that describes them, if there is one.
func (l *loader) addGroups(entries []archive.Entry) *text.Fault {
	found := slices.DeleteFunc(slices.Clone(entries), func(e archive.Entry) bool {
		return !strings.EqualFold(path.Ext(e.Name), ".properties")
	})
	if len(found) == 0 {
		return nil
	}
	if len(found) > 1 {
		return text.Fail("tests.twoProperties", "name", l.pathOf(found[0]), "other", l.pathOf(found[1]))
	}
	content, fault := l.read(found[0])
	if fault != nil {
		return fault
	}
	return readProperties(l.pathOf(found[0]), content).applyTo(&l.set)
}

func (l *loader) read(entry archive.Entry) ([]byte, *text.Fault) {
	content, fault := entry.Read()
	l.bytesLeft -= len(content)
	switch {
	case fault != nil:
		return nil, &text.Fault{Cause: About(l.pathOf(entry), fault.Message())}
	case l.bytesLeft < 0:
		return nil, TooLarge(l.name)
	}
	return content, nil
}

// TooLarge is the refusal of a set of more than MaxBytes.
func TooLarge(name string) *text.Fault {
	return text.Fail("tests.tooLarge", "name", name, "limit", MaxBytes>>20)
}

func (l *loader) pathOf(entry archive.Entry) string {
	return strings.TrimRight(l.name, `/\`) + "/" + entry.Name
}
