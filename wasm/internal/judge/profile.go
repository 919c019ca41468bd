package judge

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/growth"
)

// A profile explains a time-out by counting how often each line runs on a few small inputs.
type profile struct {
	names  []string // of the problem's sizes
	sizes  [][]int  // of each input, the largest last
	counts [][]int  // for each input, by line
}

var (
	profiledSizes = []int{24, 60, 150}
	counting      = sandbox.Recording{CountsOnly: true, Statements: 50_000_000, Bytes: 1 << 20, Time: 3 * time.Second}
)

const (
	hottestLines = 3
	// tooMany is a count of statements that can be the cause of a time-out.
	tooMany = 3e7
)

// explainTimeOut adds the hottest lines to the report of a test, and the law of the hottest if it has one.
func (p *program) explainTimeOut(ctx context.Context, report *protocol.Report, found *trial.Report) error {
	first := found.Found
	if first == nil || first.Verdict != trial.Time || first.Recipe == nil || report.Case == nil || report.Case.Line > 0 {
		return nil
	}
	pr, err := p.profile(ctx, *first.Recipe)
	if pr == nil {
		return err
	}
	for i, hot := range pr.hottest(p.trial.Problem) {
		report.Marks = append(report.Marks, protocol.Mark{Line: hot.line, Warning: true, Message: hot.message})
		if i == 0 && hot.atFullSize > 0 {
			report.Case.Explanation, report.Case.Line = slices.Insert(report.Case.Explanation, 1, hot.message), hot.line
		}
	}
	return nil
}

// profile runs inputs of a recipe's shape. It returns nil if one does not end.
func (p *program) profile(ctx context.Context, recipe problem.Recipe) (*profile, error) {
	pr, grid := &profile{}, []problem.Sizes{{}}
	var places []int // of the sizes in the header
	for i, limit := range p.trial.Problem.Header {
		if !limit.Drawn {
			pr.names, places, grid = append(pr.names, limit.Name), append(places, i), withSizes(grid, limit)
		}
	}
	for _, recipe.Sizes = range grid {
		c, fault := p.trial.Problem.Generate(recipe)
		if fault != nil {
			return nil, nil
		}
		run, log, err := p.recorder.Record(ctx, trial.Job{Input: c.Text(), Limits: p.trial.Limits}, counting)
		counts := trace.LineCounts(log)
		if err != nil || run.Ending != "" || !slices.ContainsFunc(counts, func(count int) bool { return count > 0 }) {
			return nil, err
		}
		pr.sizes, pr.counts = append(pr.sizes, sizesOf(c, places)), append(pr.counts, counts)
	}
	return pr, nil
}

// withSizes extends each choice of sizes by each value of one more.
func withSizes(grid []problem.Sizes, limit problem.Limit) (extended []problem.Sizes) {
	for _, sizes := range grid {
		for _, size := range profiledSizes {
			next := maps.Clone(sizes)
			next[limit.Name] = min(size, limit.Judge.Max)
			extended = append(extended, next)
		}
	}
	return extended
}

// sizesOf reads them from the input, since a shape may round its sizes or fix one.
func sizesOf(c problem.Case, places []int) (sizes []int) {
	words := strings.Fields(string(c.Text()))
	for _, place := range places {
		size, _ := strconv.Atoi(words[place])
		sizes = append(sizes, max(size, 1))
	}
	return sizes
}

type hotLine struct {
	line, count int
	atFullSize  float64 // 0 unless a law gives too many
	message     text.Message
}

// hottest puts first the lines whose laws give too many runs. If there are none, it goes by the largest input.
func (pr *profile) hottest(p *problem.Problem) (lines []hotLine) {
	last := len(pr.counts) - 1
	for line, count := range pr.counts[last] {
		if count <= pr.counts[0][line] {
			continue // it does not grow
		}
		hot := hotLine{line: line, count: count, message: text.New("trace.hot", "count", count, "sizes", pr.describe(pr.sizes[last]))}
		var samples []growth.Sample
		for i, sizes := range pr.sizes {
			samples = append(samples, growth.Sample{Sizes: sizes, Count: pr.counts[i][line]})
		}
		if law, fits := growth.Fit(samples); fits {
			if total := pr.atFullSize(p, law); total >= tooMany {
				hot.atFullSize, hot.message = total, text.New("trace.growth", "law", law.Formula(pr.names), "total", growth.PowerOfTen(total))
			}
		}
		hot.message = hot.message.With("line", strconv.Itoa(line))
		lines = append(lines, hot)
	}
	slices.SortStableFunc(lines, func(a, b hotLine) int { return cmp.Or(cmp.Compare(b.atFullSize, a.atFullSize), b.count-a.count) })
	lines = lines[:min(len(lines), hottestLines)]
	return slices.DeleteFunc(slices.Clone(lines), func(hot hotLine) bool {
		return hot.atFullSize < lines[0].atFullSize/10 || hot.count < lines[0].count/10
	})
}

// atFullSize is the most that a law gives for any test of the suite.
func (pr *profile) atFullSize(p *problem.Problem, law growth.Law) (most float64) {
	for _, subtask := range p.Suite() {
		for _, recipe := range subtask.Tests {
			var sizes []int
			for _, name := range pr.names {
				sizes = append(sizes, max(recipe.Sizes[name], 1))
			}
			most = max(most, law.At(sizes))
		}
	}
	return most
}

func (pr *profile) describe(sizes []int) string {
	var parts []string
	for i, name := range pr.names {
		parts = append(parts, name+" = "+strconv.Itoa(sizes[i]))
	}
	return strings.Join(parts, ", ")
}
