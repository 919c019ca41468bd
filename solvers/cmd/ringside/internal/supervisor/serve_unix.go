//go:build unix

package supervisor

import (
	"context"
	"encoding/binary"
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// serveFlag is a supervisor's only argument.
const serveFlag = "--as-supervisor"

// Serve does a supervisor's or a cleaner's work and exits, if this process was started as one.
// It must come first in main.
func Serve() {
	if len(os.Args) == 3 && os.Args[1] == cleanFlag {
		clean(os.Args[2])
		os.Exit(0)
	}
	if len(os.Args) != 2 || os.Args[1] != serveFlag {
		return
	}
	runtime.LockOSThread() // Linux keeps some settings, and the tie to a parent, for each thread
	// These two keep its memory small.
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(10)
	attributes := prepare()
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) // a dump of a full stack would take long
	setStack, setFileSize := limiter(syscall.RLIMIT_STACK), limiter(syscall.RLIMIT_FSIZE)

	socket := os.Stdin
	parentAlive := watchSocket(socket)
	for {
		request, err := receiveRequest(socket)
		if err == syscall.EINTR {
			continue
		} else if err != nil {
			os.Exit(0)
		}
		setStack(request.Stack)
		setFileSize(request.FileSize)
		pid, err := request.start(attributes)
		failure, _ := err.(syscall.Errno)
		_ = binary.Write(socket, binary.NativeEndian, started{int64(pid), int64(failure)})
		if err == nil {
			stopWatching := context.AfterFunc(parentAlive, func() { _ = syscall.Kill(pid, syscall.SIGKILL) })
			exit := await(pid)
			stopWatching()
			_ = syscall.Kill(-pid, syscall.SIGKILL)
			endOrphans()
			_ = binary.Write(socket, binary.NativeEndian, exit)
		}
	}
}

// watchSocket returns a context that ends when the other end is closed, however its process has ended.
func watchSocket(socket *os.File) context.Context {
	ctx, closed := context.WithCancel(context.Background())
	watched := []unix.PollFd{{Fd: int32(socket.Fd()), Events: unix.POLLHUP}}
	go func() {
		for {
			if _, err := unix.Poll(watched, -1); err == nil {
				closed()
				return
			} else if err != unix.EINTR {
				return
			}
		}
	}()
	return ctx
}

// limiter sets a limit of this process, for the next program to inherit.
func limiter(resource int) func(size int64) {
	var original syscall.Rlimit
	_ = syscall.Getrlimit(resource, &original)
	return func(size int64) {
		limit := original
		if size > 0 {
			limit.Cur = atMost(size, limit.Max)
		}
		_ = syscall.Setrlimit(resource, &limit)
	}
}

// atMost is generic because the BSDs' limits are signed.
func atMost[Size int64 | uint64](wanted int64, most Size) Size { return min(Size(wanted), most) }

func (r Request) start(attributes *syscall.SysProcAttr) (pid int, err error) {
	var streams []uintptr
	for _, stream := range r.Streams {
		syscall.CloseOnExec(stream)
		defer syscall.Close(stream)
		streams = append(streams, uintptr(stream))
	}
	return syscall.ForkExec(r.Path, r.Args, &syscall.ProcAttr{Dir: r.Folder, Env: r.Env, Files: streams, Sys: attributes})
}

// await also reaps the orphans that end before the program does.
func await(program int) (exit Exit) {
	memoryUnit := int64(1024)
	if runtime.GOOS == "darwin" {
		memoryUnit = 1
	}
	for {
		var usage syscall.Rusage
		pid, err := syscall.Wait4(-1, &exit.Status, 0, &usage)
		exit.CPU += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		exit.Memory = max(exit.Memory, int64(usage.Maxrss)*memoryUnit)
		if pid == program || (err != nil && err != syscall.EINTR) {
			return exit
		}
	}
}
