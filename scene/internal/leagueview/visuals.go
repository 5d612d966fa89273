package leagueview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// tossCoin spins a coin up from a piece that has earned it.
func (v *View) tossCoin(at geom.Vec, start float32) {
	v.Script.Visual(start, .34, func(done float32) {
		coin := v.badge(draw.Coin, v.Camera.Lens.Beside(at.Add(geom.Up.Mul(.9)), .25, .2+.45*ease.Out(done)), .16*ease.Back(min(3*done, 1)), theme.Gold.Fade(1-ease.Span(done, .7, 1)))
		coin.OnTop = 1
		v.AddBadge(coin)
	})
}

// bolt is lightning that reaches a point at a moment, and lingers.
func (v *View) bolt(from, to geom.Vec, contact float32, color draw.Color) {
	const (
		kinks  = 6
		lead   = .05
		length = .24
	)
	v.Flash(to, contact, .24)
	v.Script.Visual(contact-lead, length, func(done float32) {
		toEye := v.Camera.Lens.Backward()
		reach := min(done*length/lead, 1)
		width := 1 - ease.Span(done, .5, 1) + .01
		across := to.Sub(from).Cross(toEye).Add(v.Camera.Lens.Right().Mul(1e-3)).Normalize()
		kink := func(i float32) geom.Vec {
			share := i / kinks
			return geom.Between(from, to, share*reach).Add(across.Mul(.16 * ease.Arc(share) * geom.Wave(i*.41+geom.Floor(done*4)*.3)))
		}
		for _, stroke := range [...]draw.Mark{{Radius: .075 * width, Color: color}, {Radius: .03 * width, Color: mark.White}} {
			for i := float32(0); i < kinks; i++ {
				a := kink(i)
				b := kink(i + 1).Add(across.Mul(1e-3))
				along := b.Sub(a).Normalize()
				stroke.Center = geom.Between(a, b, .5)
				stroke.OnTop = 1
				stroke.U = along.Mul(b.Sub(a).Len()/2 + stroke.Radius)
				stroke.V = toEye.Cross(along).Normalize().Mul(stroke.Radius)
				v.AddMark(stroke)
			}
		}
	})
}

// whiteFlag is raised beside a piece that is given up.
func (v *View) whiteFlag(at geom.Vec, length float32) {
	v.Script.Visual(0, length, func(done float32) {
		raised := ease.Out(min(2*done, 1))
		color := mark.White.Fade(1 - ease.Span(done, .8, 1))
		top := v.Camera.Lens.Beside(at.Add(geom.Up.Mul(.4)), .3, .3+.5*raised)
		pole := v.bar(v.Camera.Lens.Beside(top, 0, -.35), draw.Point{.014, .38}, color)
		cloth := v.bar(v.Camera.Lens.Beside(top, .22*raised, -.12), draw.Point{.21*raised + .001, .14}, color)
		cloth.U = cloth.U.Add(v.Camera.Lens.Upward().Mul(.04 * raised * geom.Wave(2*done)))
		cloth.Radius = 0
		for _, m := range [...]draw.Mark{pole, cloth} {
			m.Border = .02
			m.Soft = .06
			m.OnTop = 1
			v.AddBadge(m)
		}
	})
}
