package supervisor

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// ownPath stays valid even if the executable is replaced meanwhile.
func ownPath() (string, error) { return "/proc/self/exe", nil }

func prepare() *syscall.SysProcAttr {
	// With fixed addresses a bad index does the same in every run, which shrinking
	// relies on. Some containers refuse this.
	const fixedAddresses, query = 0x40000, 0xffffffff
	if persona, _, failure := unix.RawSyscall(unix.SYS_PERSONALITY, query, 0, 0); failure == 0 {
		_, _, _ = unix.RawSyscall(unix.SYS_PERSONALITY, persona|fixedAddresses, 0, 0)
	}
	// A descendant can leave its process group, as timeout(1) and setsid(1) do,
	// so the supervisor adopts all orphans.
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	// A program is out of the terminal's reach, and ends if its supervisor is killed outright.
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: unix.SIGKILL}
}

// endOrphans repeats, because ending one makes orphans of its children.
func endOrphans() {
	if _, err := unix.Wait4(-1, nil, unix.WNOHANG, nil); err == unix.ECHILD {
		return // as nearly always
	}
	for again := true; again; {
		again = false
		for _, pid := range childrenOf(os.Getpid()) {
			if unix.Kill(pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(pid, nil, 0, nil)
				again = true
			}
		}
	}
}

// Descendants lists the program's process and all that came from it.
func (c Child) Descendants() []int {
	pids := childrenOf(c.supervisor.pid)
	if !slices.Contains(pids, c.Pid) { // some kernels list no children
		pids = append(pids, c.Pid)
	}
	for i := 0; i < len(pids); i++ {
		pids = append(pids, childrenOf(pids[i])...)
	}
	return pids
}

func childrenOf(parent int) (pids []int) {
	lists, _ := filepath.Glob("/proc/" + strconv.Itoa(parent) + "/task/*/children")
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
