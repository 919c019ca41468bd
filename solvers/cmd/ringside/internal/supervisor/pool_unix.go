//go:build unix

package supervisor

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// A supervisor lives until its socket is closed, which is when this process ends. It then ends its program.
type supervisor struct {
	pid    int
	socket *os.File
}

// idle supervisors are used again: starting one costs more than most runs do.
var idle struct {
	sync.Mutex
	supervisors []supervisor
}

func acquire() (supervisor, error) {
	idle.Lock()
	defer idle.Unlock()
	if last := len(idle.supervisors) - 1; last >= 0 {
		s := idle.supervisors[last]
		idle.supervisors = idle.supervisors[:last]
		return s, nil
	}

	self, err := ownPath()
	if err != nil {
		return supervisor{}, err
	}
	ours, theirs, err := socketPair()
	if err != nil {
		return supervisor{}, err
	}
	defer theirs.Close()
	cmd := &exec.Cmd{Path: self, Args: []string{os.Args[0], serveFlag}, Stdin: theirs, SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	if err := cmd.Start(); err != nil {
		ours.Close()
		return supervisor{}, err
	}
	go cmd.Wait()
	return supervisor{cmd.Process.Pid, ours}, nil
}

func socketPair() (a, b *os.File, err error) {
	syscall.ForkLock.RLock() // no child may start before the ends are marked
	defer syscall.ForkLock.RUnlock()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	syscall.CloseOnExec(ends[0])
	syscall.CloseOnExec(ends[1])
	return os.NewFile(uintptr(ends[0]), "supervisor"), os.NewFile(uintptr(ends[1]), "supervisor"), nil
}

func (s supervisor) release() {
	idle.Lock()
	defer idle.Unlock()
	idle.supervisors = append(idle.supervisors, s)
}

var errGone = errors.New("the process that watches it was killed")

// A Child is a running program. It leads a session and a process group of its own.
type Child struct {
	Pid        int
	supervisor supervisor
}

// Start has a supervisor start a program.
func Start(request Request) (Child, error) {
	s, err := acquire()
	if err != nil {
		return Child{}, err
	}
	var reply started
	if request.send(s.socket) != nil || binary.Read(s.socket, binary.NativeEndian, &reply) != nil {
		s.socket.Close()
		return Child{}, errGone
	}
	if reply.Failure != 0 {
		s.release()
		return Child{}, syscall.Errno(reply.Failure)
	}
	return Child{int(reply.Pid), s}, nil
}

// Wait returns once the program and all that it started have ended.
func (c Child) Wait() (exit Exit, err error) {
	if binary.Read(c.supervisor.socket, binary.NativeEndian, &exit) != nil {
		c.supervisor.socket.Close()
		return exit, errGone
	}
	c.supervisor.release()
	return exit, nil
}
