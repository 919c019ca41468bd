package codec

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func randomData(r *rand.Rand, depth int) any {
	word := strings.Repeat("ă\x00", r.IntN(4))
	switch kind := r.IntN(8); {
	case kind < 2 && depth > 0:
		items := []any{}
		for range r.IntN(5) {
			items = append(items, randomData(r, depth-1))
		}
		return items
	case kind < 4 && depth > 0:
		fields := map[string]any{}
		for range r.IntN(5) {
			fields[word], word = randomData(r, depth-1), word+"x"
		}
		return fields
	}
	return []any{nil, true, false, r.NormFloat64(), word, []byte(word), Opaque{r.Int()}}[r.IntN(7)]
}

func TestUnpackReversesPack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		data := randomData(r, 4)
		if got := Unpack(Pack(data)); !reflect.DeepEqual(got, data) {
			t.Fatalf("%#v comes back as %#v", data, got)
		}
	}
}

func TestLargeValuesAreNotCopied(t *testing.T) {
	data := []any{strings.Repeat("x", longString), make([]byte, longString), "short"}
	packed := Pack(data)
	if size := len(packed[0].([]byte)); size > 100 || !reflect.DeepEqual(Unpack(packed), data) {
		t.Errorf("they take %d bytes, or come back changed", size)
	}
}

func TestACrashReportPassesAsItIs(t *testing.T) {
	if got := Unpack("out of memory"); got != "out of memory" {
		t.Errorf("it comes as %v", got)
	}
}
