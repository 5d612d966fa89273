//go:build !linux

package audio

// hushDrivers has nothing to do: only ALSA prints its own errors.
func hushDrivers() {}
