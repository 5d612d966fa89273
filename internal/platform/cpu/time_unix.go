//go:build unix

package cpu

import (
	"syscall"
	"time"
)

// Time is what all of this process's threads have used.
func Time() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
