package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func isStopped(pid string) bool {
	stat, _ := os.ReadFile("/proc/" + pid + "/stat")
	return strings.Contains(string(stat), ") T ")
}

func TestCtrlZStopsTheProgramsAndTheirClock(t *testing.T) {
	t.Parallel()
	const limit = 5 * time.Second
	script := processTree(`until [ -e "$1.go" ]; do sleep 0.05; done; sleep 0.1; exec ringside solve`)
	r := startStress(t, script, "--timeout="+limit.String(), "--for=1ns")
	eventually(func() bool { return len(r.pids()) >= 4 })
	if err := r.Process.Signal(syscall.SIGTSTP); err != nil {
		t.Error(err)
	}
	for _, pid := range r.pids()[1:] { // the shell itself may be held in a vfork
		if !eventually(func() bool { return isStopped(pid) }) {
			t.Errorf("process %s runs on", pid)
		}
	}
	time.Sleep(limit)
	if err := os.WriteFile(r.list+".go", nil, 0o666); err != nil {
		t.Error(err)
	}
	if err := r.Process.Signal(syscall.SIGCONT); err != nil {
		t.Error(err)
	}
	r.wantCleanExit(t, 0)
}
