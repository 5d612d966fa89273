//go:build unix

package uci

import (
	"os/exec"
	"syscall"
)

// startTethered starts cmd in a process group of its own, so that kill also
// ends whatever a wrapper script has started.
func startTethered(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		// Either may fail, but only for a process that has already gone.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, nil
}
