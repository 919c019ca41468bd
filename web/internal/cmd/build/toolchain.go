package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"ringside/web/internal/slim"
)

type platform struct{ os, arch string }

var (
	hostPlatform = platform{runtime.GOOS, runtime.GOARCH}
	webAssembly  = platform{"js", "wasm"}
)

func (p platform) String() string { return p.os + "/" + p.arch }

func (p platform) executable(name string) string {
	if p.os == "windows" {
		return name + ".exe"
	}
	return name
}

// goTool runs the go command for the platform and returns its output.
func (p platform) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s %s for %s: %w", args[0], args[len(args)-1], p, err)
	}
	return strings.TrimSpace(string(output)), nil
}

// coldPackages have no hot loops, and are compiled without inlining: that takes
// a fortieth off the download.
var coldPackages = []string{
	"ringside/wasm/internal/page", "ringside/wasm/internal/browser",
	"ringside/wasm/internal/session/...", "ringside/wasm/internal/ui", "ringside/wasm/internal/workstore", "ringside/wasm/internal/engineclient",
	"ringside/wasm/internal/asset", "ringside/wasm/internal/offline", "ringside/wasm/internal/rpc", "ringside/wasm/internal/codec", "ringside/wasm/internal/judgeclient",
	"ringside/wasm/internal/judge/protocol/...", "ringside/wasm/internal/editor", "ringside/wasm/internal/engine",
	"ringside/solvers/link", "ringside/solvers/text", "ringside/solvers/problem",
	"ringside/solvers/internal/picture",
	"ringside/solvers/phf/internal/draw", "ringside/solvers/rps/internal/draw",
	"ringside/solvers/class", "ringside/wasm/internal/dbqueue",
	"ringside/solvers/source", "ringside/solvers/pairing", "ringside/wasm/internal/archives", "ringside/wasm/internal/exportframe",
	"context", "reflect", "strings", "time",
}

// withTracebacks names the variable that leaves the modules whole, for finding a panic.
const withTracebacks = "RINGSIDE_TRACEBACKS"

// module returns a module for browsers to download.
func (b builder) module(pkg string) ([]byte, error) {
	const output = "module.wasm"
	var flags []string
	for _, cold := range coldPackages {
		flags = append(flags, "-gcflags="+cold+"=-l")
	}
	if err := b.compileWasm(pkg, output, flags...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(b.path(output))
	if err != nil || os.Getenv(withTracebacks) != "" {
		return module, err
	}
	slimmed, err := slim.Module(module)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", pkg, err)
	}
	return slimmed, nil
}

// compileWasm leaves out the version and the commit, so that the module keeps
// its name, and its place in caches, until its code changes.
func (b builder) compileWasm(pkg, output string, flags ...string) error {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", b.path(output)}
	_, err := webAssembly.goTool(slices.Concat(args, flags, []string{pkg})...)
	return err
}

// compileProgram needs the overlay that makeSite writes.
func (b builder) compileProgram(p platform, pkg, output string) error {
	_, err := p.goTool("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+b.version,
		"-overlay", b.path(overlayFile), "-o", b.path(output), pkg)
	return err
}
