package leagueview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// The places in anim.Signs of what a piece carries. Each is a count, or goes from 0 to 1, and so can ease.
const (
	energySign = iota
	marksSign
	stunnedSign
	exposedSign
	heraldSign
	helpedSign
	baronSign
	chargesSign
	shieldedSign
)

func signsOf(state *league.State, sq rules.Square) anim.Signs {
	piece := state.Board[sq]
	status := state.Status[sq]
	signs := anim.Signs{
		energySign:  float32(status.Energy) / 100,
		marksSign:   float32(status.Marks),
		stunnedSign: geom.OneIf(status.Stunned),
		exposedSign: geom.OneIf(status.Exposed),
		heraldSign:  geom.OneIf(status.HeraldUntil > 0),
	}
	side := &state.Sides[piece.Color]
	switch piece.Kind {
	case rules.Pawn:
		signs[helpedSign] = geom.OneIf(state.Helped(sq))
		signs[baronSign] = geom.OneIf(side.BaronUntil > 0)
	case rules.King:
		signs[chargesSign] = float32(side.Charges)
		signs[shieldedSign] = geom.OneIf(state.Shielded && int(piece.Color) != state.Turn%2)
	}
	return signs
}

// drawSigns shows what a placed piece carries. From a low camera the signs ride higher, clear of the row in front.
func (v *View) drawSigns(p anim.Pose, model mgl32.Mat4) {
	lens := &v.Camera.Lens
	battle := v.Script.BattleWeight()
	signs := &p.Signs
	flat := v.Camera.Flat()
	height := v.Shape(p.Piece.Kind).Height
	alpha := geom.Sqrt(p.Alpha) * (1 - battle)
	forward := lens.Backward().Mul(.4)
	foot := lens.Beside(model.Col(3).Vec3().Add(forward), 0, .02+.22*v.Camera.Low()*min(height, 1))
	left := column{v, lens.Beside(foot, -.35*p.Size, 0), p.Size, alpha}
	right := column{v, lens.Beside(foot, .35*p.Size, 0), p.Size, alpha}
	left.gauge(signs[energySign])
	left.put(draw.Warning, .15, signs[exposedSign], theme.Peril.Mix(theme.Stun, .3))
	if signs[exposedSign] > 0 {
		v.World.Badges[len(v.World.Badges)-1].OnTop = 1 // A monster must not hide its own threat.
	}
	for i := range 3 {
		right.put(draw.Diamond, .115, signs[marksSign]-float32(i), theme.Mark)
	}
	for i := float32(0); i < min(signs[chargesSign], 4); i++ {
		right.put(draw.Shield, .14, signs[chargesSign]-i, theme.Gold)
	}
	right.put(draw.Eye, .15, signs[heraldSign], theme.Monsters[league.Herald].Mix(mark.White, .45))
	helper := theme.Monsters[league.Herald].Mix(theme.Monsters[league.Baron], signs[baronSign])
	left.put(draw.Chevrons, .115, max(signs[helpedSign], signs[baronSign]), helper.Mix(mark.White, .4))
	if signs[heraldSign] > 0 {
		v.AddMark(mark.Disc(geom.Level(p.At), .45*p.Size, .25, theme.Monsters[league.Herald].Fade(.75*alpha*signs[heraldSign])))
	}

	head := mgl32.TransformCoordinate(geom.Up.Mul(height*.86), model).Add(forward)
	for i := float32(-1); i <= 1 && signs[stunnedSign] > 0; i++ {
		sin, cos := geom.SinCos(i*1.25 + math.Pi*(1-signs[stunnedSign]))
		at := lens.Beside(head, .27*sin*p.Size, ease.Mix(.2, .15, flat)*cos*p.Size)
		v.AddBadge(v.badge(draw.Star, at, .115*signs[stunnedSign]*p.Size, theme.Stun.Fade(alpha)))
	}
	if signs[shieldedSign] > 0 {
		v.markBubble(mgl32.TransformCoordinate(geom.Up.Mul(height*.45), model), p.Size*ease.Back(signs[shieldedSign]), alpha*signs[shieldedSign])
	}
}

// markBubble wraps a king in Divine Right.
func (v *View) markBubble(at geom.Vec, size, alpha float32) {
	lens := &v.Camera.Lens
	half := draw.Point{.5, ease.Mix(.5+.4*lens.Upward()[1], .5, v.Camera.Flat())}.Mul(size)
	film := v.bar(at.Add(lens.Backward().Mul(.6)), half, theme.Gold.Mix(mark.White, .4).Fade(.2*alpha))
	glow := mark.Hollow(film, .12, .14)
	edge := mark.Hollow(film, .06, 0)
	line := mark.Hollow(film, .04, 0)
	glow.Color = theme.Gold.Fade(.5 * alpha)
	edge.Color = mark.Ink.Fade(.6 * alpha)
	line.Color = theme.Gold.Mix(mark.White, .3).Fade(alpha)
	v.AddMark(film, glow, edge, line)
}
