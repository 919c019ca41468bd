package runner

import (
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a program and its descendants: a job object, which also ends them
// if this process dies.
type family struct{ job windows.Handle }

// os/exec keeps no handle to the first thread, so the whole process is resumed.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// startFamily starts the program suspended, so that it is in the job before it
// can have children.
func startFamily(cmd *exec.Cmd) (family, error) {
	job, err := newJob()
	if err != nil {
		return family{}, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err = cmd.Start(); err == nil {
		if err = joinAndResume(job, cmd.Process.Pid); err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		_ = windows.CloseHandle(job)
		return family{}, err
	}
	return family{job}, nil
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

func (f family) kill() { _ = windows.TerminateJobObject(f.job, 1) }

// release waits for the job to empty, because the files of a process that is
// still ending cannot be removed.
func (f family) release() {
	for deadline := time.Now().Add(drainLimit); f.active() > 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	_ = windows.CloseHandle(f.job)
}

func (f family) active() uint32 {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		_      [4]int64
		_      [2]uint32
		active uint32
		_      uint32
	}
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	return accounting.active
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
