package trace

import (
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
)

// A fake is a list if it has children, and else a letter. It was written at one moment.
type fake struct {
	letter   string
	children []fake
	written  int
}

func (f fake) Describe() Description {
	if f.children != nil {
		return Description{Brackets: "[]", Children: len(f.children)}
	}
	return Description{Text: f.letter, Letters: f.letter, Unset: f.letter == ""}
}

func (f fake) Child(i int) Named { return Named{"[" + strconv.Itoa(i) + "]", f.children[i]} }

func (f fake) LastWrite(since int) int {
	if f.written < since {
		return None
	}
	return f.written
}

type fakeState []Named

func (s fakeState) Variables(int, int) (locals, globals []Named) { return s, nil }
func (s fakeState) Accesses(int) (reads, writes []Named)         { return s[:1:1], nil }

// recordingOf reads a script: a number is a line, ( and ) are a call, letters are printed, and … cuts the run. The right answer is PHF.
func recordingOf(script string, verdict trial.Verdict) *Recording {
	script, isCut := strings.CutSuffix(script, "…")
	t, c := &Timeline{Functions: []string{"f"}, Cut: isCut}, protocol.Case{Verdict: verdict, Expected: []byte("PHF")}
	t.Enter(0)
	words := strings.Fields(script)
	for time, word := range words {
		switch line, err := strconv.Atoi(word); {
		case err == nil:
			t.Reach(line, uint32(time), false)
		case word == "(":
			t.Enter(0)
		case word == ")":
			t.Leave(uint32(time))
		default:
			t.Printed(false, len(word))
			c.Output = append(c.Output, word...)
		}
	}
	t.Finish(uint32(len(words)))
	if at := len(c.Output) - len(strings.TrimLeft(string(c.Output), "PHF")); at < 3 {
		c.Difference = &protocol.Difference{Output: checker.Span{From: at, To: min(at+1, len(c.Output))}, Expected: checker.Span{From: at, To: at + 1}}
	}
	state := fakeState{
		{"out", fake{children: []fake{{letter: "P", written: 1}, {letter: "x", written: 2}, {letter: "F", written: 3}}, written: 3}},
		{"unset", fake{written: None}}, {"long", fake{children: make([]fake, 12_345), written: None}},
	}
	whole := c
	if isCut {
		c.Verdict = trial.Unknown
	}
	return NewRecording(Run{Timeline: t, State: state}, c, whole, problem.Layout{Steps: 2, OutputWidth: 1})
}

func TestMoves(t *testing.T) {
	// Its moments are on the lines 1 2 7 8 2 3 2 7 2 4 4.
	r := recordingOf("1 2 ( 7 8 P ) 3 2 ( 7 ) H 4 F", trial.Accepted)
	for _, c := range []struct {
		query protocol.Query
		want  int
	}{
		{protocol.Query{From: 1, Move: protocol.StepInto}, 2},
		{protocol.Query{From: 1, Move: protocol.StepOver}, 5},
		{protocol.Query{From: 5, Move: protocol.StepOver, Backwards: true}, 1},
		{protocol.Query{From: 2, Move: protocol.StepOut}, 4},
		{protocol.Query{From: 3, Move: protocol.StepOut, Backwards: true}, 1},
		{protocol.Query{From: 1, Move: protocol.Continue, Breakpoints: []int{2}}, 6},
		{protocol.Query{From: 9, Move: protocol.Continue, Breakpoints: []int{8}, Backwards: true}, 3},
		{protocol.Query{From: 9, Move: protocol.Continue, Breakpoints: []int{8}}, 10},
		{protocol.Query{From: -5, Move: protocol.StepInto, Backwards: true}, 0},
		{protocol.Query{From: 99}, 10},
		{protocol.Query{Move: protocol.ToOutput, Offset: 1}, 8},
		{protocol.Query{From: 9, Move: protocol.ToLastWrite, Path: "v:out/1"}, 2},
		{protocol.Query{From: 9, Move: protocol.ToLastWrite, Path: "v:out/3"}, 9},
		{protocol.Query{From: 9, Move: protocol.ToLastWrite, Path: "v:unset"}, 9},
	} {
		if got := r.Ask(c.query).Index; got != c.want {
			t.Errorf("%+v leads to %d, want %d", c.query, got, c.want)
		}
	}
	if m := r.Ask(protocol.Query{From: 3}); len(m.Stack) != 2 || m.Stack[1].Line != 2 || m.Printed != 0 || m.Printing != 1 {
		t.Errorf("inside the call: %+v", m)
	}
	if m := r.Ask(protocol.Query{Move: protocol.ToLastWrite, Path: "v:unset"}); m.Notice.Key != "trace.write.never" {
		t.Errorf("an unset value says %+v", m.Notice)
	}
}

