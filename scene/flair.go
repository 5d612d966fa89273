package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
)

// toss spins a coin up from a piece that has earned it.
func (s *Scene) toss(at vec, start float32) {
	s.script.effect(start, .34, func(w *draw.World, done float32) {
		coin := s.badge(draw.Coin, s.beside(at.Add(up.Mul(.9)), .25, .2+.45*ease.Out(done)), .16*ease.Back(min(3*done, 1)), theme.Gold.Fade(1-ease.Span(done, .7, 1)))
		coin.OnTop = 1
		w.Badges = append(w.Badges, coin)
	})
}

// bolt is lightning that reaches a point at a moment, and lingers.
func (s *Scene) bolt(from, to vec, contact float32, color draw.Color) {
	const kinks, lead, length = 6, .05, .24
	s.flash(to, contact, .24)
	s.script.effect(contact-lead, length, func(w *draw.World, done float32) {
		toEye, reach, width := s.lens.rotation.Row(2), min(done*length/lead, 1), 1-ease.Span(done, .5, 1)+.01
		across := to.Sub(from).Cross(toEye).Add(s.lens.right().Mul(1e-3)).Normalize()
		kink := func(i float32) vec {
			share := i / kinks
			return between(from, to, share*reach).Add(across.Mul(.16 * ease.Arc(share) * wave(i*.41+floor(done*4)*.3)))
		}
		for _, stroke := range [...]draw.Mark{{Radius: .075 * width, Color: color}, {Radius: .03 * width, Color: white}} {
			for i := float32(0); i < kinks; i++ {
				a, b := kink(i), kink(i+1).Add(across.Mul(1e-3))
				along := b.Sub(a).Normalize()
				stroke.Center, stroke.OnTop = between(a, b, .5), 1
				stroke.U, stroke.V = along.Mul(b.Sub(a).Len()/2+stroke.Radius), toEye.Cross(along).Normalize().Mul(stroke.Radius)
				w.Marks = append(w.Marks, stroke)
			}
		}
	})
}

// whiteFlag is raised beside a piece that is given up.
func (s *Scene) whiteFlag(at vec, length float32) {
	s.script.effect(0, length, func(w *draw.World, done float32) {
		raised, color := ease.Out(min(2*done, 1)), white.Fade(1-ease.Span(done, .8, 1))
		top := s.beside(at.Add(up.Mul(.4)), .3, .3+.5*raised)
		pole := s.bar(s.beside(top, 0, -.35), draw.Point{.014, .38}, color)
		cloth := s.bar(s.beside(top, .22*raised, -.12), draw.Point{.21*raised + .001, .14}, color)
		cloth.U, cloth.Radius = cloth.U.Add(s.lens.upward().Mul(.04*raised*wave(2*done))), 0
		for _, m := range [...]draw.Mark{pole, cloth} {
			m.Border, m.Soft, m.OnTop = .02, .06, 1
			w.Badges = append(w.Badges, m)
		}
	})
}

// burst throws shards of some colours out of a place.
func (s *Scene) burst(at vec, count int, height, start, length float32, colors ...draw.Color) {
	c, splinters := chanceAt(at), make([]splinter, count)
	for i := range splinters {
		out := c.heading()
		from := at.Add(out.Mul(.25)).Add(up.Mul(c.between(0, height)))
		splinters[i] = c.splinter(from, out.Mul(c.between(.6, 2.2)).Add(up.Mul(c.between(1.5, 3.6))), .16, colors[i%len(colors)])
	}
	s.scatter(splinters, draw.Color{}, 13, start, length)
}
