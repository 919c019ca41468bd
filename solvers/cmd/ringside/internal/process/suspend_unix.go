//go:build unix

package process

import (
	"os"
	"os/signal"
	"sync"

	"golang.org/x/sys/unix"
)

// Programs run in sessions of their own, where Ctrl-Z does not reach them. They have
// to stop along with this process, because it enforces their limits.

// live holds the trees that are running. Its lock is held throughout a suspension, so none starts meanwhile.
var live = struct {
	sync.Mutex
	trees map[*tree]bool
}{trees: map[*tree]bool{}}

// forwardSuspension makes Ctrl-Z stop and continue the programs too.
var forwardSuspension = sync.OnceFunc(func() {
	if signal.Ignored(unix.SIGTSTP) {
		return
	}
	stops := make(chan os.Signal, 1)
	signal.Notify(stops, unix.SIGTSTP)
	go func() {
		for range stops {
			suspend()
		}
	}()
})

func suspend() {
	live.Lock()
	defer live.Unlock()
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)

	signalAll(unix.SIGSTOP)
	_ = unix.Kill(os.Getpid(), unix.SIGSTOP)
	<-continued
	signalAll(unix.SIGCONT)
}

func signalAll(s unix.Signal) {
	for t := range live.trees {
		_ = unix.Kill(-t.child.Pid, s)
		for _, pid := range t.child.Descendants() { // some may have left the group
			_ = unix.Kill(pid, s)
		}
	}
}
