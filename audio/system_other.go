//go:build !linux

package audio

// muteDriverErrors has nothing to do: only ALSA prints its own errors.
func muteDriverErrors() {}

// mixesStreams is false: oto supports one context, and only its ALSA driver is known to bear two.
func mixesStreams() bool { return false }
