// Package generator holds the state of the form that makes a test, a pack of tests
// or the whole suite.
package generator

import (
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/request"
)

// Env is what the model needs from the session.
type Env struct {
	Generate func(problem.Recipe, func(engine.DataOrFault))
	// Pack and Suite make a zip. StopArchive ends the worker that does, and so frees its memory.
	Pack, Suite func(problem.Recipe, func(engine.DataOrFault))
	StopArchive func()
	Save        func(name string, content []byte)
	// Generated is given the test that is to be the input.
	Generated func(recipe problem.Recipe, input []byte)
	// Changed is called after each of the user's events.
	Changed func()
}

// State is what the page shows.
type State struct {
	Form
	Warnings              []text.Message // name the judge's limits that the sizes break
	Generating, Archiving bool
}

// Model is the feature's state.
type Model struct {
	env                   Env
	forms                 map[string]*Form // by problem
	form                  *Form            // of the problem in front
	generating, archiving request.Latest
}

// New returns a model that must be told its problem before any other use.
func New(env Env) *Model { return &Model{env: env, forms: map[string]*Form{}} }

// State has no effects.
func (m *Model) State() State {
	return State{Form: *m.form, Warnings: m.form.warnings(), Generating: m.generating.Pending(), Archiving: m.archiving.Pending()}
}

// ProblemChanged brings up the problem's own form.
func (m *Model) ProblemChanged(p *problem.Problem) {
	if m.forms[p.ID] == nil {
		m.forms[p.ID] = newForm(p)
	}
	m.form = m.forms[p.ID]
}

// InputChanged drops a test that is still being made, since the user has chosen another input.
func (m *Model) InputChanged() { m.generating.Cancel() }

// RecipeOpened is called when a generated input comes to the front.
func (m *Model) RecipeOpened(recipe problem.Recipe) { m.form.fillIn(recipe) }

// SetShape chooses the kind of test, and a preset that suits it if the chosen one does not.
func (m *Model) SetShape(name string) {
	defer m.env.Changed()
	f := m.form
	f.Shape = name
	for _, preset := range f.problem.Presets[1:] {
		if clashes(f.problem, name, f.Preset) && !clashes(f.problem, name, preset.Name) {
			f.applyPreset(preset)
		}
	}
}

// SetSeed takes the seed as it is typed.
func (m *Model) SetSeed(seed string) {
	defer m.env.Changed()
	m.form.Seed = seed
}

// SetPreset fills in a preset's sizes, and gives up a shape that clashes with it.
// Any other name leaves the sizes as they are.
func (m *Model) SetPreset(name string) {
	defer m.env.Changed()
	f := m.form
	f.Preset = name
	if clashes(f.problem, f.Shape, name) {
		f.Shape = f.problem.Shapes[0].Name
	}
	for _, preset := range f.problem.Presets {
		if preset.Name == name {
			f.applyPreset(preset)
		}
	}
}

// SetSize sets one size, or leaves it blank.
func (m *Model) SetSize(name string, size float64, blank bool) {
	defer m.env.Changed()
	m.form.Preset, m.form.Sizes[name] = "", size
	if blank {
		delete(m.form.Sizes, name)
	}
}

// Generate makes the form's test the input.
func (m *Model) Generate() {
	defer m.env.Changed()
	form := m.form
	recipe, fault := form.recipe()
	form.setError(fault)
	if fault != nil {
		return
	}
	m.env.Generate(recipe, request.IfLatest(&m.generating, func(test engine.DataOrFault) {
		form.setError(test.Fault)
		if test.Fault == nil {
			m.env.Generated(recipe, test.Data)
		}
	}))
}

// SavePack saves tests of every shape, up to the form's sizes.
func (m *Model) SavePack() {
	defer m.env.Changed()
	recipe, fault := m.form.recipe()
	m.form.setError(fault)
	if fault == nil {
		m.saveArchive(m.env.Pack, recipe, "-tests.zip")
	}
}

// SaveSuite saves the tests that programs are judged on.
func (m *Model) SaveSuite() {
	defer m.env.Changed()
	m.saveArchive(m.env.Suite, problem.Recipe{Problem: m.form.problem.ID}, "-suite.zip")
}

func (m *Model) saveArchive(build func(problem.Recipe, func(engine.DataOrFault)), recipe problem.Recipe, suffix string) {
	form := m.form
	m.env.StopArchive()
	build(recipe, request.IfLatest(&m.archiving, func(archive engine.DataOrFault) {
		m.env.StopArchive()
		form.setError(archive.Fault)
		if archive.Fault == nil {
			m.env.Save(recipe.Problem+suffix, archive.Data)
		}
	}))
}

// CancelArchive gives up the pack or suite that is being made.
func (m *Model) CancelArchive() {
	defer m.env.Changed()
	m.archiving.Cancel()
	m.env.StopArchive()
}
