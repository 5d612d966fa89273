package anim

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

const rippleTime = .22

// Ripple spreads a ring over the board.
func (b *Board) Ripple(at geom.Vec, start float32, color draw.Color) {
	b.Script.Visual(start, rippleTime, func(done float32) {
		b.AddMark(mark.Hollow(mark.Disc(geom.Level(at), .3+.6*ease.Out(done), 0, color.Fade(1-done)), .1, .05))
	})
}

// Flash marks the point where a blow lands.
func (b *Board) Flash(at geom.Vec, start, radius float32) {
	b.Script.Visual(start, .16, func(done float32) {
		core := b.Spot(at, radius*(1-.6*done), mark.White.Fade(1-done))
		ring := b.Spot(at, radius*(1+2*ease.Out(done)), b.Theme.Highlight.Fade(1-done))
		core.OnTop = 1
		ring.OnTop = 1
		b.AddMark(core, mark.Hollow(ring, .035, .02))
	})
}

// Streak sends a comet along the board.
func (b *Board) Streak(from, to geom.Vec, start, length float32, color draw.Color) {
	const beads = 9
	b.Script.Visual(start, length, func(done float32) {
		for i := range beads {
			tail := float32(i) / beads
			at := geom.Between(from, to, max(0, done-tail*.35)).Add(geom.Up.Mul(.3))
			b.AddMark(b.Spot(at, .17*(1-.6*tail), color.Fade(1-tail)))
		}
	})
}

// Sparkle winds motes of light up around a place.
func (b *Board) Sparkle(at geom.Vec, start, length float32, color draw.Color) {
	const motes = 14
	b.Script.Visual(start, length, func(done float32) {
		for i := range motes {
			share := float32(i) / motes
			sin, cos := geom.SinCos(2 * math.Pi * (3*share + .8*done))
			p := at.Add(geom.Vec{.48 * cos, (.5*share + 1.2*done) * (.5 + share), .48 * sin})
			b.AddMark(b.Spot(p, .07*geom.Sqrt(ease.Arc(done))+.001, color.Mix(mark.White, .3)))
		}
	})
}

// Impact is the star of short strokes where a blow lands.
func (b *Board) Impact(at geom.Vec, start, radius float32, color draw.Color) {
	const rays = 8
	b.Script.Visual(start, .2, func(done float32) {
		lens := &b.Camera.Lens
		for i := range rays {
			sin, cos := geom.SinCos(2*math.Pi*float32(i)/rays + .3)
			reach := radius * (1 + .45*float32(i%2))
			inner := reach * ease.Mix(.4, 1.35, done*done)
			outer := reach * ease.Mix(.9, 1.4, ease.Out(done))
			ray := b.Stroke(lens.Beside(at, inner*cos, inner*sin), lens.Beside(at, outer*cos, outer*sin), .08*radius*(1-done*done), color)
			ray.OnTop = 1
			b.AddMark(ray)
		}
		core := b.Spot(at, .3*radius, mark.White.Fade(1-ease.Out(done)))
		core.OnTop = 1
		b.AddMark(core)
	})
}

// splinter is one flying shard.
type splinter struct {
	from, velocity, axis geom.Vec
	size, spin           float32
	color                draw.Color
}

// Burst throws shards of some colours out of a place. They tumble, bounce once on the board and fade.
func (b *Board) Burst(at geom.Vec, count int, height, start, length float32, colors ...draw.Color) {
	const gravity = 13
	random := RandomAt(at)
	splinters := make([]splinter, count)
	for i := range splinters {
		out := random.Heading()
		splinters[i] = splinter{
			from:     at.Add(out.Mul(.25)).Add(geom.Up.Mul(random.Between(0, height))),
			velocity: out.Mul(random.Between(.6, 2.2)).Add(geom.Up.Mul(random.Between(1.5, 3.6))),
			axis:     random.Axis(),
			size:     random.Between(.1, .2),
			spin:     random.Between(6, 16),
			color:    colors[i%len(colors)],
		}
	}
	b.Script.Visual(start, length, func(done float32) {
		t := done * length
		for _, s := range splinters {
			at := s.from.Add(s.velocity.Mul(t * (1 - .35*done)))
			at[1] = s.from[1] + s.velocity[1]*t - gravity*t*t/2
			if at[1] < 0 {
				at[1] = .14 * ease.Arc(min(-at[1]/1.5, 1))
			}
			at[1] += s.size / 2
			model := mgl32.Translate3D(at.Elem()).Mul4(mgl32.HomogRotate3D(s.spin*(1+t), s.axis)).Mul4(mgl32.Scale3D(s.size, s.size, s.size))
			b.AddInstance(draw.Instance{Mesh: models.Shard(), Model: model, Color: s.color.Fade(1 - ease.Span(done, .7, 1)), Moving: true})
		}
	})
}

// Flourish honours the piece on a square, once the move being shown is over.
func (b *Board) Flourish(sq rules.Square, color draw.Color) {
	start := b.Script.Length
	for i := range 3 {
		b.Ripple(geom.Center(sq), start+.12*float32(i), color)
	}
	b.Sparkle(geom.Center(sq), start, .8, color)
	b.Script.Sound(start, cue.Promote, b.Resting(sq))
}
