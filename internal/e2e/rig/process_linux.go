package rig

import (
	"cmp"
	"os/exec"
	"syscall"
)

// dieWithParent covers a test that times out or panics, when no clean-up runs.
func dieWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = cmp.Or(cmd.SysProcAttr, &syscall.SysProcAttr{})
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
}
