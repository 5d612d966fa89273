package leagueview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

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
		for _, layer := range [...]draw.Mark{{Radius: .075 * width, Color: color}, {Radius: .03 * width, Color: mark.White}} {
			for i := range kinks {
				stroke := v.Stroke(kink(float32(i)), kink(float32(i+1)), layer.Radius, layer.Color)
				stroke.OnTop = 1
				v.AddMark(stroke)
			}
		}
	})
}
