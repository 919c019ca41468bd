package testset

import (
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

const (
	digits     = "0123456789"
	mostPoints = 1e6
)

// A pointsFile is Kilonova's tests.txt. Each line has a test's number and its points.
type pointsFile struct {
	name   string
	points map[int]float64
}

// takePoints takes that file out of the candidates, and returns nil if there is none. It may
// have another name, which Kilonova allows, but then only its content tells it from a test.
func (l *loader) takePoints(files *sortedFiles) (found *pointsFile, fault *text.Fault) {
	const largest = 32 * archive.MaxEntries
	var rest []archive.Entry
	for _, entry := range files.candidates {
		name := strings.ToLower(path.Base(entry.Name))
		if path.Ext(name) != ".txt" || entry.Size > largest {
			rest = append(rest, entry)
			continue
		}
		content, fault := l.read(entry)
		if fault != nil {
			return nil, fault
		}
		file, fault := readPoints(l.pathOf(entry), content)
		switch {
		case fault != nil && name == "tests.txt":
			return nil, fault
		case fault != nil || len(file.points) == 0:
			rest = append(rest, entry)
		case found != nil:
			return nil, text.Fail("tests.twoPoints", "name", found.name, "other", file.name)
		default:
			found = file
		}
	}
	files.candidates = rest
	return found, nil
}

func readPoints(name string, content []byte) (*pointsFile, *text.Fault) {
	file := &pointsFile{name, map[int]float64{}}
	for _, line := range linesOf(content) {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
			continue
		}
		number, numberErr := strconv.Atoi(fields[0])
		points, pointsErr := strconv.ParseFloat(fields[len(fields)-1], 64)
		_, isRepeat := file.points[number]
		if len(fields) != 2 || numberErr != nil || pointsErr != nil || isRepeat || !(points >= 0 && points <= mostPoints) {
			return nil, text.Fail("tests.badPoints", "name", name, "found", scan.Quote(strings.Join(fields, " ")))
		}
		file.points[number] = points
	}
	return file, nil
}

func linesOf(content []byte) []string {
	return strings.FieldsFunc(string(solvers.Decode(content)), func(c rune) bool { return c == '\n' || c == '\r' })
}

func (f *pointsFile) subtasks(tests []trial.Test) ([]trial.Subtask, *text.Fault) {
	var all trial.Subtask
	numbers := numbersOf(tests)
	for i, number := range numbers {
		points, isListed := f.points[number]
		if !isListed {
			return nil, text.Fail("tests.noPoints", "name", f.name, "test", tests[i].Name, "number", strconv.Itoa(number))
		}
		all.Tests, all.Shares, all.Points = append(all.Tests, i), append(all.Shares, points), all.Points+points
	}
	for _, number := range slices.Sorted(maps.Keys(f.points)) {
		if !slices.Contains(numbers, number) {
			return nil, text.Fail("tests.noSuchTest", "name", f.name, "number", strconv.Itoa(number))
		}
	}
	all.Points = math.Round(all.Points*100) / 100
	return []trial.Subtask{all}, nil
}

func evenShares(tests int, points float64) []trial.Subtask {
	all := trial.Subtask{Points: points}
	for i := range tests {
		all.Tests, all.Shares = append(all.Tests, i), append(all.Shares, points/float64(tests))
	}
	return []trial.Subtask{all}
}

// numbersOf returns the number by which groups and points know each test: the one that starts its name,
// as in 7-deep, or else ends it, as in grader_test7. If some test has none, all are sorted and numbered from 0.
func numbersOf(tests []trial.Test) []int {
	numbers, names := make([]int, len(tests)), make([]string, len(tests))
	allHaveOne := true
	for i, test := range tests {
		name := strings.TrimSuffix(path.Base(test.Name), ".txt")
		written := name[:len(name)-len(strings.TrimLeft(name, digits))]
		if written == "" {
			written = name[len(strings.TrimRight(name, digits)):]
		}
		number, err := strconv.Atoi(written)
		numbers[i], names[i], allHaveOne = number, test.Name, allHaveOne && err == nil
	}
	if !allHaveOne {
		slices.Sort(names)
		for i, test := range tests {
			numbers[i], _ = slices.BinarySearch(names, test.Name)
		}
	}
	return numbers
}
