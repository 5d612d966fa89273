//go:build unix && !linux

package uci

import "syscall"

// dieWithParent has no system call to use here. If we are killed outright the
// engine sees its input close, which a working engine takes as quit.
func dieWithParent(*syscall.SysProcAttr) {}
