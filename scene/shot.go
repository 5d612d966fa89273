package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// shot is a script's own camera. It is laid over the player's, which it never changes.
type shot struct {
	weight     func(t float32) float32 // 0 is the player's view; nil for no shot
	yaw, pitch float32                 // degrees added
	magnify    float32
	focus      vec
	dimmed     draw.Squares // the bystanders that would hide the fighters, or merge with them
	matchUp    [2]rules.Piece
}

func (p *script) shotWeight() float32 {
	if p.shot.weight == nil {
		return 0
	}
	return p.shot.weight(p.elapsed)
}

func (s *Scene) viewAt(weight float32) view {
	v := s.camera.view
	v.yaw, v.pitch = v.yaw+s.script.shot.yaw*weight, v.pitch+s.script.shot.pitch*weight
	return v
}

// newLens returns the lens with the script's shot at a weight.
func (s *Scene) newLens(weight float32) lens {
	l, shot := s.fitted.to(s.viewAt(weight), s.window, s.stage), &s.script.shot
	if weight > 0 {
		goal := l.project(shot.focus)
		goal = goal.Add(s.stage.Center().Sub(goal).Mul(weight))
		l.focal *= ease.Mix(1, shot.magnify, weight)
		l.axis = l.axis.Add(goal.Sub(l.project(shot.focus)))
	}
	return l
}

// frame moves the camera in on a battle, turning towards its flank. It returns that flank.
func (s *Scene) frame(victim pose, attacker rules.Piece, blow vec, from, sq rules.Square) (side vec) {
	const mostTurn, leastTurn, pitch = 62, 8, 32
	near := s.lens.near()
	if side = blow.Cross(up); side.Dot(near)-victim.at.Dot(side)*.001 < 0 {
		side = side.Mul(-1)
	}
	turn := mgl32.RadToDeg(wrap(bearing(side)-bearing(near), 2*math.Pi))
	s.script.shot = shot{
		weight: closeUp, matchUp: [2]rules.Piece{attacker, victim.piece},
		yaw:   float32(math.Copysign(float64(max(leastTurn, min(abs(turn), mostTurn))), float64(turn))),
		pitch: min(0, pitch-s.camera.pitch), magnify: 2.7 * s.camera.zoom,
		focus: victim.at.Sub(blow.Mul(.5)).Add(up.Mul(strikes[attacker.Kind].eyeLevel)),
	}
	shot := &s.script.shot

	l := s.newLens(1)
	for other := range rules.Square(64) {
		offset := center(other).Sub(level(shot.focus))
		if ahead := offset.Dot(l.near()); other != from && other != sq && ahead > -2.2 && ahead < 2.9 && abs(offset.Dot(l.right())) < 1.6 {
			shot.dimmed.Add(other)
		}
	}
	return side
}

func closeUp(t float32) float32 {
	return ease.Smooth(ease.Span(t, 0, .5)) * (1 - ease.Smooth(ease.Span(t, advanceAt+.04, battleTime)))
}

// Battle returns the attacker and the defender of the battle being shown, and how far the camera has
// moved in on it. That is 0 when there is none.
func (s *Scene) Battle() (attacker, defender rules.Piece, presence float32) {
	if pair := s.script.shot.matchUp; pair[0].Kind != rules.NoKind {
		return pair[0], pair[1], s.script.shotWeight()
	}
	return attacker, defender, 0
}
