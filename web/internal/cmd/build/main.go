// Command build makes what is in dist/. build.sh runs it at the module's root:
//
//	build DIST VERSION programs|edge
//	build DIST VERSION package [OS/ARCH...]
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

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 3 {
		return errors.New("usage: build DIST VERSION TARGET")
	}
	dist, err := filepath.Abs(args[0])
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
	switch b := (builder{dist, scratch, args[1]}); args[2] {
	case "programs":
		return b.programs()
	case "edge":
		return b.edge()
	case "package":
		return b.release(args[3:])
	}
	return fmt.Errorf("unknown target %q", args[2])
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
