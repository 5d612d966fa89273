//go:build unix

package main

import (
	"syscall"
	"time"
)

// processorSeconds is this process's own time, which other programs barely sway.
func processorSeconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}
