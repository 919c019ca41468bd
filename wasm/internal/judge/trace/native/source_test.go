package native

import (
	"slices"
	"testing"

	"ringside/solvers/source"
	"ringside/wasm/internal/judge/csource"
)

func TestTheLinesOfAStatementBelongToItsFirst(t *testing.T) {
	statement := statementsOf(csource.Parse(`int main() {
		if (a &&
			b)
			x = f(1)
				+ g(2,
					3);
		else
			++y;
		FOR(i, n)
			z = 0;
	}`, source.CPP))
	var got []int
	for line := range 11 {
		got = append(got, statement(line+1))
	}
	if want := []int{1, 2, 2, 4, 4, 4, 7, 8, 9, 10, 11}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
