//go:build unix

package supervisor

import (
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// cleanFlag is a cleaner's first argument, before its folder.
const cleanFlag = "--as-cleaner"

// RemoveIfKilled starts a copy of this executable that removes a folder if this process
// ends before it has called cancel, as it does under kill -9.
func RemoveIfKilled(folder string) (cancel func(), err error) {
	self, err := ownPath()
	if err != nil {
		return nil, err
	}
	cmd := &exec.Cmd{Path: self, Args: []string{os.Args[0], cleanFlag, folder}, SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	if _, err := cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}, nil
}

// clean waits for the end of its standard input, which is that of its parent.
// It tries again, since a program that is being ended may still add a file.
func clean(folder string) {
	_, _ = io.Copy(io.Discard, os.Stdin)
	for range 50 {
		if os.RemoveAll(folder) == nil {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
}
