package anim

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// promote lifts the pawn, spinning, into a light in which it becomes its new self, and drops that onto
// the square. In a cinematic action it takes its time, and the camera leans in.
func (a *Action) promote(e variant.Effect) {
	start := a.Next
	length := .42 * a.pace
	height := float32(.35)
	if a.Cinematic && a.Script.Shot.Strength == 0 {
		length = 1.15
		height = .7
		a.leanIn(geom.Center(e.At).Add(geom.Up.Mul(.8)), start+length+.25)
	}
	change := start + .45*length
	landing := start + .85*length
	crowned := Standing(e.Piece, e.At)
	pawnHeight := a.Shape(rules.Pawn).Height
	stretch := a.Shape(e.Piece.Kind).Height / pawnHeight
	between := geom.Sqrt(stretch) // At the change both are this many pawns tall, so that the outline does not jump.

	a.Direct(e.At, start, change-start, func(p *Pose, done float32) {
		rise := ease.Smooth(ease.Span(done, .2, 1))
		p.At[1] += height * rise
		p.Squash = .25*ease.Arc(ease.Span(done, 0, .35)) + (1-between)*rise*rise
		p.Turn += 3 * math.Pi * rise * rise
		p.Glow = rise
	})
	a.Direct(e.At, change, start+length-change, func(p *Pose, done float32) {
		t := ease.Mix(change, start+length, done)
		flown := ease.Span(t, change, landing)
		drop := ease.Span(flown, .55, 1)
		*p = crowned
		p.At[1] = height * (1 - drop*drop)
		p.Squash = (1-between/stretch)*(1-ease.Back(min(2*flown, 1))) + .16*ease.Arc(ease.Span(t, landing, start+length))
		p.Turn -= 2 * math.Pi * (1 - ease.Out(flown))
		p.Glow = 1 - ease.Out(flown)
	})
	a.Script.Sound(start, cue.Promote, crowned)
	a.Sparkle(crowned.At, start, length, a.Theme.Crown)
	a.shine(crowned.At, height+pawnHeight*between/2, change, .5*length)
	a.Ripple(crowned.At, min(landing, start+length-rippleTime), a.Theme.Crown)
	a.Next += .1 * a.pace
	if length > 1 {
		a.Script.Sound(landing, cue.Rest, crowned)
		a.Next = landing
	}
}

// leanIn moves the camera part of the way towards a point, and back by the end.
func (a *Action) leanIn(focus geom.Vec, end float32) {
	closeUp := camera.CloseUp{Yaw: a.Camera.Yaw, Pitch: min(a.Camera.Pitch, 26), Focus: focus, Span: 3.6}
	a.Script.Shot = camera.Shot{Enter: .45 * end, Leave: .58 * end, End: end, Strength: .55, First: closeUp, Last: closeUp}
	a.Script.Last(end)
}

// shine is a light with rays, which peaks at a moment and at a height over a place.
func (a *Action) shine(at geom.Vec, height, peak, length float32) {
	const rays = 10
	center := at.Add(geom.Up.Mul(height))
	a.Script.Visual(peak-.3*length, length, func(done float32) {
		lens := &a.Camera.Lens
		strength := ease.Smooth(ease.Span(done, 0, .3)) * (1 - ease.Smooth(ease.Span(done, .3, 1)))
		for i := range rays {
			sin, cos := geom.SinCos(2*math.Pi*float32(i)/rays + .5*done)
			inner := .5 + .45*ease.Out(done)
			outer := inner + strength*(.2+.2*float32(i%2))
			a.AddMark(a.Stroke(lens.Beside(center, inner*cos, inner*sin), lens.Beside(center, outer*cos, outer*sin), .035*strength, a.Theme.Crown))
		}
		core := a.Spot(center, .55, mark.White.Mix(a.Theme.Crown, .3).Fade(strength*strength*strength))
		core.OnTop = 1
		a.AddMark(core)
	})
}
