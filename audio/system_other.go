//go:build !linux

package audio

// hushDrivers has nothing to do: only ALSA prints its own errors.
func hushDrivers() {}

// mixesStreams is false: oto supports one context, and only its ALSA driver is known to bear two.
func mixesStreams() bool { return false }
