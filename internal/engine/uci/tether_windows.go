package uci

import (
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startTethered starts cmd, with no console window, in a job that Windows ends
// when its handle closes: by kill, or because we have died.
func startTethered(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	killChild := func() { _ = cmd.Process.Kill() } // fails only if it has gone
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return killChild, nil //nolint:nilerr // the engine is still usable without a job
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = cmd.Process.WithHandle(func(handle uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(handle))
	})
	return func() {
		killChild()
		_ = windows.CloseHandle(job)
	}, nil
}
