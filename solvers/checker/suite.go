package checker

import (
	"strconv"
	"strings"

	"ringside/solvers/problem"
)

// WriteSuite calls write for each file of a problem's suite, in Kilonova's layout: 01.in, 01.out
// and so on, starting with the samples, and then ID.properties with the groups and their points.
// It stops at the first error.
func WriteSuite(p *problem.Problem, write func(name string, content []byte) error) error {
	count := 0
	writeTest := func(input, answer []byte) error {
		count++
		name := strconv.Itoa(count)
		if count < 10 {
			name = "0" + name
		}
		if err := write(name+".in", input); err != nil {
			return err
		}
		return write(name+".out", answer)
	}
	for _, sample := range p.Samples {
		if err := writeTest([]byte(sample.Input), []byte(sample.Output)); err != nil {
			return err
		}
	}

	var groups, weights []string
	first := 1 // every test must be in a group, so the samples join the first
	for _, subtask := range p.Suite() {
		for _, recipe := range subtask.Tests {
			test, fault := p.Generate(recipe)
			if fault != nil {
				return fault
			}
			if err := writeTest(test.Text(), test.Solve()); err != nil {
				return err
			}
		}
		groups = append(groups, strconv.Itoa(first)+"-"+strconv.Itoa(count))
		weights = append(weights, strconv.Itoa(subtask.Points))
		first = count + 1
	}
	return write(p.ID+".properties", []byte("groups = "+strings.Join(groups, ",")+"\nweights = "+strings.Join(weights, ",")+"\n"+suiteLimits))
}

// suiteLimits are trial.DefaultLimits, in seconds and MiB.
const suiteLimits = "time = 2\nmemory = 256\n"
