//go:build js

package main

import (
	"context"
	"maps"
	"time"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/supervisor"
)

// The first call to each of the judge's three workers. The interpreter's reply is
// a new snapshot of its memory, if it was given none.
var (
	setUpCompiler    = rpc.NewMethod[compilerSetUp, rpc.None]("setUp")
	setUpSandbox     = rpc.NewMethod[rpc.None, rpc.None]("setUp")
	setUpInterpreter = rpc.NewMethod[interpreterSetUp, codec.Opaque]("setUp")
)

// unbrotli is the compiler's too. Its two files have Brotli inside their gzip.
var unbrotli = rpc.NewMethod[codec.Opaque, codec.Opaque]("unbrotli")

type compilerSetUp struct{ Module, Sysroot codec.Opaque }

type interpreterSetUp struct{ Module, Stdlib, Snapshot codec.Opaque }

// workers makes the compiler, the sandbox and the interpreter when they are first
// needed. It keeps their compiled modules, so that one that was ended starts again quickly.
type workers struct {
	assets      map[asset.Name]asset.Loaded
	supervisors map[asset.Name]*supervisor.Supervisor
	cache       asset.Cache
	derived     map[string]codec.Opaque // by the cache's key
	python      codec.Opaque            // the module
	compiler    compilerSetUp
}

func newWorkers() *workers {
	return &workers{
		assets: map[asset.Name]asset.Loaded{}, supervisors: map[asset.Name]*supervisor.Supervisor{},
		cache: browser.AssetCache(), derived: map[string]codec.Opaque{},
	}
}

func (w *workers) addAssets(assets map[asset.Name]asset.Loaded) { maps.Copy(w.assets, assets) }

// get takes the name of a worker's script.
func (w *workers) get(name asset.Name) *supervisor.Supervisor {
	if w.supervisors[name] == nil {
		worker := browser.ScriptWorker(w.assets[name].Content)
		switch name {
		case asset.Compiler:
			w.supervisors[name] = supervisor.New(worker, 5*time.Second, w.setUpCompiler)
		case asset.Sandbox:
			w.supervisors[name] = supervisor.New(worker, 0, w.setUpSandbox)
		case asset.Interpreter:
			w.supervisors[name] = supervisor.New(worker, 200*time.Millisecond, w.setUpInterpreter)
		}
	}
	return w.supervisors[name]
}

func (w *workers) setUpCompiler(ctx context.Context, c *rpc.Client) error {
	if w.compiler.Module.IsZero() {
		clang, err := unbrotli.Call(ctx, c, w.assets[asset.Clang].Content, nil)
		if err != nil {
			return err
		}
		sysroot, err := unbrotli.Call(ctx, c, w.assets[asset.Sysroot].Content, nil)
		if err != nil {
			return err
		}
		module, err := browser.CompileBlob(clang)
		if err != nil {
			return err
		}
		w.compiler = compilerSetUp{module, sysroot}
	}
	_, err := setUpCompiler.Call(ctx, c, w.compiler, nil)
	return err
}

func (*workers) setUpSandbox(ctx context.Context, c *rpc.Client) error {
	_, err := setUpSandbox.Call(ctx, c, rpc.None{}, nil)
	return err
}

func (w *workers) setUpInterpreter(ctx context.Context, c *rpc.Client) error {
	if w.python.IsZero() {
		module, err := browser.CompileBlob(w.assets[asset.Python].Content)
		if err != nil {
			return err
		}
		w.python = module
	}
	return w.withDerived("snapshot", []asset.Name{asset.Interpreter, asset.Python, asset.Stdlib}, func(snapshot codec.Opaque) (codec.Opaque, error) {
		return setUpInterpreter.Call(ctx, c, interpreterSetUp{w.python, w.assets[asset.Stdlib].Content, snapshot}, nil)
	})
}

// withDerived keeps, also between visits, a Blob that a worker takes seconds to make from some assets.
// use gets the Blob if there is one, and returns a new one if it had to make it.
func (w *workers) withDerived(name string, from []asset.Name, use func(kept codec.Opaque) (codec.Opaque, error)) error {
	var sources []asset.Loaded
	for _, source := range from {
		sources = append(sources, w.assets[source])
	}
	key, isStorable := asset.DerivedKey(name, sources...)
	if _, wasSought := w.derived[key]; !wasSought && isStorable {
		w.derived[key] = w.cache.Get(key)
	}
	made, err := use(w.derived[key])
	if !made.IsZero() {
		w.derived[key] = made
		if isStorable {
			go w.cache.Put(key, made)
		}
	}
	return err
}
