package uci

import (
	"errors"
	"log"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startConfined starts cmd, with no console window, in a job that Windows ends
// when its handle closes: by kill, or because we have died.
func startConfined(cmd *exec.Cmd) (kill func() error, err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	job, err := newJobFor(cmd)
	if err != nil {
		log.Printf("the engine may outlive the game: %v", err)
		return cmd.Process.Kill, nil
	}
	return func() error { return errors.Join(cmd.Process.Kill(), windows.CloseHandle(job)) }, nil
}

func newJobFor(cmd *exec.Cmd) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		handleErr := cmd.Process.WithHandle(func(handle uintptr) {
			err = windows.AssignProcessToJobObject(job, windows.Handle(handle))
		})
		err = errors.Join(err, handleErr)
	}
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}
