//go:build unix && !linux

package runner

import "os/exec"

// These systems hand orphans to init, so the process group is all there is to
// end. strays_linux.go goes further.

func startLeader(cmd *exec.Cmd) error { return cmd.Start() }

func endStrays(int) {}
