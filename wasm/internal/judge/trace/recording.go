package trace

import (
	"slices"
	"strconv"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
)

// maxCalls is the most frames of a stack that are listed.
const maxCalls = 50

// A Recording is a run together with the case that it ran on.
type Recording struct {
	run    Run
	c      protocol.Case
	layout problem.Layout
	output []Transfer
	// whole is what a run without the recorder came to, if that is known.
	whole protocol.Case

	printing *printing
}

// NewRecording takes a run with at least one moment, and the case with that run's output.
// The whole case has no verdict unless the program has been tested on the same input.
func NewRecording(run Run, c, whole protocol.Case, layout problem.Layout) *Recording {
	r := &Recording{run: run, c: c, whole: whole, layout: layout, output: run.Output}
	if c.OutputFile != "" {
		r.output = run.FileOutput
	}
	return r
}

// Describe returns what the page is first told, but for the ID.
func (r *Recording) Describe() protocol.Recording {
	opening, key := r.opening()
	d := protocol.Recording{
		Moments: len(r.run.Moments), Opening: r.Ask(protocol.Query{From: opening}),
		Headline: text.New(key, "line", r.line(opening)), Cut: r.run.Cut, Case: r.c,
	}
	if fault := r.run.Fault; fault != nil && fault.Cause.Key != "" {
		d.Notes = append(d.Notes, r.faultSentence())
	} else if r.c.Verdict == trial.Crash && len(r.c.Explanation) > 1 {
		d.Notes = append(d.Notes, r.c.Explanation[1])
	}
	if key == "trace.opens.beforeCrash" && len(r.whole.Explanation) > 1 {
		d.Notes = append(d.Notes, r.whole.Explanation[1])
	}
	if r.run.Cut {
		d.Notes = append(d.Notes, text.New("trace.cut", "count", len(r.run.Moments)))
	}
	if r.c.Verdict == trial.Accepted && r.whole.Verdict == trial.Wrong {
		d.Notes = append(d.Notes, text.New("trace.differs"))
	}
	if key == "trace.opens.beforeWrong" {
		d.Notes = append(d.Notes, text.New("trace.largeOnly"))
	}
	return d
}

func (r *Recording) faultSentence() text.Message {
	fault := r.run.Fault
	return text.Message{Key: "trial.at", Args: fault.Cause.Args}.With("cause", text.Phrase(fault.Cause.Key), "line", r.line(fault.Moment))
}

func (r *Recording) line(moment int) string { return strconv.Itoa(int(r.run.Moments[moment].Line)) }

// opening returns the moment to show first, and the key of the reason.
func (r *Recording) opening() (int, string) {
	last, wrong := len(r.run.Moments)-1, None
	if d := r.c.Difference; d != nil && !(r.run.Cut && r.wrongByte() >= len(r.c.Expected)) {
		wrong = momentOf(r.output, r.wrongByte())
	}
	switch stopped := r.c.Verdict != trial.Accepted && r.c.Verdict != trial.Wrong && !r.run.Cut; {
	case stopped && r.run.Fault != nil && !r.run.Fault.IsUnsetRead:
		return r.run.Fault.Moment, "trace.opens.crash"
	case stopped:
		return max(last-1, 0), "trace.opens.crash"
	case wrong != None:
		return wrong, "trace.opens.wrong"
	case r.run.Cut && r.whole.Verdict == trial.Wrong:
		return r.run.insideLoop(), "trace.opens.beforeWrong"
	case r.run.Cut && r.whole.Verdict == trial.Crash:
		return r.run.insideLoop(), "trace.opens.beforeCrash"
	case r.run.Cut && r.whole.Verdict != trial.Accepted:
		return r.run.insideLoop(), "trace.opens.loop"
	case r.c.Verdict == trial.Wrong:
		return last, "trace.opens.short"
	case r.run.Fault != nil:
		return r.run.Fault.Moment, "trace.opens.fault"
	}
	return 0, "trace.opens.right"
}

// wrongByte returns the offset of the first wrong byte within the first wrong step.
func (r *Recording) wrongByte() int {
	found, right := r.c.Difference.Output, r.c.Difference.Expected
	at := found.From
	for i := right.From; at < min(found.To, len(r.c.Output)) && i < right.To && r.c.Output[at] == r.c.Expected[i]; i++ {
		at++
	}
	return at
}

