package stress

import (
	"testing"
	"time"

	"ringside/solvers"
	"ringside/solvers/problem"
)

func open(tb testing.TB, options Options) *Session {
	tb.Helper()
	s, err := Open(options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
	})
	return s
}

func search(tb testing.TB, s *Session) Search {
	tb.Helper()
	result, err := s.Search(tb.Context(), func(int, float64) {})
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func shrink(tb testing.TB, s *Session, start *Failure, budget time.Duration) Shrunk {
	tb.Helper()
	shrunk, err := s.Shrink(tb.Context(), start, budget, func(*Failure, float64) {})
	if err != nil {
		tb.Fatal(err)
	}
	return shrunk
}

func run(t *testing.T, s *Session, c problem.Case) *Failure {
	t.Helper()
	result, err := s.tryAlone(t.Context(), c, s.options.Timeout)
	if err != nil {
		t.Fatal(err)
	}
	return result.failure
}

func wantPass(t *testing.T, options Options) {
	t.Helper()
	result := search(t, open(t, options))
	if result.Failure != nil {
		t.Fatalf("test %d failed: %+v", result.Passed+1, result.Recipe)
	}
	if !result.ReachedLimits || result.Whitespace > 0 {
		t.Errorf("got %+v, want a whole lap of exact outputs", result)
	}
}

// parse accepts only an input that a judge could give.
func parse(t *testing.T, input string) problem.Case {
	t.Helper()
	in, fault := solvers.Read([]byte(input), nil)
	if fault != nil || len(in.Notices)+len(in.Warnings) > 0 {
		t.Fatalf("not legal (%v, %v, %v):\n%.300s", fault, in.Notices, in.Warnings, input)
	}
	return in.Case
}
