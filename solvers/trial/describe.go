package trial

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial/internal/diagnose"
)

// tinyInput is a size in bytes on which only an endless loop runs out of time.
const tinyInput = 256

// describe puts all that is known of a result into messages.
func (t Trial) describe(r *Result) {
	r.File, r.Line = r.finding.File, r.finding.Line
	r.Summary, r.Details = t.summary(r), nil
	if hint := t.hint(r); hint != nil {
		r.File, r.Line, r.Details = t.Source, hint.Line, []text.Message{hint.Message}
	}
	if r.finding.Cause.Key != "" {
		r.Details = append(r.Details, sentenceOf(r.finding))
	}
	if r.Verdict.Failed() && r.Verdict != Compile && r.isSilent() {
		r.Details = append(r.Details, t.wrongFileNames(r.Run)...)
	}
	if r.Verdict == Wrong || r.Verdict == Crash || r.Verdict == Time {
		t.addWarnings(r)
	}
	switch {
	case r.Verdict == Wrong:
		r.Details = append(r.Details, r.checkMessages[1:]...)
	case r.Verdict == Crash && r.Run.Ending == "":
		r.Details = append(r.Details, r.checkMessages...)
	case r.Verdict == Time && len(r.Input) <= tinyInput:
		r.Details = append(r.Details, text.New("trial.hangs"))
	}
}

// hint finds a cause in the source's text, such as pasted line numbers or a prompt.
func (t Trial) hint(r *Result) *source.Hint {
	switch code := string(t.Code); r.Verdict {
	case Wrong:
		return source.PromptHint(code, t.Language, r.Output, r.Answer)
	case Compile:
		return source.CompileHint(t.Problem.ID, code, t.Language)
	case Crash: // Python compiles some stray text, and fails when it gets there
		if hint := source.CompileHint(t.Problem.ID, code, t.Language); t.Language == source.Python && hint != nil && hint.Line == r.Line {
			return hint
		}
	}
	return nil
}

// addWarnings quotes the compiler on a failure whose cause nothing else has found.
func (t Trial) addWarnings(r *Result) {
	if r.finding.NamesCause() || r.Line > 0 {
		return
	}
	const mostWarnings = 2
	for _, warning := range t.Warnings[:min(len(t.Warnings), mostWarnings)] {
		r.Details = append(r.Details, text.New("trial.warned", "line", strconv.Itoa(warning.Line), "words", warning.Message))
		if r.Line == 0 {
			r.File, r.Line = t.Source, warning.Line
		}
	}
}

func (r *Result) isSilent() bool { return len(bytes.TrimSpace(r.Output)) == 0 }

func (t Trial) summary(r *Result) text.Message {
	undefined := r.finding.Kind == diagnose.Undefined
	switch limits := t.Limits; {
	case r.Verdict == Accepted && undefined:
		return text.New("trial.lucky")
	case r.Verdict == Accepted, r.Verdict == Wrong:
		return r.checkMessages[0]
	case r.Verdict == Time && r.Run.Allowed > 0:
		return text.New("trial.allowed", "allowed", r.Run.Allowed.Round(100*time.Millisecond).String(), "limit", limits.CPU.String())
	case r.Verdict == Time && (limits.Wall == 0 || limits.CPU > 0 && r.Run.CPU >= limits.CPU):
		return text.New("trial.time", "limit", limits.CPU.String())
	case r.Verdict == Time:
		return text.New("trial.wall", "limit", limits.Wall.String())
	case r.Verdict == Memory && r.Run.Ending == Memory:
		return text.New("trial.memory", "limit", limits.Memory>>20)
	case r.Verdict == Memory:
		return text.New("trial.refused")
	case r.Verdict == Output:
		return text.New("trial.output", "limit", limits.Output>>20)
	case r.Verdict == Compile:
		return text.New("trial.compile")
	case r.Verdict == Unknown:
		return text.New("trial.unknown")
	case undefined:
		return text.New("trial.undefined")
	case r.finding.Kind == diagnose.StackOverflow:
		return text.New("trial.overflow")
	case r.Run.Ending == Crash && r.Run.Status != "":
		return text.New("trial.crash", "status", r.Run.Status)
	}
	return text.New("trial.stopped")
}

// sentenceOf makes a sentence of a finding's clause, with the line if that is known.
func sentenceOf(f diagnose.Finding) text.Message {
	key := "trial.at"
	if f.Line == 0 {
		key = "trial.because"
	}
	return text.Message{Key: key, Args: f.Cause.Args}.With("cause", text.Phrase(f.Cause.Key), "line", strconv.Itoa(f.Line))
}

// wrongFileNames explains an empty output by the use of files that are not the judge's.
func (t Trial) wrongFileNames(run Run) []text.Message {
	id := t.Problem.ID
	isJudges := func(name string) bool { return name == id+".in" || name == id+".out" }
	key, names := "trial.wroteFile", slices.DeleteFunc(slices.Sorted(maps.Keys(run.Files)), isJudges)
	if len(names) == 0 {
		key, names = "trial.namesFile", slices.DeleteFunc(diagnose.FileNames(t.Code), isJudges)
	}
	if len(names) == 0 {
		return nil
	}
	const mostNames = 3
	return []text.Message{text.New(key, "names", strings.Join(names[:min(len(names), mostNames)], ", "), "problem", id)}
}
