package main

import "syscall"

// processorSeconds is this process's own time, which other programs barely sway.
func processorSeconds() float64 {
	var unused, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess()
	_ = syscall.GetProcessTimes(self, &unused, &unused, &kernel, &user) // fails only on a bad handle
	high, low := float64(kernel.HighDateTime)+float64(user.HighDateTime), float64(kernel.LowDateTime)+float64(user.LowDateTime)
	return (high*(1<<32) + low) / 1e7
}
