package runner

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// A descendant can leave its process group, as timeout(1) and setsid(1) do.
// So this process adopts all orphans, and ends those of no running program.

var adoptOrphans = sync.OnceFunc(func() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) })

var (
	// starting is shared while a program starts, and held alone to end strays,
	// so that a program is never seen before it is listed.
	starting sync.RWMutex
	sessions sync.Map // of the running programs
)

func startLeader(cmd *exec.Cmd) error {
	adoptOrphans()
	cmd.SysProcAttr.Pdeathsig = unix.SIGKILL // for when this process is killed outright
	starting.RLock()
	defer starting.RUnlock()
	if err := cmd.Start(); err != nil {
		return err
	}
	sessions.Store(cmd.Process.Pid, true)
	return nil
}

func endStrays(finished int) {
	starting.Lock()
	defer starting.Unlock()
	sessions.Delete(finished)
	own, _ := unix.Getsid(0)
	// Ending a stray makes orphans of its children.
	for again := true; again; {
		again = false
		for _, pid := range children() {
			session, err := unix.Getsid(pid)
			if _, running := sessions.Load(session); err != nil || running || session == own {
				continue
			}
			if unix.Kill(pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(pid, nil, 0, nil)
				again = true
			}
		}
	}
}

func children() (pids []int) {
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, list := range lists {
		content, _ := os.ReadFile(list)
		for field := range strings.FieldsSeq(string(content)) {
			if pid, err := strconv.Atoi(field); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}
