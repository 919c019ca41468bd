// Package offline keeps the page usable without a network. A service worker holds the page
// and the files that start it, and asset.Loader holds those that are fetched on first use.
//
// A new release becomes the offline copy only once it has its own version of each file that the
// release before had stored. Until then the old copy stays whole.
package offline

import (
	"context"
	"embed"

	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
)

// Texts holds this package's messages, for text.Load.
//
//go:embed text
var Texts embed.FS

// A ServiceWorker is this release's. Its methods wait.
type ServiceWorker interface {
	// HasCopy reports whether the worker of any release is installed.
	HasCopy() bool
	// Install makes this release the one that opens without a network, and reports whether it
	// now is. A page on plain HTTP cannot have a worker.
	Install() bool
}

// Env is what a Model needs from the page.
type Env struct {
	Assets *asset.Loader
	Worker ServiceWorker
	// KeepsAll is set if an earlier visit has called KeepAll, which follows a whole Download.
	KeepsAll bool
	KeepAll  func()
	// Changed is called after each change of the State.
	Changed func()
}

// State is what the page shows.
type State struct {
	Busy     bool
	Progress asset.Progress
	Ready    bool         // everything works without a network
	Note     text.Message // says so, or why not
}

// A Model shows the state of its latest job. All of it runs on one thread.
type Model struct {
	env    Env
	state  *State // nil before the first job
	cancel context.CancelFunc
}

// New returns a model that does nothing until Start.
func New(env Env) *Model { return &Model{env: env, cancel: func() {}} }

// State returns what to show.
func (m *Model) State() State {
	if m.state == nil {
		return State{}
	}
	return *m.state
}

// Start finds out what earlier visits have stored, and replaces the copy of an earlier release. It waits.
func (m *Model) Start() {
	wanted := m.env.Assets.Scan()
	if m.env.KeepsAll {
		wanted = m.env.Assets.Unstored()
	} else if !m.env.Worker.HasCopy() {
		wanted = nil // the page does not open offline, so they can wait for their first use
	}
	if m.state == nil { // else Download has come first
		m.store(wanted)
	}
}

// Download fetches all that the page could need. It waits.
func (m *Model) Download() {
	if !m.State().Busy && m.store(m.env.Assets.Names()) == nil {
		m.env.KeepAll()
	}
}

// Cancel ends a download. What has arrived is kept for the next.
func (m *Model) Cancel() { m.cancel() }

func (m *Model) store(names []asset.Name) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	state := &State{Busy: len(names) > 0}
	m.state, m.cancel = state, cancel
	m.env.Changed()
	defer m.env.Changed()
	err := m.env.Assets.Store(ctx, func(p asset.Progress) {
		state.Progress = p
		m.env.Changed()
	}, names...)
	if err != nil {
		*state = State{Note: asset.Explain(err)}
	} else {
		*state = m.takeOver()
	}
	return err
}

// takeOver makes this release the offline copy, and says what then works.
func (m *Model) takeOver() State {
	installed := m.env.Worker.Install()
	if !installed && m.env.Worker.HasCopy() {
		return State{Note: text.New("offline.older")}
	}
	m.env.Assets.DeleteStale()
	switch {
	case len(m.env.Assets.Unstored()) > 0:
		return State{}
	case installed:
		return State{Ready: true, Note: text.New("offline.ready")}
	}
	return State{Note: text.New("offline.needsHost")}
}
