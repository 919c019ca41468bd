package solvers_test

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

var update = flag.Bool("update", false, "pin the recipes that have no hash yet; a pinned hash is never changed")

// A pin is a line of <problem>/testdata/pins.txt: a recipe, and the SHA-256 of
// what it builds. Links hold recipes, so every line has to stay true for good.

func pinOf(shape string, seed uint64, sizes problem.Sizes) string {
	pin := fmt.Sprint(shape, " ", seed)
	for _, name := range slices.Sorted(maps.Keys(sizes)) {
		pin += fmt.Sprintf(" %s=%d", name, sizes[name])
	}
	return pin
}

func wantedPins(p *problem.Problem) (pins []string) {
	for _, shape := range p.Shapes {
		pins = append(pins, pinOf(shape.Name, 1<<64-1, p.Presets[0].Sizes))
		for _, preset := range p.Presets {
			pins = append(pins, pinOf(shape.Name, 1, preset.Sizes))
		}
	}
	return pins
}

// build checks that the input of a pin is legal and clean, and returns its hash.
func build(t *testing.T, p *problem.Problem, pin string) string {
	recipe, fields := problem.Recipe{Sizes: problem.Sizes{}}, strings.Fields(pin)
	fmt.Sscan(pin, &recipe.Shape, &recipe.Seed)
	for _, field := range fields[2:] {
		var value int
		name, written, _ := strings.Cut(field, "=")
		fmt.Sscan(written, &value)
		recipe.Sizes[name] = value
	}
	input := testkit.Generate(t, p, recipe.Shape, recipe.Seed, recipe.Sizes)
	checkLegal(t, p, pin, input)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(input)))
}

func checkLegal(t *testing.T, p *problem.Problem, name, input string) {
	if in := testkit.Read(t, input); in.Problem != p || in.Notices != nil || in.Warnings != nil || string(in.Case.Text()) != input {
		t.Errorf("%s: %.60q is not a clean, legal input: %v %v", name, input, in.Notices, in.Warnings)
	}
}

func TestRecipesAreLegalAndPinned(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		path := filepath.Join(p.ID, "testdata", "pins.txt")
		file, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		pinned := map[string]bool{}
		for line := range strings.Lines(string(file)) {
			pin, want, _ := strings.Cut(strings.TrimSpace(line), " -> ")
			pinned[pin] = true
			if build(t, p, pin) != want {
				t.Errorf("%s builds other bytes than it used to; add a new shape instead of changing one", pin)
			}
		}
		for _, pin := range wantedPins(p) {
			if !pinned[pin] && !*update {
				t.Errorf("%s is not pinned; run go test ./solvers -run Pinned -update", pin)
			} else if !pinned[pin] {
				pinned[pin], file = true, fmt.Appendf(file, "%s -> %s\n", pin, build(t, p, pin))
			}
		}
		if *update {
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, file, 0o644)); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestPackGoesThroughEveryShapeUpToFullSize(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, preset := range p.Presets {
			seeds, fullSize := map[uint64]bool{}, map[string]bool{}
			pack := p.Pack(problem.Recipe{Seed: 1, Sizes: preset.Sizes})
			for _, recipe := range pack {
				seeds[recipe.Seed] = true
				if maps.Equal(recipe.Sizes, preset.Sizes) {
					fullSize[recipe.Shape] = true
				}
			}
			if len(seeds) != len(pack) || len(fullSize) != len(p.Shapes) || len(pack) > 99 {
				t.Errorf("%s: %v", preset.Name, pack)
			}
		}
		for _, recipe := range p.Pack(problem.Recipe{Seed: 1, Sizes: p.Presets[1%len(p.Presets)].Sizes}) {
			checkLegal(t, p, recipe.Shape, testkit.Generate(t, p, recipe.Shape, recipe.Seed, recipe.Sizes))
		}
		full, writes := errors.New("disk full"), 0
		err := p.WritePack(problem.Recipe{Sizes: p.Presets[0].Sizes}, func(string, []byte) error { writes++; return full })
		if err != full || writes != 1 {
			t.Errorf("after a failed write: %v, with %d writes", err, writes)
		}
	})
}
