package places

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// emitter draws the small things that move in a place, at one moment.
type emitter struct {
	world *draw.World
	Moment
}

// particle is one of a stream of things that are born, drift and fade, over and over.
type particle struct {
	age  float32 // from 0 to 1
	seed int     // another for each life
}

// particle returns number index of a stream whose members live for that many seconds.
func (e emitter) particle(index int, life float32) particle {
	lives, age := math.Modf(float64(e.Time/life + lowpoly.Random(index, 0)))
	return particle{float32(age), index + 1000*int(lives)}
}

// burst returns number index of the things that answer a checkmate. They set off one after another.
func (e emitter) burst(index int) particle {
	start := 0.4 * lowpoly.Random(index, 0)
	return particle{ease.Span(e.Answer, start, start+0.6), index}
}

// between returns a number that stays the same throughout the particle's life. Each channel gives another.
func (p particle) between(channel int, low, high float32) float32 {
	return ease.Mix(low, high, lowpoly.Random(p.seed, channel+1))
}

// scatter returns an offset of up to reach along each axis, which stays the same throughout its life.
func (p particle) scatter(reach vec) vec {
	for axis := range reach {
		reach[axis] *= p.between(10+axis, -1, 1)
	}
	return reach
}

// opacity fades the particle in at birth and out at death.
func (p particle) opacity() float32 { return min(p.age*8, 1, (1-p.age)*4) }

// flare rises quickly and sinks slowly in answer to a checkmate.
func (e emitter) flare() float32 {
	return ease.Smooth(ease.Span(e.Answer, 0, 0.15)) * (1 - ease.Smooth(ease.Span(e.Answer, 0.45, 1)))
}

// flicker wavers between 0 and 1 like a flame. Each index wavers differently.
func (e emitter) flicker(index int) float32 {
	t := e.Time + 7*float32(index)
	return 0.5 + 0.25*geom.Wave(t*1.3) + 0.15*geom.Wave(t*2.9) + 0.1*geom.Wave(t*5.3)
}

// speck is a disc that faces the camera.
func (e emitter) speck(at vec, radius float32, color draw.Color) draw.Mark {
	return draw.Mark{Center: at, U: e.Right.Mul(radius), V: e.Up.Mul(radius), Radius: radius, Color: color}
}

// leaf is a rounded lozenge that tumbles through that many turns.
func (e emitter) leaf(at vec, length, turns float32, color draw.Color) draw.Mark {
	sin, cos := lowpoly.Sincos(360 * turns)
	width := length * (0.5 + 0.2*geom.Wave(turns*1.7))
	along := e.Right.Mul(cos).Add(e.Up.Mul(sin)).Mul(0.7 * length)
	across := e.Up.Mul(cos).Sub(e.Right.Mul(sin)).Mul(0.7 * width)
	return draw.Mark{Center: at, U: across.Add(along), V: across.Sub(along), Radius: 0.3 * length, Color: color}
}

// light is a soft spot that adds its colour to what is behind it.
func (e emitter) light(at vec, radius float32, color draw.Color) draw.Mark {
	m := e.speck(at, radius/2, color)
	m.Soft = radius
	m.Additive = 1
	return m
}

// add draws a mark, unless it cannot be seen.
func (e emitter) add(m draw.Mark) {
	m.Color = m.Color.Fade(e.unveiled(m.Center))
	if m.Color.A > 0 {
		e.world.Marks = append(e.world.Marks, m)
	}
}

// drift draws a mark of the ambient motion, which fades rather than come between the eye and a square.
func (e emitter) drift(m draw.Mark) {
	m.Color = m.Color.Fade(e.clearance(m.Center, m.U.Len()))
	e.add(m)
}

// halo adds a glow round a light, at full quality only.
func (e emitter) halo(at vec, radius float32, color draw.Color) {
	color = color.Fade(e.clearance(at, 0) * e.unveiled(at))
	if color.A > 0 {
		e.world.Glows = append(e.world.Glows, e.light(at, radius, color))
	}
}

// clearance is 0 for a thing of that radius that is in front of the squares, and 1 for one well aside.
func (e emitter) clearance(at vec, radius float32) float32 {
	if at.Y() <= 0 {
		return 1
	}
	return ease.Span(sightDistance(e.Eye, at)-radius, 4.1, 4.5)
}

// unveiled is the share of a thing that the world's veil leaves to be seen.
func (e emitter) unveiled(at vec) float32 {
	veil := e.world.Veil
	if veil.Most == 0 {
		return 1
	}
	across := mgl32.TransformCoordinate(at, e.world.ViewProjection).X()
	return 1 - veil.Most*ease.Smooth(ease.Span(across, veil.From, veil.To))
}

// sky returns a point far behind the island, which is seen that far to the right of and above the board's
// centre, and how much a thing there must be enlarged to look as large as it would on the board.
func (e emitter) sky(right, up float32) (at vec, scale float32) {
	const behind = 45
	through := e.Right.Mul(right).Add(e.Up.Mul(up))
	scale = 1 + behind/e.Eye.Len()
	return e.Eye.Add(through.Sub(e.Eye).Mul(scale)), scale
}

func fraction(v float32) float32 { return v - float32(math.Floor(float64(v))) }
