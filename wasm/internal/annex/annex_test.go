//go:build !js

package annex

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
)

// ask goes through Handle, as the worker does.
func ask[Request, Reply any](a *Annex, call engine.Call[Request, Reply], request Request) Reply {
	return a.Handle(string(call), func(into any) { *into.(*Request) = request }).(Reply)
}

func TestABadRecipeMakesNoPack(t *testing.T) {
	for want, bad := range map[string]problem.Recipe{
		"There is no problem “chess”.":                           {Problem: "chess"},
		"N is 99999999999, over Ringside's limit of 10,000,000.": {Problem: "joi", Shape: "random", Sizes: problem.Sizes{"N": 99_999_999_999}},
	} {
		file := ask(New(link.Native), Pack, bad)
		if file.Data != nil || file.Fault == nil || !strings.HasPrefix(solvers.Catalogue("en").Say(file.Fault.Message()), want) {
			t.Errorf("got %+v, want %q", file, want)
		}
	}
}

func TestPackIsAZipOfSolvedTests(t *testing.T) {
	for _, p := range solvers.Problems() {
		data := ask(New(link.Native), Pack, problem.Recipe{Problem: p.ID, Seed: 1, Sizes: p.Presets[0].Sizes}).Data
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil || len(archive.File) != 6*len(p.Shapes) {
			t.Fatalf("%s: %v, or not three tests of each shape", p.ID, err)
		}
		for number := 1; number <= len(archive.File)/2; number++ {
			source, inErr := fs.ReadFile(archive, fmt.Sprintf("%02d.in", number))
			output, outErr := fs.ReadFile(archive, fmt.Sprintf("%02d.out", number))
			input, fault := solvers.Read(source, nil)
			if inErr != nil || outErr != nil || fault != nil || input.Problem != p || !bytes.Equal(input.Case.Solve(), output) {
				t.Errorf("%s test %d: %q and %q, with %v and %v", p.ID, number, source, output, inErr, outErr)
			}
		}
	}
}
