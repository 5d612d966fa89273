// Package audio plays the game's music and sound effects, all of which it synthesises as it goes.
package audio

import (
	"io"
	"sync"
	"time"
)

const (
	checkEvery = 250 * time.Millisecond // how often a playing device is asked how it is
	fadeOut    = 160 * time.Millisecond // for the faders to shut and the device to play that
	closeLimit = 500 * time.Millisecond // the longest that a stuck device can hold up Close
)

// A Player sends sound to the default device. Its methods may be called from
// any goroutine. A nil Player is valid and silent.
type Player struct {
	desk    desk
	wake    chan struct{} // there may be something new to play
	closing chan struct{}
	done    chan struct{} // the device has been let go
	once    sync.Once
}

// device plays a stream. It starts suspended; Resume and Suspend take turns.
type device interface {
	Resume() error
	Suspend() error
	Err() error
}

// Open returns at once with a Player whose volumes are both 0. The seed fixes
// its music. A program opens only one.
//
// If there is no sound device, or it goes away, failed is called once, from
// another goroutine, and the Player does nothing from then on. It may be nil.
func Open(seed uint64, failed func(error)) *Player {
	return open(seed, failed, openSpeakers)
}

func open(seed uint64, failed func(error), connect func(io.Reader) (device, error)) *Player {
	p := &Player{wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{})}
	go func() {
		dev, err := connect(newMixer(seed, &p.desk))
		if err == nil {
			err = p.drive(dev)
		}
		close(p.done)
		if err != nil && failed != nil {
			failed(&deviceError{err})
		}
	}()
	return p
}

// Play starts an effect. It never blocks; in a flood of effects the excess is dropped.
func (p *Player) Play(e Effect) {
	if p != nil {
		p.desk.post(e)
		p.nudge()
	}
}

// SetVolume slides the two volumes, each from 0 to 1, to new settings. At 0.7
// and 0.8 the music lies about 12 dB under the effects.
func (p *Player) SetVolume(music, effects float64) {
	if p != nil {
		p.desk.setVolume(music, effects)
		p.nudge()
	}
}

// Close fades the sound out, which takes a moment, and stops for good.
func (p *Player) Close() {
	if p == nil {
		return
	}
	p.once.Do(func() { close(p.closing) })
	select {
	case <-p.done:
	case <-time.After(closeLimit):
	}
}

func (p *Player) nudge() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// drive runs the device whenever there is something to play, until Close or a failure.
func (p *Player) drive(dev device) error {
	var check <-chan time.Time // nil while the device is suspended, so that silence costs nothing
	for {
		err := dev.Err()
		switch busy := p.desk.busy(); {
		case err != nil:
		case busy && check == nil:
			check, err = time.Tick(checkEvery), dev.Resume()
		case !busy && check != nil:
			check, err = nil, dev.Suspend()
		}
		if err != nil {
			return err
		}
		select {
		case <-check:
		case <-p.wake:
		case <-p.closing:
			if check != nil {
				p.desk.setVolume(0, 0)
				time.Sleep(fadeOut)
				_ = dev.Suspend() // a failure no longer matters
			}
			return nil
		}
	}
}

// deviceError is one sentence for the user. The driver's report, which can run to pages, is its cause.
type deviceError struct{ cause error }

func (*deviceError) Error() string {
	return "no sound device is available: connect one and start the game again to hear it"
}

func (e *deviceError) Unwrap() error { return e.cause }
