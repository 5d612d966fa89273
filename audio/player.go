// Package audio plays the game's music and sound effects, all of which it synthesises as it goes.
package audio

import (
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
	desk    *desk
	wake    chan struct{} // there may be something new to play
	closing chan struct{}
	done    chan struct{} // the device has been let go
	once    sync.Once
}

// Open returns at once with a Player whose volumes are both 0. The seed fixes
// its music. A program opens only one.
//
// If there is no sound device, or it goes away, failed is called once, from
// another goroutine, and the Player does nothing from then on. It may be nil.
func Open(seed uint64, failed func(error)) *Player {
	return open(seed, failed, openOutlets)
}

func open(seed uint64, failed func(error), connect func() ([]*outlet, error)) *Player {
	p := &Player{desk: newDesk(), wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{})}
	go func() {
		defer crash.Guard()
		outlets, err := connect()
		for _, o := range outlets {
			o.mixer = newMixer(seed, p.desk, o.route)
		}
		if err == nil {
			err = p.drive(outlets)
			p.stop(outlets)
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

// SetMood tells the music how the game stands. It is cheap enough to call every frame.
func (p *Player) SetMood(m Mood) {
	if p != nil && p.desk.setMood(m) {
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

// drive keeps the outlets in step with the desk, until Close or a failure.
func (p *Player) drive(outlets []*outlet) error {
	for {
		var check <-chan time.Time // nil while every outlet is suspended, so that silence costs nothing
		for _, o := range outlets {
			if err := o.follow(p.desk.busy(o.route)); err != nil {
				return err
			}
			if o.running {
				check = time.After(checkEvery)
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
func (p *Player) stop(outlets []*outlet) {
	p.desk.setVolume(0, 0)
	start := time.Now()
	for _, o := range outlets {
		if o.running {
			time.Sleep(o.fadeTime() - time.Since(start))
			_ = o.follow(false) // a failure no longer matters
		}
	}
}

// deviceError is one sentence for the user. The driver's report, which can run to pages, is its cause.
type deviceError struct{ cause error }

func (*deviceError) Error() string {
	return "no sound device is available: connect one and start the game again to hear it"
}

func (e *deviceError) Unwrap() error { return e.cause }
