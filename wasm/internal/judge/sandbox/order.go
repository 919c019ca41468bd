package sandbox

import (
	"bytes"
	"context"

	"ringside/solvers/trial"
)

// An Order is that in which a program goes through its hash tables: C++'s unordered
// containers, and Python's sets. The zero value is the library's own.
type Order int

// Python has only Backward, which is the reverse of its own order.
const (
	Forward  Order = 1 // by rising hash
	Backward Order = -1
)

// mostReorderedInput is in bytes. An order matters among ties, and small inputs have those too.
const mostReorderedInput = 1 << 10

// DependsOnOrder repeats a run in other orders, and reports whether the program
// then ends or answers differently. A large input is not tried.
func DependsOnOrder(ctx context.Context, s Sandbox, request Request, problemID string, first trial.Run, orders ...Order) (bool, error) {
	if len(request.Input) > mostReorderedInput {
		return false, nil
	}
	want, _ := first.JudgedOutput(problemID)
	for _, request.Order = range orders {
		outcome, err := s.Run(ctx, request)
		if err != nil {
			return false, err
		}
		again := Classify(request, outcome)
		got, _ := again.JudgedOutput(problemID)
		// Sorting takes time of its own.
		if again.Ending != trial.Time && (again.Ending != first.Ending || !bytes.Equal(got, want)) {
			return true, nil
		}
	}
	return false, nil
}
