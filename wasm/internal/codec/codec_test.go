package codec

import (
	"math"
	"math/rand"
	"reflect"
	"strings"
	"testing"
	"testing/quick"
	"time"
)

type Point struct{ X, Y int16 }

type name string

type everyKind struct {
	Point
	Bool    bool
	Int     int
	Int8    int8
	Int64   int64
	Uint32  uint32
	Uint64  uint64
	Float32 float32
	Float64 float64
	Name    name
	Bytes   []byte
	Digest  [4]byte
	Lists   [][]string
	Pointer *Point
	ByName  map[name][]byte
	ByPoint map[Point]*float64
	ByInt   map[int64]bool
}

func roundTrip[T any](t *testing.T, sent T) (got T) {
	t.Helper()
	if err := Check(reflect.TypeFor[T]()); err != nil {
		t.Fatal(err)
	}
	if err := Decode(Encode(sent), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

func TestRandomValuesComeBackEqual(t *testing.T) {
	equal := func(sent everyKind) bool { return reflect.DeepEqual(roundTrip(t, sent), sent) }
	if err := quick.Check(equal, &quick.Config{Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func TestEdgesComeBackEqual(t *testing.T) {
	type tree struct{ Children []tree }
	type edges struct {
		Ints      []int64
		Largest   uint64
		Infinity  float64
		Durations []time.Duration
		Bytes     [][]byte
		Maps      []map[string]int
		Objects   []Opaque
		Tree      tree
	}
	sent := edges{
		Ints:    []int64{math.MinInt64, -maxExact - 1, -maxExact, maxExact, maxExact + 1, math.MaxInt64},
		Largest: math.MaxUint64, Infinity: math.Inf(-1),
		Durations: []time.Duration{1, -1, 1500 * time.Microsecond, 24*time.Hour + 1, math.MaxInt64, math.MinInt64},
		Bytes:     [][]byte{nil, {}}, Maps: []map[string]int{nil, {}},
		Objects: []Opaque{{}, {"a blob"}}, Tree: tree{[]tree{{}, {[]tree{}}}},
	}
	if got := roundTrip(t, sent); !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v, want %+v", got, sent)
	}
	if got := roundTrip(t, "a\xffb"); got != "a\ufffdb" {
		t.Errorf("a stray byte arrives as %q", got)
	}
}

func TestJavaScriptSeesNamedFields(t *testing.T) {
	got := Encode(struct {
		ID, MemoryKiB int
		SVGText       string
		Time          time.Duration
		Absent        []byte
		Files         map[string][]byte
	}{1, 2, "x", 2500 * time.Microsecond, nil, map[string][]byte{"a.c": {7}}})
	want := map[string]any{"id": 1.0, "memoryKiB": 2.0, "svgText": "x", "time": 2.5, "files": map[string]any{"a.c": []byte{7}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestJavaScriptMayAddFieldsAndSendPairs(t *testing.T) {
	var got everyKind
	err := Decode(map[string]any{"surplus": 1.0, "byName": []any{[]any{"a", []byte{1}}}}, &got)
	if want := (everyKind{ByName: map[name][]byte{"a": {1}}}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAValueOfAnotherTypeIsAnError(t *testing.T) {
	for field, values := range map[string][]any{
		"bool":    {1.0, "true"},
		"int":     {0.5, math.NaN(), 1e30, "x", true, []byte{}},
		"int8":    {128.0, "128"},
		"uint32":  {-1.0, float64(1 << 32)},
		"name":    {1.0, Opaque{1}, []any{}, map[string]any{}},
		"digest":  {[]any{1.0}},
		"lists":   {[]any{[]any{1.0}}},
		"pointer": {map[string]any{"x": "x"}},
		"byInt":   {[]any{1.0}, map[string]any{"x": true}},
	} {
		for _, value := range values {
			if err := Decode(map[string]any{field: value}, new(everyKind)); err == nil || !strings.HasPrefix(err.Error(), field+": ") {
				t.Errorf("%s = %v: got %v", field, value, err)
			}
		}
	}
}

func TestCheckNamesWhatCannotTravel(t *testing.T) {
	type inner struct{ Err error }
	for want, value := range map[string]any{
		".List.Err has the type error": struct{ List []*inner }{},
		"has the type func()":          map[string]func(){},
		"has the type chan int":        map[chan int]bool{},
		"has the type complex128":      [1]complex128{},
		"unexported field wall":        struct{ At time.Time }{},
		"two fields called id":         struct{ ID, Id int }{},
		"nil in two ways":              new([]int),
	} {
		if err := Check(reflect.TypeOf(value)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%T: got %v, want %q", value, err, want)
		}
	}
}
