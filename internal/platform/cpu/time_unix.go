//go:build unix

package cpu

import (
	"syscall"
	"time"
)

// Time is what all of this process's threads have used.
func Time() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // only bad arguments make it fail
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
