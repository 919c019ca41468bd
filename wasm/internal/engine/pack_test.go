//go:build !js

package engine

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"testing"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
)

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
