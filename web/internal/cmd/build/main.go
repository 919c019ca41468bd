// Command build makes what is in dist/. build.sh runs it at the module's root:
//
//	build programs|edge|package DIST VERSION
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// builder makes each product in scratch and then moves it to dist, so that a
// failed or concurrent build leaves no half-written file there.
type builder struct{ dist, scratch, version string }

var goals = map[string]func(builder) error{
	"programs": builder.programs,
	"edge":     builder.edge,
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 3 || goals[args[0]] == nil {
		return errors.New("usage: build programs|edge|package DIST VERSION")
	}
	dist, err := filepath.Abs(args[1])
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dist, 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(dist, ".build-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	return goals[args[0]](builder{dist, scratch, args[2]})
}

func (b builder) path(name string) string { return filepath.Join(b.scratch, name) }

func (b builder) write(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(b.path(name)), 0o755); err != nil {
		return err
	}
	return os.WriteFile(b.path(name), content, 0o644)
}

// publish moves a file or a folder from scratch to dist.
func (b builder) publish(name string) error {
	target := filepath.Join(b.dist, name)
	if old, err := os.Stat(target); err == nil && old.IsDir() {
		if err := os.Rename(target, b.path(name+".old")); err != nil {
			return err
		}
	}
	return os.Rename(b.path(name), target)
}
