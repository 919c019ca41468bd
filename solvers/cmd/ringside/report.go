package main

import (
	"bytes"
	"fmt"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/runner"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/cmd/ringside/internal/stress"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

func reportPass(search stress.Search) error {
	if search.Whitespace > 0 {
		note(text.New("stress.whitespace", "count", search.Whitespace))
	}
	key := "stress.passed"
	if !search.ReachedLimits {
		key = "stress.passedSome"
	}
	return emit([]byte(say(key, "count", search.Passed) + "\n"))
}

// failureReport is what stress prints about a failing program.
type failureReport struct {
	command *stressCommand
	problem *problem.Problem
	base    string
	search  stress.Search
	shrunk  stress.Shrunk
}

func (r failureReport) text(saved bool) []byte {
	var out bytes.Buffer
	failure := r.shrunk.Failure
	section := func(key, body string) {
		if body == "" {
			body = "  " + say("report.nothing") + "\n"
		}
		fmt.Fprintf(&out, "\n%s\n%s", say(key, "problem", r.problem.ID), body)
	}

	fmt.Fprintf(&out, "%s\n%s\n", r.origin(), r.shrinking())
	section("report.input", show.Head(failure.Input))
	section("report.expected", show.Head(failure.Answer))
	outputKey := "report.output"
	if failure.Run.FromFile {
		outputKey = "report.outputFile"
	}
	section(outputKey, show.Head(solvers.Decode(failure.Run.Output)))
	if len(failure.Run.Errors) > 0 {
		section("report.errors", show.Ends(failure.Run.Errors))
	}
	fmt.Fprintf(&out, "\n%s\n%s\n", r.explanation(), r.link())
	if r.command.Out != "" && saved {
		fmt.Fprintln(&out, say("report.saved", "name", r.command.Out))
	} else if r.command.Out == "" && !show.Fits(failure.Input) {
		fmt.Fprintln(&out, say("report.unsaved"))
	}
	return out.Bytes()
}

func (r failureReport) origin() string {
	number := r.search.Passed + 1
	if recipe := r.search.Recipe; recipe != nil {
		return say("report.generated", "number", number, "command", genCommandLine(r.problem, recipe))
	}
	return say("report.sample", "number", number)
}

func (r failureReport) shrinking() string {
	before, after := r.search.Failure.Input, r.shrunk.Failure.Input
	key := "report.shrunk"
	switch unchanged := bytes.Equal(before, after); {
	case unchanged && r.shrunk.Finished:
		key = "report.smallest"
	case unchanged:
		key = "report.notShrunk"
	case !r.shrunk.Finished:
		key = "report.partlyShrunk"
	case len(before) == len(after):
		key = "report.simplified"
	}
	return say(key, "before", len(before), "after", len(after))
}

func (r failureReport) explanation() string {
	switch failure := r.shrunk.Failure; failure.Run.Ending {
	case runner.Crashed:
		return say("report.crash", "status", failure.Run.Status) + "\n"
	case runner.TimedOut:
		return say("report.timeout", "limit", r.command.Timeout.String()) + "\n"
	case runner.Flooded:
		return say("report.flood", "limit", runner.OutputLimit>>20) + "\n"
	default:
		return describeVerdict(failure.Verdict)
	}
}

// longestLink is about a screenful. Past it a link would bury the report.
const longestLink = 8000

// link returns the fullest link that is short enough, under its heading.
// The last one tried holds a recipe and a step, so it always is.
func (r failureReport) link() string {
	shrunk, found := stateOf(r.shrunk.Failure), stateOf(r.search.Failure)
	found.Recipe = r.search.Recipe
	var heading, address string
	for _, choice := range []struct {
		key   string
		state link.State
	}{
		{"report.link", shrunk},
		{"report.linkNoOutput", link.State{Input: shrunk.Input, View: shrunk.View}},
		{"report.linkUnshrunk", found},
		{"report.linkBare", link.State{Input: found.Input, Recipe: found.Recipe, View: problem.View{Step: found.View.Step}}},
	} {
		heading, address = say(choice.key), link.Inline(r.base, link.Native.Pack(choice.state))
		if len(address) <= longestLink+len(r.base) {
			break
		}
	}
	return heading + "\n" + address
}

func stateOf(failure *stress.Failure) link.State {
	state := link.State{Input: failure.Input}
	if failure.Run.Ending != runner.Flooded {
		state.Output = solvers.Decode(failure.Run.Output)
		state.View = problem.View{Step: failure.Verdict.Step, Attempt: failure.Verdict.Found}
	}
	return state
}
