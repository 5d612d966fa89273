package places

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
)

// mostProps is how many props a place may have. One group of vertices is left for the ground.
const mostProps = len(Faded{}) - 1

// Faded says how far each of a place's props has faded, from 0 to 1.
type Faded = draw.Faded

// fadedFrom returns how far the props must have faded for none to hide a square from an eye.
func (p *Place) fadedFrom(eye vec) (faded Faded) {
	for i, each := range p.props {
		faded[i] = 1 - each.opacity(eye)
	}
	return faded
}

// Fader keeps a place's props from blinking as the camera sweeps past them. It starts to fade a prop
// before that is needed, and eases it back. The zero Fader has no place, and never moves.
type Fader struct {
	place        *Place
	eye, lastEye vec // the second is as it was at the last Advance
	needed       Faded
	eased        Faded
}

// Look says which place is seen, if any, and from where.
func (f *Fader) Look(p *Place, eye vec) {
	switch {
	case p == nil:
		*f = Fader{}
	case p != f.place:
		*f = Fader{place: p, eye: eye, needed: p.fadedFrom(eye)}
		f.Finish()
	case eye != f.eye:
		f.eye = eye
		f.needed = p.fadedFrom(eye)
	}
}

// Advance eases on by some seconds.
func (f *Fader) Advance(dt float32) {
	// A fade is short enough to be over when a swing to the other player is.
	const fadeTime, shortestFrame = 0.14, 0.004
	if dt <= 0 {
		return
	}
	var soon Faded
	if f.eye != f.lastEye {
		// Only turning is followed on, since a zoom or a new window size is over at once.
		turned := f.eye.Sub(f.lastEye.Mul(f.eye.Len() / f.lastEye.Len()))
		soon = f.place.fadedFrom(f.eye.Add(turned.Mul(fadeTime / max(dt, shortestFrame))))
	}
	f.lastEye = f.eye
	for i, eased := range f.Faded() {
		f.eased[i] = ease.Toward(eased, max(f.needed[i], soon[i]), dt/fadeTime)
	}
}

// Finish ends the easing at once.
func (f *Fader) Finish() {
	f.eased = f.needed
	f.lastEye = f.eye
}

// Moving reports whether a prop has yet to come back.
func (f *Fader) Moving() bool { return f.Faded() != f.needed }

// Faded is never less than is needed, however the camera has moved.
func (f *Fader) Faded() (faded Faded) {
	for i := range faded {
		faded[i] = max(f.eased[i], f.needed[i])
	}
	return faded
}
