// Package audio plays the game's music and sound effects, all of which it synthesises as it goes.
package audio

import (
	"errors"
	"log"
	"sync"
	"time"

	"grandmastergrid/internal/platform/crash"
)

const (
	checkEvery = 250 * time.Millisecond // how often a playing device is asked how it is
	closeLimit = 500 * time.Millisecond // the longest that a stuck device can hold up Close
)

// A Player sends sound to the default device. Its methods may be called from
// any goroutine. A nil Player is valid and silent.
type Player struct {
	requests *requests
	wake     chan struct{} // there may be something new to play
	closing  chan struct{}
	done     chan struct{} // the device has been let go
	once     sync.Once
}

// Open returns at once with a Player whose volumes are both 0. The seed fixes
// its music. A program opens only one.
//
// If there is no sound device, or it goes away, failed is called once, from
// another goroutine. It may be nil. The Player does nothing from then on, except
// on Windows, where sound returns with a device that was unplugged.
func Open(seed uint64, failed func(error)) *Player {
	return open(seed, failed, openOutputs)
}

func open(seed uint64, failed func(error), connect func() ([]*output, error)) *Player {
	p := &Player{requests: newRequests(), wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{})}
	go func() {
		defer crash.Guard()
		report := func(err error) {
			if failed != nil {
				failed(err)
			}
			failed = nil
		}
		outputs, err := connect()
		for _, o := range outputs {
			o.mixer = newMixer(seed, p.requests, o.route)
		}
		if err == nil {
			err = p.drive(outputs, report)
			stopErr := p.stop(outputs)
			if err == nil && stopErr != nil { // a device that has failed cannot be released either
				log.Printf("the sound device could not be released: %v", stopErr)
			}
		}
		close(p.done)
		if err != nil {
			report(&deviceError{err})
		}
	}()
	return p
}

// Play starts an effect. It never blocks; in a flood of effects the excess is dropped.
func (p *Player) Play(e Effect) {
	if p != nil {
		p.requests.post(e)
		p.wakeUp()
	}
}

// SetVolume slides the two volumes, each from 0 to 1, to new settings. At 0.7
// and 0.8 the music lies about 12 dB under the effects.
func (p *Player) SetVolume(music, effects float64) {
	if p != nil {
		p.requests.setVolume(music, effects)
		p.wakeUp()
	}
}

// SetMood tells the music how the game stands. It is cheap enough to call every frame.
func (p *Player) SetMood(m Mood) {
	if p != nil && p.requests.setMood(m) {
		p.wakeUp()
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

func (p *Player) wakeUp() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// drive keeps the outputs in step with the requests, until Close or a failure.
func (p *Player) drive(outputs []*output, report func(error)) error {
	for {
		var check <-chan time.Time // nil while every output is suspended, so that silence costs nothing
		for _, o := range outputs {
			if err := o.follow(p.requests.busy(o.route)); err != nil {
				return err
			}
			if !o.running {
				continue
			}
			check = time.After(checkEvery)
			if o.device.Unplugged() {
				report(errUnplugged)
			}
		}
		select {
		case <-check:
		case <-p.wake:
		case <-p.closing:
			return nil
		}
	}
}

// stop fades out whatever is playing, since a sound cut short ends in a click.
func (p *Player) stop(outputs []*output) (err error) {
	p.requests.setVolume(0, 0)
	start := time.Now()
	for _, o := range outputs {
		if o.running {
			time.Sleep(o.fadeTime() - time.Since(start))
			err = errors.Join(err, o.follow(false))
		}
	}
	return err
}

var errUnplugged = errors.New("the sound device has gone: connect one to hear the game again")

// deviceError is one sentence for the user. The driver's report, which can run to pages, is its cause.
type deviceError struct{ cause error }

func (*deviceError) Error() string {
	return "no sound device is available: connect one and start the game again to hear it"
}

func (e *deviceError) Unwrap() error { return e.cause }
