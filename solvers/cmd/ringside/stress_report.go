package main

import (
	"bytes"
	"strings"

	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/link"
	"ringside/solvers/trial"
)

// stressReport is what stress prints.
type stressReport struct {
	reportPrinter
	*trial.Report
	base string // the address that links point at
}

func (r stressReport) passText() []byte {
	key := "stress.passed"
	if !r.Covered {
		key = "stress.passedSome"
	}
	largest := say("stress.largest", "memory", mebibytes(r.Largest.Run.Memory), "origin", r.origin(r.Largest))
	if r.Largest.Run.Memory < process.MemoryFloor {
		largest = say("stress.allSmall", "limit", process.MemoryFloor>>20)
	}
	return []byte(say(key, "count", r.Searched) + "\n" +
		say("stress.slowest", "time", milliseconds(r.Slowest.Run.CPU), "origin", r.origin(r.Slowest)) + "\n" + largest + "\n")
}

func (r stressReport) failureText() string {
	failure := r.Smallest
	expected, output := show.Head(failure.Answer), show.Head(failure.Output)
	if failure.Run.Ending == "" {
		expected, output = show.Difference(failure.Answer, failure.Output)
	}
	return strings.Join([]string{
		r.explain(failure),
		r.originText() + "\n" + r.shrinkingText() + "\n",
		r.section("report.input", show.Head(failure.Input)),
		r.section("report.expected", expected),
		r.section(outputKey(failure), output) + r.errors(failure),
		r.link() + "\n",
	}, "\n")
}

func (r stressReport) originText() string {
	switch found := r.Found; {
	case found.Recipe != nil:
		return say("report.generated", "name", found.Name, "command", r.origin(found))
	case r.sampleNumber(found) > 0:
		return say("report.sample", "name", found.Name, "number", r.sampleNumber(found))
	}
	return say("report.given", "name", r.Found.Name)
}

func (r stressReport) shrinkingText() string {
	before, after := r.Found.Input, r.Smallest.Input
	var stopped, finished string
	switch {
	case bytes.Equal(before, after):
		stopped, finished = "report.notShrunk", "report.smallest"
	case len(after) >= len(before):
		stopped, finished = "report.partlySimplified", "report.simplified"
	default:
		stopped, finished = "report.partlyShrunk", "report.shrunk"
	}
	if r.Minimal {
		return say(finished, "before", len(before), "after", len(after))
	}
	return say(stopped, "before", len(before), "after", len(after))
}

func (r stressReport) unsavedText() string {
	if show.Fits(r.Smallest.Input) {
		return ""
	}
	return say("report.unsaved") + "\n"
}

// longestLink is about a screenful. Past it a link would bury the report.
const longestLink = 8000

// link returns the fullest link that is short enough, under its heading.
func (r stressReport) link() string {
	shrunk, found := stateOf(r.Smallest), stateOf(r.Found)
	found.Recipe = r.Found.Recipe
	bare := link.State{Input: found.Input, Recipe: found.Recipe, View: found.View}
	bare.View.Attempt = ""
	for _, choice := range []struct {
		key   string
		state link.State
	}{
		{"report.link", shrunk},
		{"report.linkNoOutput", link.State{Input: shrunk.Input, View: shrunk.View}},
		{"report.linkUnshrunk", found},
		{"report.linkBare", bare},
	} {
		if address := link.Inline(r.base, link.Native.Pack(choice.state)); len(address) <= longestLink+len(r.base) {
			return say(choice.key) + "\n" + address
		}
	}
	return say("report.noLink")
}

func stateOf(failure *trial.Result) link.State {
	if failure.Run.Ending == trial.Output {
		return link.State{Input: failure.Input}
	}
	return link.State{Input: failure.Input, Output: failure.Output, View: failure.View}
}
