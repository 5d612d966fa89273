package audio

// buffers says how oto's driver for a system takes sound, in frames.
type buffers struct {
	size  int // what to give oto as its BufferSize
	take  int // the most that the driver takes at once while it plays
	empty int // what it takes in quick succession when it starts
}

// buffersFor follows oto's drivers, which each make something different of the size that they are
// given. Whatever a driver takes beyond what has been mixed ahead is played as silence.
func buffersFor(system string, period int) buffers {
	size := 2*period + 1 // oto rounds the odd frame away
	switch system {
	case "windows":
		// If the device is not at 48 kHz, oto falls back on WinMM and keeps six buffers of the whole size.
		return buffers{size: size, take: size, empty: 6 * size}
	case "darwin":
		// oto cuts the size into four buffers, which crackle on some Macs if they are under 12,288 bytes.
		const each = 12288 / frameBytes
		return buffers{size: 4*each + 1, take: each, empty: 4 * each}
	}
	// ALSA holds two periods, and a third waits for room.
	return buffers{size: size, take: period, empty: 3 * period}
}

// ahead is how much is kept mixed. It is a little over, as a device may round its period up.
func (b buffers) ahead() int { return b.take + blockFrames }
