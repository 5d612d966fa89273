package audio

import "golang.org/x/sys/windows"

var waveOutGetNumDevs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// deviceMissing asks Windows itself, because with no device oto plays on into nothing.
func deviceMissing() bool {
	if waveOutGetNumDevs.Find() != nil {
		return false
	}
	count, _, _ := waveOutGetNumDevs.Call() // it cannot fail
	return uint32(count) == 0
}
