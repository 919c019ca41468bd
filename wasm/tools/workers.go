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
	python      codec.Opaque // the module
	snapshot    codec.Opaque
	compiler    compilerSetUp
}

func newWorkers() *workers {
	return &workers{
		assets: map[asset.Name]asset.Loaded{}, supervisors: map[asset.Name]*supervisor.Supervisor{},
		cache: browser.AssetCache(),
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
	key, hasKey := asset.DerivedKey(w.assets[asset.Interpreter], w.assets[asset.Python], w.assets[asset.Stdlib])
	if w.snapshot.IsZero() && hasKey {
		w.snapshot = w.cache.Get(key)
	}
	made, err := setUpInterpreter.Call(ctx, c, interpreterSetUp{w.python, w.assets[asset.Stdlib].Content, w.snapshot}, nil)
	if !made.IsZero() {
		w.snapshot = made
		if hasKey {
			go w.cache.Put(key, made)
		}
	}
	return err
}
