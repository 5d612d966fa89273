package audio

import (
	"io"
	"runtime"
	"time"

	"grandmastergrid/audio/internal/dsp"
)

// A route says what one stream to the system carries, and how.
type route struct {
	music, effects bool
	period         int     // frames that the device takes at a time
	ceiling        float64 // the largest sample; those of simultaneous routes add up to less than 1
}

// Waking for each period costs more than the synthesis does, so music wants a
// long period, and prompt effects a short one. Where the system will mix two
// streams each gets its own; elsewhere they share a compromise.
var (
	sharedRoute  = route{music: true, effects: true, period: 1024, ceiling: 0.89}
	effectsRoute = route{effects: true, period: 768, ceiling: 0.68}
	musicRoute   = route{music: true, period: 2560, ceiling: 0.3}
)

// fadeTime is enough for the faders to shut and for the sound under way to be played.
func (r route) fadeTime() time.Duration {
	b := buffersFor(runtime.GOOS, r.period)
	return 80*time.Millisecond + time.Duration(b.empty+b.take)*time.Second/dsp.Rate
}

// device plays a stream. It starts suspended; Resume and Suspend take turns.
type device interface {
	Resume(stream io.Reader) error
	Suspend() error
	Err() error
	// Unplugged reports that nothing can be heard for now, though the stream plays on.
	Unplugged() bool
}

// An output is a route with its device and the mixer that feeds it.
type output struct {
	route
	device  device
	mixer   *mixer
	running bool
}

// follow runs the device exactly while there is something to play.
func (o *output) follow(busy bool) error {
	if err := o.device.Err(); err != nil || busy == o.running {
		return err
	}
	o.running = busy
	if busy {
		return o.device.Resume(o.mixer)
	}
	return o.device.Suspend()
}
