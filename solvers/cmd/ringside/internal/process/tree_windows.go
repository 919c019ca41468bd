package process

import (
	"math"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"ringside/solvers/trial"
)

// A tree is a program and its descendants: a job object, which also ends them
// if this process dies.
type tree struct {
	job  windows.Handle
	cmd  *exec.Cmd
	idle int64 // the system's idle time at the last poll
}

// os/exec keeps no handle to the first thread, so the whole process is resumed.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// StackRange returns the default size of a program's stack, and the largest that can be set. Both
// are 0, because Windows fixes the size when a program is linked.
func StackRange() (usual, most int64) { return 0, 0 }

// startTree starts the program suspended, so that it is in the job before it
// can have children. It can limit neither the stack nor a file's size.
func startTree(cmd *exec.Cmd, streams [3]*os.File, _, _ int64) (*tree, error) {
	cmd.Stdin, cmd.Stdout, cmd.Stderr = streams[0], streams[1], streams[2]
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	if err := joinAndResume(job, cmd.Process.Pid); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = windows.CloseHandle(job)
		return nil, err
	}
	return &tree{job: job, cmd: cmd}, nil
}

func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// Without the second flag a crash would wait behind a dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(job)
		return 0, err
	}
	return job, nil
}

func joinAndResume(job windows.Handle, pid int) error {
	const rights = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(rights, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (t *tree) kill() { _ = windows.TerminateJobObject(t.job, 1) }

// wait also waits for the job to empty, because the files of a process that is
// still ending cannot be removed.
func (t *tree) wait() (exit, error) {
	err := t.cmd.Wait()
	t.kill()
	for deadline := time.Now().Add(drainLimit); t.accounting().active > 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	if state := t.cmd.ProcessState; state != nil && !state.Success() {
		return exit{t.totals(), trial.Crash, describeExit(state)}, nil
	}
	return exit{usage: t.totals()}, err
}

func (t *tree) release() { _ = windows.CloseHandle(t.job) }

// accounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION.
type accounting struct {
	userTime, kernelTime int64 // in units of 100 ns
	_                    [2]int64
	_                    [2]uint32
	active               uint32
	_                    uint32
}

func (t *tree) accounting() (a accounting) {
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&a)), uint32(unsafe.Sizeof(a)), nil)
	return a
}

var getSystemTimes = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetSystemTimes")

// usage takes the program to be runnable while no processor is idle: a job does not tell its threads' states.
func (t *tree) usage() usage {
	var idle int64
	_, _, _ = getSystemTimes.Call(uintptr(unsafe.Pointer(&idle)), 0, 0)
	used := t.totals()
	used.runnable, t.idle = idle == t.idle, idle
	return used
}

// MaxFileSize is the size to which the system lets a program's file grow.
func MaxFileSize() int64 { return math.MaxInt64 }

// totals counts the memory that was committed, whether or not it was touched.
func (t *tree) totals() usage {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	a := t.accounting()
	return usage{cpu: time.Duration(a.userTime+a.kernelTime) * 100, memory: int64(limits.PeakJobMemoryUsed)}
}

func describeExit(state *os.ProcessState) string {
	switch windows.NTStatus(state.ExitCode()) {
	case windows.STATUS_ACCESS_VIOLATION:
		return state.String() + " (access violation)"
	case windows.STATUS_STACK_OVERFLOW:
		return state.String() + " (stack overflow)"
	}
	return state.String()
}
