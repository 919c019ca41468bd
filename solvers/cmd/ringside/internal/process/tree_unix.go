//go:build unix

package process

import (
	"fmt"
	"math"
	"os"
	"os/exec"

	"golang.org/x/sys/unix"

	"ringside/solvers/cmd/ringside/internal/supervisor"
	"ringside/solvers/trial"
)

// A tree is a program and its descendants, which a supervisor has started.
type tree struct {
	child supervisor.Child
	meter meter
}

// StackRange returns the default size of a program's stack, and the largest that can be set.
func StackRange() (usual, most int64) {
	var limit unix.Rlimit
	_ = unix.Getrlimit(unix.RLIMIT_STACK, &limit)
	return int64(min(limit.Cur, math.MaxInt64)), int64(min(limit.Max, math.MaxInt64))
}

func startTree(cmd *exec.Cmd, streams [3]*os.File, stack, fileSize int64) (*tree, error) {
	request := supervisor.Request{Path: cmd.Path, Folder: cmd.Dir, Args: cmd.Args, Env: cmd.Environ(), Stack: stack, FileSize: fileSize}
	for i, stream := range streams {
		request.Streams[i] = int(stream.Fd())
	}
	forwardSuspension()
	live.Lock()
	defer live.Unlock()
	child, err := supervisor.Start(request)
	if err != nil {
		return nil, err
	}
	t := &tree{child: child}
	live.trees[t] = true
	return t, nil
}

// kill fails only if the group is empty already.
func (t *tree) kill() { _ = unix.Kill(-t.child.Pid, unix.SIGKILL) }

func (t *tree) usage() usage { return t.meter.read(t.child) }

// wait returns when the program has ended and its descendants have been killed.
func (t *tree) wait() (exit, error) {
	ended, err := t.child.Wait()
	used := usage{cpu: ended.CPU, memory: ended.Memory}
	switch status := ended.Status; {
	case err != nil:
		t.kill()
	case status.Signaled() && status.Signal() == unix.SIGXFSZ:
		return exit{used, trial.Output, ""}, nil
	case status.Signaled():
		return exit{used, trial.Crash, fmt.Sprintf("signal %s (%s)", unix.SignalName(status.Signal()), status.Signal())}, nil
	case status.ExitStatus() != 0:
		return exit{used, trial.Crash, fmt.Sprint("exit status ", status.ExitStatus())}, nil
	}
	return exit{usage: used}, err
}

func (t *tree) release() {
	live.Lock()
	defer live.Unlock()
	delete(live.trees, t)
}

// MaxFileSize is the size to which the system lets a program's file grow.
func MaxFileSize() int64 {
	var limit unix.Rlimit
	_ = unix.Getrlimit(unix.RLIMIT_FSIZE, &limit)
	return int64(min(limit.Max, math.MaxInt64))
}
