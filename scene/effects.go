package scene

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
)

const rippleTime = .22

// ripple spreads a ring over the board.
func (s *Scene) ripple(at vec, start float32, color draw.Color) {
	s.script.effect(start, rippleTime, func(w *draw.World, done float32) {
		w.Marks = append(w.Marks, hollow(disc(level(at), .3+.6*ease.Out(done), 0, color.Fade(1-done)), .1, .05))
	})
}

// spot is a soft light that faces the camera.
func (s *Scene) spot(at vec, radius float32, color draw.Color) draw.Mark {
	return draw.Mark{Center: at, U: s.lens.right().Mul(radius), V: s.lens.upward().Mul(radius), Radius: radius, Soft: radius * 1.4, Color: color}
}

// flash marks the point where a blow lands.
func (s *Scene) flash(at vec, start, radius float32) {
	s.script.effect(start, .16, func(w *draw.World, done float32) {
		core, ring := s.spot(at, radius*(1-.6*done), white.Fade(1-done)), s.spot(at, radius*(1+2*ease.Out(done)), s.look.Theme.Highlight.Fade(1-done))
		core.OnTop, ring.OnTop = 1, 1
		w.Marks = append(w.Marks, core, hollow(ring, .035, .02))
	})
}

// pulse is the streak of a check.
func (s *Scene) pulse(from, to vec, start, length float32) {
	s.streak(from, to, start, length, s.look.Theme.Check)
}

// streak sends a comet along the board.
func (s *Scene) streak(from, to vec, start, length float32, color draw.Color) {
	const beads = 9
	s.script.effect(start, length, func(w *draw.World, done float32) {
		for i := range beads {
			tail := float32(i) / beads
			at := between(from, to, max(0, done-tail*.35)).Add(up.Mul(.3))
			w.Marks = append(w.Marks, s.spot(at, .17*(1-.6*tail), color.Fade(1-tail)))
		}
	})
}

// sparkle winds motes of light up around a place.
func (s *Scene) sparkle(at vec, start, length float32, color draw.Color) {
	const motes = 14
	s.script.effect(start, length, func(w *draw.World, done float32) {
		for i := range motes {
			share := float32(i) / motes
			sin, cos := sincos(2 * math.Pi * (3*share + .8*done))
			p := at.Add(vec{.48 * cos, (.5*share + 1.2*done) * (.5 + share), .48 * sin})
			w.Marks = append(w.Marks, s.spot(p, .07*sqrt(ease.Arc(done))+.001, color.Mix(white, .3)))
		}
	})
}

// splinter is one flying shard.
type splinter struct {
	from, velocity, axis vec
	size, spin           float32
	color                draw.Color
}

// scatter flings shards, which tumble, bounce once on the board and dwindle away.
func (s *Scene) scatter(splinters []splinter, edge draw.Color, gravity, start, length float32) {
	s.script.effect(start, length, func(w *draw.World, done float32) {
		t := done * length
		for _, p := range splinters {
			at, size := p.from.Add(p.velocity.Mul(t*(1-.35*done))), p.size*(1-ease.Smooth(ease.Span(done, .6, 1)))+.001
			if at[1] = p.from[1] + p.velocity[1]*t - gravity*t*t/2; at[1] < 0 {
				at[1] = .14 * ease.Arc(min(-at[1]/1.5, 1))
			}
			model := mgl32.Translate3D(at[0], at[1]+size/2, at[2]).Mul4(mgl32.HomogRotate3D(p.spin*(1+t), p.axis)).Mul4(mgl32.Scale3D(size, size, size))
			w.Instances = append(w.Instances, draw.Instance{Mesh: models.Shard(), Model: model, Color: p.color, Edge: edge, Moving: true})
		}
	})
}

// chance gives the same numbers for the same place, so that a scene looks the same every time.
type chance struct{ *rand.Rand }

func chanceAt(at vec) chance {
	return chance{rand.New(rand.NewPCG(uint64(math.Float32bits(at[0])), uint64(math.Float32bits(at[2]))))}
}

func (c chance) between(low, high float32) float32 { return ease.Mix(low, high, c.Float32()) }

func (c chance) heading() vec {
	sin, cos := sincos(c.between(0, 2*math.Pi))
	return vec{cos, 0, sin}
}

func (c chance) splinter(from, velocity vec, size float32, color draw.Color) splinter {
	return splinter{from, velocity, c.heading().Add(up.Mul(c.between(-1, 1))).Normalize(), size * c.between(.6, 1.3), c.between(6, 16), color}
}

// shatter breaks a piece into shards, thrown along the blow.
func (s *Scene) shatter(victim pose, blow vec, start, length float32) {
	c, shape, t := chanceAt(victim.at), s.shape(victim.piece.Kind), &s.look.Theme
	splinters := make([]splinter, 34)
	for i := range splinters {
		out, height := c.heading(), c.between(0, 1)
		from := victim.at.Add(out.Mul(shape.radius * (1 - .7*height) * .7)).Add(up.Mul(shape.height * height * .85))
		velocity := out.Mul(c.between(.5, 2)).Add(blow.Mul(c.between(.4, 2))).Add(up.Mul(c.between(.6, 3)))
		splinters[i] = c.splinter(from, velocity, .15, t.Pieces[victim.piece.Color])
	}
	s.scatter(splinters, t.Edges[victim.piece.Color], 13, start, length)
}
