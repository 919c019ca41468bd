package codec

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestMarshalKeepsEveryKindOfValue(t *testing.T) {
	type record struct {
		Yes, No bool
		Score   float64
		Seed    uint64
		Time    time.Duration
		Name    string
		Input   []byte
		Sizes   map[string]int
		Parts   []*record
	}
	value := record{true, false, 66.67, 1 << 63, time.Millisecond, "Väinö", []byte{0, 255}, map[string]int{"n": -1}, []*record{nil, {Name: "x"}}}
	stored := Marshal(value)
	var got record
	if err := Unmarshal(stored, &got); err != nil || !reflect.DeepEqual(got, value) {
		t.Errorf("%+v, %v", got, err)
	}
	for length := range len(stored) {
		if Unmarshal(stored[:length], new(record)) == nil {
			t.Errorf("the first %d bytes were taken for a whole value", length)
		}
	}
	if Unmarshal(append(stored, tagNil), new(record)) == nil {
		t.Error("a surplus byte was accepted")
	}
	long, back := strings.Repeat("x", longString), ""
	if err := Unmarshal(Marshal(long), &back); err != nil || back != long {
		t.Errorf("%d bytes of a long string, %v", len(back), err)
	}
}
