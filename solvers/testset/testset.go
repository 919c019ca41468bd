// Package testset turns the files of another judge's tests into a suite, for the
// page and the terminal. The tests stay in memory, so no name in an archive ever
// becomes a path on the disk.
package testset

import (
	"bytes"
	"cmp"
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

// MaxBytes is the most that is read from all the files of a set together.
const MaxBytes = 512 << 20

// A Set is a suite, from the shortest input to the longest, with the limits that came with it.
type Set struct {
	trial.Suite
	CPU    time.Duration // 0 unless given
	Memory int64         // in bytes; 0 unless given
	// Warnings name each input that a judge would not give, and each expected output that is wrong.
	Warnings []text.Message
	// LeftOut lists the files that were not used. It has no key if all were.
	LeftOut text.Message
}

// Limits returns those that came with the tests, and the default for the rest.
func (s Set) Limits() trial.Limits {
	limits := trial.DefaultLimits()
	limits.CPU, limits.Memory = cmp.Or(s.CPU, limits.CPU), cmp.Or(s.Memory, limits.Memory)
	limits.Stack, limits.Wall = limits.Memory, max(limits.Wall, 3*limits.CPU)
	return limits
}

// Load reads the tests for a problem from the files of a zip or a folder. Messages
// call that zip or folder by its name. After a fault, the set holds the warnings so far.
func Load(name string, entries []archive.Entry, p *problem.Problem) (Set, *text.Fault) {
	var l loader
	var fault *text.Fault
	// If there is no test elsewhere, a folder such as files/ does hold them.
	for _, others := range [][]string{otherFolders, nil} {
		l = loader{name: name, problem: p, bytesLeft: MaxBytes}
		if fault = l.load(sortFiles(entries, others)); fault == nil || fault.Cause.Key != "tests.none" {
			break
		}
	}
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
	withCRLF  int // tests
}

func (l *loader) load(files sortedFiles) *text.Fault {
	points, fault := l.takePoints(&files)
	if fault != nil {
		return fault
	}
	if fault := l.addTests(&files); fault != nil {
		return fault
	}
	if len(l.set.Tests) == 0 {
		return text.Fail("tests.none", "name", l.name)
	}
	if l.withCRLF > 0 {
		l.set.Warnings = append(l.set.Warnings, text.New("tests.crlf", "count", l.withCRLF))
	}
	if len(files.leftOut) > 0 {
		slices.Sort(files.leftOut)
		l.set.LeftOut = text.New("tests.leftOut", "name", l.name, "files", strings.Join(slices.Compact(files.leftOut), ", "))
	}
	slices.SortFunc(l.set.Tests, func(a, b trial.Test) int {
		return cmp.Or(cmp.Compare(len(a.Input), len(b.Input)), cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	settings, fault := l.readSettings(files.properties)
	if fault != nil {
		return fault
	}
	return settings.applyTo(&l.set, points)
}

func (l *loader) addTests(files *sortedFiles) *text.Fault {
	isUsed := make([]bool, len(files.candidates))
	for _, pair := range pairsOf(files.candidates) {
		if pair.Input < 0 {
			continue
		}
		isTest, fault := l.addTest(pair, files.candidates)
		if fault != nil {
			return fault
		}
		for _, i := range append(pair.Outputs, pair.Input) {
			isUsed[i] = isTest
		}
	}
	for i, entry := range files.candidates {
		if !isUsed[i] {
			files.leftOut = append(files.leftOut, entry.Name)
		}
	}
	return nil
}

// addTest passes over a file such as README, which neither its name nor its content shows to be an input.
func (l *loader) addTest(pair pairing.Pair, entries []archive.Entry) (isTest bool, fault *text.Fault) {
	file := entries[pair.Input]
	raw, fault := l.read(file)
	if fault != nil {
		return false, fault
	}
	input := solvers.Decode(raw)
	hasCRLF := bytes.Contains(input, []byte("\r\n"))
	if hasCRLF {
		input = bytes.ReplaceAll(input, []byte("\r\n"), []byte("\n"))
	}
	in, fault := solvers.Read(input, l.problem)
	if fault != nil && pair.Outputs == nil && pair.Name == file.Name && !strings.ContainsAny(path.Base(file.Name), digits) {
		return false, nil
	} else if fault != nil {
		return false, &text.Fault{Cause: About(l.pathOf(file), fault.Message())}
	}
	if hasCRLF {
		l.withCRLF++
	}
	for _, m := range slices.Concat(in.Notices, in.Warnings) {
		l.set.Warnings = append(l.set.Warnings, About(l.pathOf(file), m))
	}
	for _, i := range pair.Outputs {
		output, fault := l.read(entries[i])
		if fault != nil {
			return false, fault
		}
		if verdict := checker.Solve(l.problem, in.Case).Check(output); verdict.Outcome != checker.Accepted {
			l.set.Warnings = append(l.set.Warnings, verdict.Summary.Within("tests.disagrees", "remark").With("file", l.pathOf(entries[i])))
		}
	}
	l.set.Tests = append(l.set.Tests, trial.Test{Name: pair.Name, Input: input})
	return true, nil
}

// readSettings returns empty properties if there is no such file.
func (l *loader) readSettings(found []archive.Entry) (properties, *text.Fault) {
	if len(found) == 0 {
		return properties{}, nil
	}
	if len(found) > 1 {
		return properties{}, text.Fail("tests.twoProperties", "name", l.pathOf(found[0]), "other", l.pathOf(found[1]))
	}
	content, fault := l.read(found[0])
	return readProperties(l.pathOf(found[0]), content), fault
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
