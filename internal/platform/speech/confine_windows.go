package speech

import (
	"os/exec"
	"syscall"
)

const createNoWindow = 0x08000000

// confine keeps a console window from appearing with each sentence.
func confine(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{HideWindow: true, CreationFlags: createNoWindow}
}
