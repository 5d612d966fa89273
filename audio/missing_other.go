//go:build !windows

package audio

// deviceMissing is false: here oto reports a lost device as an error, or the system moves to another.
func deviceMissing() bool { return false }
