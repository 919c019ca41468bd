//go:build unix && !linux

package supervisor

import (
	"os"
	"syscall"
)

func ownPath() (string, error) { return os.Executable() }

// prepare puts programs out of the terminal's reach.
func prepare() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// Descendants lists only the program's own process: these systems have no quick list of the rest.
func (c Child) Descendants() []int { return []int{c.Pid} }

// These systems hand orphans to init, so the process group is all there is to end.
func endOrphans() {}
