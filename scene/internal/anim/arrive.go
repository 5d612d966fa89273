package anim

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

// Arrive sets the pieces down in a wave from the middle, while the camera settles.
func (b *Board) Arrive() {
	const (
		drop   = .24
		length = .8
	)
	b.Script.Shot = camera.Shot{End: length, Strength: 1, Offset: camera.View{Yaw: -9, Pitch: -5 * (1 - b.Camera.Flat()), Zoom: 1.09}}
	b.Script.Length = length
	b.Script.patient = true
	b.Script.Sound(.1, cue.Arrive, Pose{Piece: rules.Piece{Kind: rules.Pawn}})
	b.Each(func(sq rules.Square, rest Pose) {
		start := .085*(geom.Abs(rest.At[0])-.5) + .11*geom.Sqrt(3.5-geom.Abs(rest.At[2]))
		b.Script.Cast(sq, start+drop+SettleTime, func(t float32) Pose {
			p := rest
			done := ease.Span(t, start, start+drop)
			p.At[1] = .9 * (1 - done*done)
			p.Size = ease.Out(min(2*done, 1))
			p.Squash = .12 * Settle(t, start+drop)
			return p
		})
	})
}
