package tools

import (
	"bytes"
	"fmt"
	"testing"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/rpc/local"
)

func newWorker() rpc.Worker { return &local.Worker{NewServer: NewServer} }

func TestAPackIsAZipOfSolvedTests(t *testing.T) {
	for _, p := range solvers.Problems() {
		zip, err := archives.Pack.Call(t.Context(), rpc.NewClient(newWorker()), problem.Recipe{Problem: p.ID, Seed: 1, Sizes: p.Presets[0].Sizes}, nil)
		entries, fault := archives.List(newWorker, zip.Data)
		if err != nil || fault != nil || len(entries) != 6*len(p.Shapes) {
			t.Fatalf("%s: %v, %v, or not three tests of each shape", p.ID, err, fault)
		}
		files := map[string][]byte{}
		for _, entry := range entries {
			files[entry.Name], fault = entry.Read()
			if fault != nil || len(files[entry.Name]) != entry.Size {
				t.Fatalf("%s: %s has %d bytes of %d, %v", p.ID, entry.Name, len(files[entry.Name]), entry.Size, fault)
			}
		}
		for number := 1; number <= len(entries)/2; number++ {
			source, output := files[fmt.Sprintf("%02d.in", number)], files[fmt.Sprintf("%02d.out", number)]
			input, fault := solvers.Read(source, nil)
			if fault != nil || input.Problem != p || !bytes.Equal(input.Case.Solve(), output) {
				t.Errorf("%s test %d: %q and %q, with %v", p.ID, number, source, output, fault)
			}
		}
	}
}

func TestABadRecipeGivesNoPack(t *testing.T) {
	for _, bad := range []problem.Recipe{{Problem: "chess"}, {Problem: "joi", Shape: "random", Sizes: problem.Sizes{"N": 99_999_999_999}}} {
		_, want := solvers.Generate(bad)
		got, err := archives.Pack.Call(t.Context(), rpc.NewClient(newWorker()), bad, nil)
		if err != nil || got.Data != nil || got.Fault == nil || got.Fault.Cause.Key != want.Cause.Key {
			t.Errorf("got %+v, %v; want %v", got, err, want)
		}
	}
}

type failingWorker struct {
	rpc.Worker
	err error
}

func (w failingWorker) Start(listener rpc.Listener) { listener.Failed(w.err) }

func TestListSaysWhyItHasNoFiles(t *testing.T) {
	for want, worker := range map[string]rpc.Worker{
		"archive.damaged": newWorker(),
		"asset.outdated":  failingWorker{newWorker(), asset.ErrOutdated},
		"status.crashed":  failingWorker{newWorker(), local.ErrCrashed},
	} {
		if entries, fault := archives.List(func() rpc.Worker { return worker }, []byte("PK\x03\x04")); entries != nil || fault == nil || fault.Cause.Key != want {
			t.Errorf("got %v, %v; want %s", entries, fault, want)
		}
	}
}
