//go:build unix

package runner

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// family is a program and its descendants: a session and a process group that
// both bear the program's process id.
type family struct{ leader int }

func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := startLeader(cmd); err != nil {
		return family{}, err
	}
	return family{cmd.Process.Pid}, nil
}

// kill fails only if the group is empty already.
func (f family) kill() { _ = unix.Kill(-f.leader, unix.SIGKILL) }

// release is called once the leader has been waited for.
func (f family) release() { endStrays(f.leader) }

func describeExit(state *os.ProcessState) string {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return fmt.Sprintf("signal %s (%s)", unix.SignalName(status.Signal()), status.Signal())
	}
	return state.String()
}
