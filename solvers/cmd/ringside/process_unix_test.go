//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// processTree starts a child and a grandchild, and lists all three in the file $1.
// On Linux one more leaves the process group.
func processTree(then string) string {
	stray := "sleep 600"
	if runtime.GOOS == "linux" {
		stray = "setsid sleep 600"
	}
	return `echo $$ >> "$1"
		sh -c 'sleep 600 & echo $! >> "$1"; wait' sh "$1" & echo $! >> "$1"
		` + stray + ` & echo $! >> "$1"
		until [ $(wc -l < "$1") -ge 4 ]; do sleep 0.05; done
		` + then
}

type stressRun struct {
	*exec.Cmd
	list, temp string
}

func startStress(t *testing.T, script string, flags ...string) stressRun {
	r := stressRun{list: filepath.Join(t.TempDir(), "pids"), temp: t.TempDir()}
	args := append([]string{"stress", "joi", "--jobs=1", "--shrink-for=0"}, flags...)
	r.Cmd = exec.Command("ringside", append(args, "--", "sh", "-c", script, "sh", r.list)...)
	r.Env = append(os.Environ(), "TMPDIR="+r.temp)
	if err := r.Start(); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r stressRun) pids() []string {
	content, _ := os.ReadFile(r.list)
	return strings.Fields(string(content))
}

func (r stressRun) wantCleanExit(t *testing.T, status int) {
	_ = r.Wait()
	if r.ProcessState.ExitCode() != status {
		t.Errorf("%v, want exit status %d", r.ProcessState, status)
	}
	if len(r.pids()) < 4 {
		t.Errorf("only %v were started", r.pids())
	}
	for _, word := range r.pids() {
		pid, _ := strconv.Atoi(word)
		if !eventually(func() bool { return syscall.Kill(pid, 0) != nil }) {
			t.Errorf("process %d lives on", pid)
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
	if left, _ := os.ReadDir(r.temp); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

func TestNothingOutlivesATimeOut(t *testing.T) {
	t.Parallel()
	startStress(t, processTree("wait"), "--timeout=4s").wantCleanExit(t, 1)
}

func TestNothingOutlivesTheProgram(t *testing.T) {
	t.Parallel()
	startStress(t, processTree("echo wrong"), "--timeout=5m").wantCleanExit(t, 1)
}

func TestNothingOutlivesASignal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			r := startStress(t, processTree("wait"), "--timeout=5m")
			eventually(func() bool { return len(r.pids()) >= 4 })
			if err := r.Process.Signal(signal); err != nil {
				t.Error(err)
			}
			r.wantCleanExit(t, 130)
		})
	}
}

func TestNothingOutlivesAKill(t *testing.T) {
	t.Parallel()
	r := startStress(t, processTree("wait"), "--timeout=5m")
	eventually(func() bool { return len(r.pids()) >= 4 })
	if err := r.Process.Kill(); err != nil {
		t.Error(err)
	}
	eventually(func() bool {
		left, _ := os.ReadDir(r.temp)
		return len(left) == 0
	})
	r.wantCleanExit(t, -1)
}
