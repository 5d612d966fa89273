package anim

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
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

// splinter is one flying shard.
type splinter struct {
	from, velocity, axis geom.Vec
	size, spin           float32
	color                draw.Color
}

// scatter flings shards, which tumble, bounce once on the board and dwindle away.
func (b *Board) scatter(splinters []splinter, edge draw.Color, gravity, start, length float32) {
	b.Script.Visual(start, length, func(done float32) {
		t := done * length
		for _, p := range splinters {
			at := p.from.Add(p.velocity.Mul(t * (1 - .35*done)))
			size := p.size*(1-ease.Smooth(ease.Span(done, .6, 1))) + .001
			at[1] = p.from[1] + p.velocity[1]*t - gravity*t*t/2
			if at[1] < 0 {
				at[1] = .14 * ease.Arc(min(-at[1]/1.5, 1))
			}
			model := mgl32.Translate3D(at[0], at[1]+size/2, at[2]).Mul4(mgl32.HomogRotate3D(p.spin*(1+t), p.axis)).Mul4(mgl32.Scale3D(size, size, size))
			b.AddInstance(draw.Instance{Mesh: models.Shard(), Model: model, Color: p.color, Edge: edge, Moving: true})
		}
	})
}

// chance gives the same numbers for the same place, so that a scene looks the same every time.
type chance struct{ *rand.Rand }

func chanceAt(at geom.Vec) chance {
	return chance{rand.New(rand.NewPCG(uint64(math.Float32bits(at[0])), uint64(math.Float32bits(at[2]))))}
}

func (c chance) between(low, high float32) float32 { return ease.Mix(low, high, c.Float32()) }

func (c chance) heading() geom.Vec {
	sin, cos := geom.SinCos(c.between(0, 2*math.Pi))
	return geom.Vec{cos, 0, sin}
}

func (c chance) splinter(from, velocity geom.Vec, size float32, color draw.Color) splinter {
	return splinter{from, velocity, c.heading().Add(geom.Up.Mul(c.between(-1, 1))).Normalize(), size * c.between(.6, 1.3), c.between(6, 16), color}
}

// Shatter breaks a piece into shards, thrown along the blow.
func (b *Board) Shatter(victim Pose, blow geom.Vec, start, length float32) {
	c := chanceAt(victim.At)
	shape := b.Shape(victim.Piece.Kind)
	t := b.Theme
	splinters := make([]splinter, 34)
	for i := range splinters {
		out := c.heading()
		height := c.between(0, 1)
		from := victim.At.Add(out.Mul(shape.Radius * (1 - .7*height) * .7)).Add(geom.Up.Mul(shape.Height * height * .85))
		velocity := out.Mul(c.between(.5, 2)).Add(blow.Mul(c.between(.4, 2))).Add(geom.Up.Mul(c.between(.6, 3)))
		splinters[i] = c.splinter(from, velocity, .15, t.Pieces[victim.Piece.Color])
	}
	b.scatter(splinters, t.Edges[victim.Piece.Color], 13, start, length)
}

// Burst throws shards of some colours out of a place.
func (b *Board) Burst(at geom.Vec, count int, height, start, length float32, colors ...draw.Color) {
	c := chanceAt(at)
	splinters := make([]splinter, count)
	for i := range splinters {
		out := c.heading()
		from := at.Add(out.Mul(.25)).Add(geom.Up.Mul(c.between(0, height)))
		splinters[i] = c.splinter(from, out.Mul(c.between(.6, 2.2)).Add(geom.Up.Mul(c.between(1.5, 3.6))), .16, colors[i%len(colors)])
	}
	b.scatter(splinters, draw.Color{}, 13, start, length)
}