// Ask answers a query. It clamps what is out of range.
func (r *Recording) Ask(q protocol.Query) protocol.Moment {
	from := min(max(q.From, 0), len(r.run.Moments)-1)
	to, notice := r.move(from, q)
	if to != from {
		q.Frame = 0
	}
	if fault := r.run.Fault; notice.Key == "" && fault != nil && fault.Moment == to && fault.Cause.Key != "" {
		notice = r.faultSentence()
	}
	m := protocol.Moment{Index: to, Line: int(r.run.Moments[to].Line), Notice: notice}
	m.Printed, m.Printing = r.printed(to)
	m.Step = r.stepAt(to)

	frames := r.frames(to)
	for _, at := range frames {
		m.Stack = append(m.Stack, protocol.Call{Function: r.run.FunctionAt(at), Line: int(r.run.Moments[at].Line)})
	}
	m.HiddenCalls, m.Frame = max(int(r.run.depth(to))+1-len(frames), 0), min(max(q.Frame, 0), len(frames)-1)

	open := map[string]bool{}
	for _, path := range q.Open {
		open[path] = true
	}
	reads, writes := r.accesses(to)
	m.Variables = rowsOf(r.variables(to, m.Frame), open, r.run.stepStart(to))
	m.Reads, m.Writes = rowsOf(reads, open, None), rowsOf(writes, open, None)
	return m
}

func (r *Recording) move(from int, q protocol.Query) (to int, notice text.Message) {
	switch q.Move {
	case protocol.Stay:
		return from, notice
	case protocol.ToOutput:
		if to = momentOf(r.output, q.Offset); to == None {
			to = len(r.run.Moments) - 1
		}
		return to, notice
	case protocol.ToLastWrite:
		return r.lastWrite(from, q)
	}
	return r.run.step(from, q), notice
}

func (r *Recording) lastWrite(from int, q protocol.Query) (int, text.Message) {
	reads, writes := r.accesses(from)
	v, found := find(slices.Concat(r.variables(from, q.Frame), reads, writes), q.Path)
	if !found {
		return from, text.Message{}
	}
	name := shorten(v.Name, summaryWidth)
	switch to := v.LastWrite(0); {
	case to == None && v.Describe().Unset:
		return from, text.New("trace.write.never", "name", name)
	case to == None:
		return from, text.New("trace.write.initial", "name", name)
	case to == from:
		return from, text.New("trace.write.here", "name", name)
	default:
		return to, text.New("trace.write.found", "name", name, "line", r.line(to))
	}
}

// frames returns the moment at which each call on the stack stands, the innermost first.
func (r *Recording) frames(moment int) (frames []int) {
	for ; moment != None && len(frames) < maxCalls; moment = int(r.run.Calls[r.run.Moments[moment].Call].Caller) {
		frames = append(frames, moment)
	}
	return frames
}

func (r *Recording) variables(moment, frame int) (roots []root) {
	frames := r.frames(moment)
	locals, globals := r.run.State.Variables(frames[min(max(frame, 0), len(frames)-1)], moment)
	seen := map[string]bool{}
	for i, v := range slices.Concat(locals, globals) {
		if !seen[v.Name] { // else an inner variable hides it
			seen[v.Name] = true
			roots = append(roots, root{v, "v:" + v.Name, i >= len(locals)})
		}
	}
	return roots
}

// accesses puts first, in a statement that prints the wrong letter among many, the element that it came from.
func (r *Recording) accesses(moment int) (reads, writes []root) {
	if moment == len(r.run.Moments)-1 {
		return nil, nil
	}
	read, written := r.run.State.Accesses(moment)
	if r.c.Difference != nil {
		if element, found := r.pieceAt(moment, r.wrongByte()); found {
			read = slices.Insert(read, 0, element)
		}
	}
	rootsOf := func(prefix string, values []Named) (roots []root) {
		for i, v := range values {
			roots = append(roots, root{Named: v, path: prefix + strconv.Itoa(moment) + ":" + strconv.Itoa(i)})
		}
		return roots
	}
	return rootsOf("r", read), rootsOf("w", written)
}
