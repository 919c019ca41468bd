package debugger

import (
	"errors"
	"slices"
	"testing"

	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/debugger/debuggertest"
)

// recorded returns a model at moment 40 of 100.
func recorded() (*Model, *debuggertest.Recorder) {
	recorder := &debuggertest.Recorder{}
	m := New(Env{Recorder: recorder, Changed: func() {}, Moved: func(*Recording, *protocol.Moment) {}})
	m.SourceChanged("phf", "a\nb\n", 1)
	m.Record(protocol.Job{})
	recorder.Finish(protocol.Recording{ID: 7, Moments: 100, Opening: protocol.Moment{Index: 40, Line: 2}, Case: protocol.Case{Output: []byte("PHF")}})
	return m, recorder
}

func TestMovesThatComeFasterThanTheirReplies(t *testing.T) {
	for name, c := range map[string]struct {
		act           func(*Model)
		want, queries int
	}{
		"every step counts": {func(m *Model) {
			for range 3 {
				m.Step(protocol.StepInto, true)
			}
		}, 37, 3},
		"a drag asks for its first and last": {func(m *Model) {
			for moment := range 500 {
				m.Seek(moment)
			}
		}, 99, 2},
		"a second click is not taken for the next moment's row": {func(m *Model) {
			m.ToLastWrite("x")
			m.ToLastWrite("x")
		}, 20, 1},
		"no letter is past the output": {func(m *Model) { m.ToOutput(3) }, 40, 0},
	} {
		m, recorder := recorded()
		c.act(m)
		recorder.Answer()
		if got := m.State().Moment.Index; got != c.want || len(recorder.Queries) != c.queries {
			t.Errorf("%s: at %d after %+v", name, got, recorder.Queries)
		}
	}
}

func TestBackRetracesTheJumps(t *testing.T) {
	m, recorder := recorded()
	var visited []int
	for _, act := range []func(){func() { m.ToLastWrite("x") }, func() { m.ToOutput(0) }, func() { m.ToLastWrite("never written") }, m.Back, m.Back} {
		act()
		recorder.Answer()
		visited = append(visited, m.State().Moment.Index)
	}
	if !slices.Equal(visited, []int{20, 0, 0, 20, 40}) || m.State().CanGoBack {
		t.Errorf("visited %v", visited)
	}
}

func TestAQueryHasTheOpenRowsTheFrameAndTheBreakpoints(t *testing.T) {
	m, recorder := recorded()
	for _, line := range []int{5, 2, 9, 5} {
		m.ToggleBreakpoint(line)
	}
	m.SelectFrame(1)
	recorder.Answer()
	for _, path := range []string{"a", "b", "a"} {
		m.ToggleRow(path)
	}
	recorder.Answer()
	if q := recorder.Queries[len(recorder.Queries)-1]; q.Recording != 7 || q.From != 40 || q.Frame != 1 || !slices.Equal(q.Open, []string{"b"}) || !slices.Equal(q.Breakpoints, []int{2, 9}) {
		t.Errorf("the query is %+v", q)
	}
}

func TestARecordingBelongsToItsVersionAndItsProblem(t *testing.T) {
	m, recorder := recorded()
	m.SourceChanged("rps", "", 2)
	m.Step(protocol.StepInto, false)
	if m.State().Phase != Idle || len(recorder.Queries) > 0 {
		t.Error("another problem has it")
	}
	m.SourceChanged("phf", "a\nb\n", 1)
	if st := m.State(); st.Outdated || st.Line() != 2 {
		t.Errorf("its own problem has %+v", st)
	}
	m.SourceChanged("phf", "a\nbc\n", 3)
	if st := m.State(); st.Phase != Recorded || !st.Outdated || st.Line() != 0 {
		t.Errorf("an edit leaves %+v", st)
	}
}

func TestALostOrCancelledRecordingIsNotShown(t *testing.T) {
	m, recorder := recorded()
	m.Seek(0)
	recorder.Fail(errors.New("gone"))
	if st := m.State(); st.Phase != Idle || st.Error.Key != "debugger.lost" {
		t.Errorf("a lost one leaves %+v", st)
	}
	m.Record(protocol.Job{})
	m.Cancel()
	stopped := !recorder.Busy
	recorder.Finish(protocol.Recording{Moments: 1})
	if !stopped || m.State().Phase != Idle {
		t.Errorf("a cancelled one leaves %+v", m.State())
	}
}

func TestBreakpointsFollowTheirLines(t *testing.T) {
	const old = "one\n  two\nfour\n"
	for now, want := range map[string][]int{
		"zero\none\n  two\nfour\n":   {2, 3, 4},
		"one\n  two!\nfour\n":        {1, 2, 3},
		"one\n  two\n  new\nfour\n":  {1, 2, 4},
		"one\n  \n  two\nfour\n":     {1, 3, 4},
		"one\nfour\n":                {1, 2},
		"quite another\nprogram!\n!": nil,
	} {
		if got := shifted([]int{1, 2, 3}, old, now); !slices.Equal(got, want) {
			t.Errorf("%q gives %v", now, got)
		}
	}
}
