package anim

import "grandmastergrid/scene/internal/geom"

// Collapse is the way in which the fragments of a broken piece come apart.
type Collapse uint8

// The kinds of Collapse.
const (
	Whole      Collapse = iota // the piece does not break
	Undermined                 // its middle shoots out, and the top hangs for a moment before it drops
	Bowled                     // they are carried away along the blow
	Splashed                   // they are pressed out into a ring
	Spiralled                  // they wind up into the air
	Sliced                     // the courses slide apart, stand, and only then fall
	Halved                     // it opens down the middle
	Fountain                   // they are thrown straight up
)

// plan sets the way that a fragment takes from its place in the piece.
func (c Collapse) plan(f *fragment, blow geom.Vec, random Random) {
	heap := f.out.Mul((.3 + .2*f.share) * random.Between(.7, 1.2))
	f.spin = f.share * random.Between(1.5, 3.5)
	switch c {
	case Undermined:
		f.landing = heap
		f.delay = .17
		if f.share > .35 && f.share < .6 {
			f.shift = blow.Mul(.55)
			f.landing = heap.Mul(.6).Add(blow.Mul(.95))
			f.delay = .04
		}
	case Bowled:
		f.landing = heap.Add(blow.Mul(.25 + f.share*random.Between(.5, 1.2)))
		f.hop = f.share * random.Between(.2, .7)
		f.spin = random.Between(3, 8)
	case Splashed:
		f.shift = f.out.Mul(.12).Sub(geom.Up.Mul(.45 * f.home[1]))
		f.landing = f.out.Mul(random.Between(.6, .85))
		f.hop = random.Between(.1, .45)
		f.spin = random.Between(3, 8)
	case Spiralled:
		f.landing = f.out.Mul(.16 + .36*f.share).Add(geom.Up.Mul(.2 + 1.3*f.share + random.Between(0, .25)))
		f.swirl = 6
	case Sliced:
		f.shift = blow.Mul(.3*float32(f.course%2) - .06)
		f.landing = heap.Add(f.shift)
		f.delay = .18
	case Halved:
		half := blow.Mul(2*geom.OneIf(f.out.Dot(blow) > 0) - 1)
		f.shift = half.Mul(.04 + .26*f.share).Add(blow.Mul(.1 * f.share))
		f.landing = heap.Mul(.5).Add(f.shift.Mul(1.7))
		f.delay = .16
	case Fountain:
		f.landing = heap.Add(blow.Mul(.2))
		f.hop = random.Between(.3, 1.05)
		f.spin = random.Between(3, 8)
	}
}
