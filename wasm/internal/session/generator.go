package session

import (
	"maps"
	"strconv"
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/engine"
)

// Form is the generator's, for one problem.
type Form struct {
	Shape, Preset, Seed string
	// Sizes lacks those that are left blank, and holds NaN for one that is no number.
	Sizes map[string]float64
	// Fault refuses the recipe, and Warnings name the judge's limits that the sizes break.
	Fault    text.Message
	Warnings []text.Message

	last problem.Recipe // the latest to have been the input
}

func (s *Session) formFor(p *problem.Problem) *Form {
	if s.forms[p.ID] == nil {
		s.forms[p.ID] = &Form{Shape: p.Shapes[0].Name, Seed: "1", Sizes: map[string]float64{}}
		s.forms[p.ID].applyPreset(p.Presets[0])
	}
	return s.forms[p.ID]
}

func (f *Form) applyPreset(preset problem.Preset) {
	f.Preset = preset.Name
	for name, size := range preset.Sizes {
		f.Sizes[name] = float64(size)
	}
}

// fillIn shows the recipe of a link or a stored work. One that only comes back
// with its tab leaves the form as the user has set it since.
func (f *Form) fillIn(recipe problem.Recipe) {
	if own, _ := f.recipe(recipe.Problem); !sameTest(recipe, own) && !sameTest(recipe, f.last) {
		*f = Form{Shape: recipe.Shape, Seed: strconv.FormatUint(recipe.Seed, 10), Sizes: map[string]float64{}}
		f.applyPreset(problem.Preset{Sizes: recipe.Sizes})
	}
	f.last = recipe
}

func sameTest(a, b problem.Recipe) bool {
	return a.Shape == b.Shape && a.Seed == b.Seed && maps.Equal(a.Sizes, b.Sizes)
}

// clashes reports whether the shape would cut a test of the chosen preset short.
// The first preset is only a small size, and promises nothing.
func clashes(p *problem.Problem, shapeName, presetName string) bool {
	for _, shape := range p.OfferedShapes() {
		for _, preset := range p.Presets[1:] {
			for name, size := range shape.Fixed {
				if shape.Name == shapeName && preset.Name == presetName && preset.Sizes[name] != size {
					return true
				}
			}
		}
	}
	return false
}

func (f *Form) recipe(id string) (problem.Recipe, *text.Fault) {
	seed, err := strconv.ParseUint(strings.TrimSpace(f.Seed), 10, 64)
	recipe := problem.Recipe{Problem: id, Shape: f.Shape, Seed: seed, Sizes: problem.Sizes{}}
	if err != nil {
		return recipe, text.Fail("generator.badSeed")
	}
	for _, limit := range problemOf(id).Header {
		size, given := f.Sizes[limit.Name]
		if !given {
			continue
		}
		if float64(int(size)) != size || max(size, -size) > 1e15 {
			return recipe, text.Fail("generator.badSize", "name", limit.Name)
		}
		recipe.Sizes[limit.Name] = int(size)
	}
	return recipe, nil
}

func (f *Form) deriveWarnings(p *problem.Problem) {
	f.Warnings = nil
	recipe, _ := f.recipe(p.ID)
	header := make([]int, len(p.Header))
	for i, limit := range p.Header {
		if size, given := recipe.Sizes[limit.Name]; given {
			header[i], f.Warnings = size, append(f.Warnings, limit.Warnings(size)...)
		}
	}
	for _, limit := range p.Derived {
		f.Warnings = append(f.Warnings, limit.Warnings(limit.Of(header))...)
	}
}

// passes shows the fault, or clears the last one if there is none.
func (f *Form) passes(fault *text.Fault) bool {
	f.Fault = text.Message{}
	if fault != nil {
		f.Fault = fault.Cause
	}
	return fault == nil
}

// SetShape chooses the kind of test, and a preset that suits it if the chosen one does not.
func (s *Session) SetShape(name string) {
	defer s.publish()
	p, form := s.state.Problem, s.state.Form
	form.Shape = name
	for _, preset := range p.Presets[1:] {
		if clashes(p, name, form.Preset) && !clashes(p, name, preset.Name) {
			form.applyPreset(preset)
		}
	}
}

// SetSeed takes the seed as it is typed.
func (s *Session) SetSeed(seed string) {
	defer s.publish()
	s.state.Form.Seed = seed
}

// SetPreset fills in a preset's sizes, and gives up a shape that would cut them
// short. Any other name leaves them.
func (s *Session) SetPreset(name string) {
	defer s.publish()
	s.state.Form.Preset = name
	if p := s.state.Problem; clashes(p, s.state.Form.Shape, name) {
		s.state.Form.Shape = p.Shapes[0].Name
	}
	for _, preset := range s.state.Problem.Presets {
		if preset.Name == name {
			s.state.Form.applyPreset(preset)
		}
	}
}

// SetSize sets one size, or leaves it blank.
func (s *Session) SetSize(name string, size float64, blank bool) {
	defer s.publish()
	form := s.state.Form
	form.Preset, form.Sizes[name] = "", size
	if blank {
		delete(form.Sizes, name)
	}
}

// Generate makes the form's test the input.
func (s *Session) Generate() {
	defer s.publish()
	form := s.state.Form
	recipe, fault := form.recipe(s.state.Problem.ID)
	if !form.passes(fault) {
		return
	}
	ask(s, generating, engine.Generate, recipe, func(test engine.File) {
		if form.passes(test.Fault) {
			var next desk
			next.Problem, next.Recipe, next.Input, next.given[engine.Input] = recipe.Problem, &recipe, test.Data, true
			next.view = s.viewOfNext(next)
			s.turnTo(s.own(next, next.outlives(s.desk)))
		}
	})
}

// SavePack saves tests of every shape, up to the form's sizes.
func (s *Session) SavePack() {
	defer s.publish()
	if recipe, fault := s.state.Form.recipe(s.state.Problem.ID); s.state.Form.passes(fault) {
		s.saveArchive(engine.Pack, recipe, "-tests.zip")
	}
}

// SaveSuite saves the tests that programs are judged on.
func (s *Session) SaveSuite() {
	defer s.publish()
	s.saveArchive(engine.Suite, problem.Recipe{Problem: s.state.Problem.ID}, "-suite.zip")
}

func (s *Session) saveArchive(call engine.Call[problem.Recipe, engine.File], recipe problem.Recipe, suffix string) {
	form, admit := s.state.Form, s.expect(packingTests)
	s.packer.Stop()
	client.Ask(s.packer, call, recipe, func(archive engine.File) {
		admit(true, func() {
			s.packer.Stop() // its memory is of no further use
			if form.passes(archive.Fault) {
				s.platform.Save(recipe.Problem+suffix, archive.Data)
			}
		})
	})
}

// CancelPack gives up the pack or suite that is being made.
func (s *Session) CancelPack() {
	defer s.publish()
	s.packer.Stop()
	s.forget(packingTests)
}

func (s *Session) packerCrashed() {
	s.forget(packingTests)
	s.state.Form.passes(text.Fail("status.crashed"))
}
