// Package haptic gives a short tick that can be felt, where there is hardware for it.
package haptic

import (
	"sync"
	"time"

	"grandmastergrid/internal/platform/crash"
)

const (
	tickLength = 5 * time.Millisecond
	searchGap  = 5 * time.Second        // the least time between searches for hardware
	closeLimit = 250 * time.Millisecond // the longest that stuck hardware can hold up Close
)

// A motor is the hardware. Each system has its own findMotor, which returns nil if there is none.
type motor interface {
	tick() error
	close()
}

// A Device ticks whatever hardware is connected at the time. Its methods may
// be called from any goroutine. A nil Device is valid and does nothing.
type Device struct {
	ticks         chan struct{}
	closing, done chan struct{}
	once          sync.Once
}

// Open returns at once. No hardware is looked for before the first Tick.
func Open() *Device { return open(findMotor) }

func open(find func() motor) *Device {
	d := &Device{ticks: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{})}
	go d.drive(find)
	return d
}

// Tick asks for one tick of 5 ms. It never blocks: ticks that would have to queue merge into one.
func (d *Device) Tick() {
	if d == nil {
		return
	}
	select {
	case d.ticks <- struct{}{}:
	default:
	}
}

// Close lets a tick under way end, so that no motor is left running, and releases the hardware.
func (d *Device) Close() {
	if d == nil {
		return
	}
	d.once.Do(func() { close(d.closing) })
	select {
	case <-d.done:
	case <-time.After(closeLimit):
	}
}

func (d *Device) drive(find func() motor) {
	defer crash.Guard()
	defer close(d.done)
	var m motor
	var searched time.Time
	for d.awaitTick() {
		if m == nil && time.Since(searched) >= searchGap {
			m = find()
			searched = time.Now()
		}
		if m == nil {
			continue
		}
		if err := m.tick(); err != nil { // it has been unplugged
			m.close()
			m = nil
		}
	}
	if m != nil {
		m.close()
	}
}

func (d *Device) awaitTick() bool {
	select {
	case <-d.ticks:
		return true
	case <-d.closing:
		return false
	}
}
