package cpython

import (
	"encoding/binary"
	"testing"

	"ringside/wasm/internal/judge/trace"
)

// queueLog is that of: a = [5, 6]; a.pop(0); a.append(7), on three lines. The word 2 is the text "a", and 4 the list.
func queueLog() []byte {
	log, _ := binary.Append(nil, binary.LittleEndian, []int32{
		eventText, int32(kindString), 1, 'a', eventSite, siteVariable, 2, -1, globalLevel, 0, eventFunction, 2, -1, eventEnter, 0, 9, 0,
		eventLine, 1, 1, 0, eventObject, int32(kindList), 2, eventItems, 4, 0, 2, 11, 13, eventWrite, 0, 4,
		eventLine, 2, 2, 0, eventRead, 0, 4, eventResize, 4, 1, 1,
		eventLine, 3, 3, 0, eventRead, 0, 4, eventResize, 4, 0, 2, eventItems, 4, 1, 1, 15,
		eventLeave, 9, 0,
	})
	return log
}

func TestAnElementKeepsItsWriteWhenTheFrontIsTaken(t *testing.T) {
	run := Replay(queueLog(), false)
	for moment, want := range map[int]string{1: "[5, 6]", 2: "[6]", 3: "[6, 7]"} {
		_, globals := run.State.Variables(moment, moment)
		if a := globals[0]; trace.Summary(a) != want || a.LastWrite(0) != moment-1 || a.Child(0).LastWrite(0) != 0 {
			t.Errorf("at moment %d, a is %s from moment %d, and a[0] from %d", moment, trace.Summary(a), a.LastWrite(0), a.Child(0).LastWrite(0))
		}
	}
}

func TestALogThatBreaksOffCanBeUsedUpToThere(t *testing.T) {
	log := queueLog()
	run := Replay(log[:len(log)-4*5], false)
	if _, globals := run.State.Variables(2, 2); !run.Cut || len(run.Moments) != 4 || trace.Summary(globals[0]) != "[6]" {
		t.Errorf("got %+v", run.Timeline)
	}
}
