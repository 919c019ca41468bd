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

type compilerSetUp struct{ Module, Sysroot codec.Opaque }

type interpreterSetUp struct{ Module, Stdlib, Snapshot codec.Opaque }

// workers makes the compiler, the sandbox and the interpreter when they are first
// needed. It keeps their compiled modules, so that one that was ended starts again quickly.
type workers struct {
	assets      map[asset.Name]asset.Loaded
	supervisors map[asset.Name]*supervisor.Supervisor
	modules     map[asset.Name]codec.Opaque
	cache       asset.Cache
	snapshot    codec.Opaque
}

func newWorkers() *workers {
	return &workers{
		assets: map[asset.Name]asset.Loaded{}, supervisors: map[asset.Name]*supervisor.Supervisor{},
		modules: map[asset.Name]codec.Opaque{}, cache: browser.AssetCache(),
	}
}

func (w *workers) addAssets(assets map[asset.Name]asset.Loaded) { maps.Copy(w.assets, assets) }

// get takes the name of a worker's script.
func (w *workers) get(name asset.Name) *supervisor.Supervisor {
	if w.supervisors[name] == nil {
		worker := browser.ScriptWorker(w.assets[name].Content, browser.ModuleScript)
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

func (w *workers) module(name asset.Name) (module codec.Opaque, err error) {
	module = w.modules[name]
	if module.IsZero() {
		module, err = browser.CompileBlob(w.assets[name].Content)
		w.modules[name] = module
	}
	return module, err
}

func (w *workers) setUpCompiler(ctx context.Context, c *rpc.Client) error {
	module, err := w.module(asset.Clang)
	if err == nil {
		_, err = setUpCompiler.Call(ctx, c, compilerSetUp{module, w.assets[asset.Sysroot].Content}, nil)
	}
	return err
}

func (*workers) setUpSandbox(ctx context.Context, c *rpc.Client) error {
	_, err := setUpSandbox.Call(ctx, c, rpc.None{}, nil)
	return err
}

func (w *workers) setUpInterpreter(ctx context.Context, c *rpc.Client) error {
	module, err := w.module(asset.Python)
	if err != nil {
		return err
	}
	key := asset.DerivedKey(w.assets[asset.Interpreter], w.assets[asset.Python], w.assets[asset.Stdlib])
	if w.snapshot.IsZero() {
		w.snapshot = w.cache.Get(key)
	}
	made, err := setUpInterpreter.Call(ctx, c, interpreterSetUp{module, w.assets[asset.Stdlib].Content, w.snapshot}, nil)
	if !made.IsZero() {
		w.snapshot = made
		go w.cache.Put(key, made)
	}
	return err
}
