package judge

import (
	"context"
	"strconv"
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/clang"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/python"
	"ringside/wasm/internal/judge/sandbox"
)

// A program is a source that has been built, with all that the reports say of the source itself.
type program struct {
	key      programKey
	trial    trial.Trial
	slowdown sandbox.Slowdown
	recorder recorder
	// lastCase is that of the latest report. A recording on its input may end sooner, or print something else.
	lastCase protocol.Case

	compilerText string
	marks        []protocol.Mark
	notes        []text.Message
}

type programKey struct {
	problemID, code string
	language        source.Language
}

func (j *Judge) build(ctx context.Context, job protocol.Job, p *problem.Problem, deliver func(protocol.Report)) (*program, error) {
	key := programKey{job.Problem, job.Source, job.Language}
	if j.last != nil && j.last.key == key {
		return j.last, nil
	}
	tidy := source.Tidy(job.Source, job.Language)
	built := &program{key: key, notes: append(tidy.Notices, onlineJudgeNote(tidy.Code)...)}
	built.trial = trial.Trial{
		Problem: p, Limits: trial.DefaultLimits(), Seed: 1, SearchFor: searchFor, ShrinkFor: shrinkFor,
		Source: "main" + string(tidy.Language), Code: []byte(tidy.Code), Language: tidy.Language,
	}
	var err error
	if tidy.Language == source.Python {
		deliver(protocol.Report{State: protocol.Compiling, Headline: text.New("judge.starting")})
		runner := python.Runner{Sandbox: j.sandbox, ProblemID: p.ID, Code: tidy.Code}
		built.trial.Runner, built.recorder, built.slowdown = runner, runner, python.Slowdown
		err = python.Start(ctx, j.sandbox)
	} else {
		deliver(protocol.Report{State: protocol.Compiling, Headline: text.New("judge.compiling")})
		err = j.compile(ctx, built)
	}
	if err != nil {
		return nil, err
	}
	j.last = built
	return built, nil
}

func (j *Judge) compile(ctx context.Context, p *program) error {
	t := &p.trial
	compiled, err := clang.Compile(ctx, j.compiler, string(t.Code), t.Language)
	if err != nil {
		return err
	}
	p.slowdown, p.compilerText, p.marks, t.Warnings = clang.Slowdown, compiled.Text(), compiled.Marks(), compiled.Warnings()
	runner, err := clang.NewRunner(ctx, compiled, j.sandbox, t.Problem.ID)
	t.Runner, p.recorder = newInspector(runner, runner), runner
	return err
}

// onlineJudgeNote explains why the prints under #ifndef ONLINE_JUDGE do not show.
func onlineJudgeNote(code string) []text.Message {
	for i, line := range strings.Split(code, "\n") {
		if strings.HasPrefix(strings.TrimSpace(line), "#") && strings.Contains(line, "if") && strings.Contains(line, "ONLINE_JUDGE") {
			return []text.Message{text.New("judge.onlineJudge", "line", strconv.Itoa(i+1))}
		}
	}
	return nil
}
