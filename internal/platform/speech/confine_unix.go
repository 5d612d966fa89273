//go:build unix

package speech

import (
	"os/exec"
	"syscall"
)

// confine gives the command a process group, so that ending it also ends whatever it started.
func confine(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