func TestOpening(t *testing.T) {
	for _, c := range []struct {
		script  string
		verdict trial.Verdict
		reason  string
		line    int
	}{
		{"1 P 2 x 3 F", trial.Wrong, "wrong", 2},
		{"1 PH 2 3", trial.Wrong, "short", 3},
		{"1 x 2 ( 7", trial.Crash, "crash", 7},
		{"1 PHF 2", trial.Accepted, "right", 1},
		{"1 P" + strings.Repeat(" 2 ( 7 8 9 )", 20) + " 2 ( 7 8 …", trial.Unknown, "loop", 2},
		{"1 P 2 …", trial.Time, "loop", 2},
		{"1 P 2 …", trial.Wrong, "beforeWrong", 2},
		{"1 P 2 …", trial.Crash, "beforeCrash", 2},
		{"1 x 2 …", trial.Wrong, "wrong", 1},
		{"1 P 2 …", trial.Accepted, "right", 1},
	} {
		got := recordingOf(c.script, c.verdict).Describe()
		if got.Headline.Key != "trace.opens."+c.reason || got.Opening.Line != c.line {
			t.Errorf("%s opens on line %d with %s", c.script, got.Opening.Line, got.Headline.Key)
		}
	}
}

func TestARightRecordingOfAFailedTestSaysSo(t *testing.T) {
	r := recordingOf("1 PHF", trial.Accepted)
	if notes := r.Describe().Notes; len(notes) > 0 {
		t.Errorf("a run that was right in the test has %v", notes)
	}
	r.whole.Verdict = trial.Wrong
	if notes := r.Describe().Notes; len(notes) != 1 || notes[0].Key != "trace.differs" {
		t.Errorf("got %v", notes)
	}
}

func TestAnAnswerThatIsPrintedWholeLeadsToItsWrongElement(t *testing.T) {
	r := recordingOf("1 2 2 2 3 PxF", trial.Wrong)
	opening := r.Describe().Opening
	if m := r.Ask(protocol.Query{From: opening.Index, Move: protocol.ToLastWrite, Path: opening.Reads[0].Path}); opening.Reads[0].Name != "out[1]" || m.Index != 2 {
		t.Errorf("%+v leads to %d", opening.Reads[0], m.Index)
	}
	for moment, want := range []int{0, 0, 1, 2} {
		if got := r.Ask(protocol.Query{From: moment}).Step; got != want {
			t.Errorf("moment %d answers step %d, want %d", moment, got, want)
		}
	}
}

func TestManyChildrenOpenInGroups(t *testing.T) {
	rows := recordingOf("1", trial.Wrong).Ask(protocol.Query{Open: []string{"v:long", "v:long/10000-12344", "v:long/12300-12344"}}).Variables
	if last := rows[len(rows)-1]; len(rows) != 3+2+24+45 || last.Name != "[12344]" || last.Depth != 3 || last.Path != "v:long/12344" {
		t.Errorf("%d rows end with %+v", len(rows), last)
	}
}
