//go:build unix

package uci

import (
	"errors"
	"os/exec"
	"syscall"
)

// startConfined starts cmd in a process group of its own, so that kill also
// ends whatever a wrapper script has started.
func startConfined(cmd *exec.Cmd) (kill func() error, err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() error {
		groupErr := syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		return errors.Join(groupErr, cmd.Process.Kill()) // in case it has left the group
	}, nil
}
