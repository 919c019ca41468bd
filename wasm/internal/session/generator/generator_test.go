package generator

import (
	"testing"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
)

// fixture is a model whose workers answer only when a test calls a reply.
type fixture struct {
	*Model
	replies []func(engine.DataOrFault)
	results []string // the inputs that were generated, and the names of the files that were saved
}

func newFixture(id string) *fixture {
	f := &fixture{}
	ask := func(_ problem.Recipe, done func(engine.DataOrFault)) { f.replies = append(f.replies, done) }
	f.Model = New(Env{
		Generate: ask, Pack: ask, Suite: ask, StopArchive: func() {}, Changed: func() {},
		Save:      func(name string, _ []byte) { f.results = append(f.results, name) },
		Generated: func(_ problem.Recipe, input []byte) { f.results = append(f.results, string(input)) },
	})
	p, _ := solvers.Find(id)
	f.ProblemChanged(p)
	return f
}

func TestOnlyWantedResultsAreUsed(t *testing.T) {
	f := newFixture("phf")
	f.Generate()
	f.InputChanged()
	f.SavePack()
	f.CancelArchive()
	f.SavePack()
	f.SaveSuite()
	for _, reply := range f.replies {
		reply(engine.DataOrFault{Data: []byte("data")})
	}
	if st := f.State(); len(f.results) != 1 || f.results[0] != "phf-suite.zip" || st.Archiving || st.Generating {
		t.Errorf("the results are %q", f.results)
	}
}

func TestABadRecipeIsRefusedAtOnce(t *testing.T) {
	for key, spoil := range map[string]func(*fixture){
		"generator.badSeed": func(f *fixture) { f.SetSeed("-1") },
		"generator.badSize": func(f *fixture) { f.SetSize("N", 1.5, false) },
	} {
		f := newFixture("phf")
		spoil(f)
		f.Generate()
		f.SavePack()
		if f.State().Error.Key != key || len(f.replies) > 0 {
			t.Errorf("got %+v, want %s", f.State(), key)
		}
	}
}

func TestSizesBeyondTheJudgesLimitsDrawAWarning(t *testing.T) {
	f := newFixture("rps")
	f.SetPreset("max")
	if got := f.State().Warnings; len(got) > 0 {
		t.Errorf("the judge's largest test draws %v", got)
	}
	f.SetSize("K", 1001, false)
	if got := f.State().Warnings; len(got) != 1 || solvers.Catalogue("en").Say(got[0]) != "The judge allows N·K up to 1,000,000; here it is 1,001,000." {
		t.Errorf("the warnings are %v", got)
	}
}

func TestNoShapeCutsAPresetShort(t *testing.T) {
	for _, p := range solvers.Problems() {
		f := newFixture(p.ID)
		for _, shape := range p.Shapes {
			for _, preset := range p.Presets[1:] {
				f.SetShape(shape.Name)
				f.SetPreset(preset.Name)
				if f.form.Preset != preset.Name || !makesAFullTest(f.form) {
					t.Fatalf("choosing %s after %s gives %+v", preset.Name, shape.Name, f.form)
				}
				f.SetShape(shape.Name)
				if f.form.Shape != shape.Name || !makesAFullTest(f.form) {
					t.Fatalf("choosing %s after %s gives %+v", shape.Name, preset.Name, f.form)
				}
			}
		}
	}
}

// makesAFullTest compares the form's shape with the plain one, on a test of at most 8 each way.
func makesAFullTest(f *Form) bool {
	recipe, _ := f.recipe()
	for name, size := range recipe.Sizes {
		recipe.Sizes[name] = min(size, 8)
	}
	shaped, _ := f.problem.Generate(recipe)
	recipe.Shape = f.problem.Shapes[0].Name
	plain, _ := f.problem.Generate(recipe)
	return shaped.Layout().Steps == plain.Layout().Steps && shaped.Layout().InputWidth == plain.Layout().InputWidth
}

func TestSizesThatGiveNoTestDrawNoWarning(t *testing.T) {
	rps, _ := solvers.Find("rps")
	for _, c := range []struct {
		n, k     float64
		warnings int
	}{{-3, 5, 0}, {5, -3, 0}, {-3, -3, 0}, {1e7, 1e7, 0}, {0, 5, 1}, {2e3, 1e3, 1}} {
		f := newForm(rps)
		f.Sizes["N"], f.Sizes["K"] = c.n, c.k
		if got := f.warnings(); len(got) != c.warnings {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
