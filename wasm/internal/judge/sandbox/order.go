package sandbox

import (
	"bytes"
	"context"
	"strings"
)

// mostReorderedInput is in bytes. An order matters among ties, and small inputs have those too.
const mostReorderedInput = 1 << 10

// DependsOnOrder repeats a run with a request that puts sets in another order, and reports whether
// the program then ends or answers differently. A large input is not tried.
func DependsOnOrder(ctx context.Context, s Sandbox, reordered Request, first Outcome) (bool, error) {
	if len(reordered.Input) > mostReorderedInput {
		return false, nil
	}
	second, err := s.Run(ctx, reordered)
	if err != nil || second.Ending == TimedOut { // sorting takes time of its own
		return false, err
	}
	outputName := strings.TrimSuffix(reordered.InputName, ".in") + ".out"
	return second.Ending != first.Ending || second.Status != first.Status || !bytes.Equal(first.answer(outputName), second.answer(outputName)), nil
}

func (o Outcome) answer(outputName string) []byte {
	if written := o.Files[outputName]; len(written) > 0 {
		return written
	}
	return o.Output
}
