package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// DrawChoices adds League's highlights.
func (v *View) DrawChoices() {
	m := &v.Marks
	for sq := range rules.Square(64) {
		if m.Choices.Has(sq) {
			v.drawChoice(sq)
		}
		if m.Doomed.Has(sq) {
			v.drawCrack(sq)
		}
		if m.Danger.Has(sq) {
			risen := mgl32.Scale3D(1, max(.8*ease.Back(m.Eased.Dots), .01), 1)
			v.show(fangs(placed(geom.Center(sq).Add(geom.Up.Mul(.008)), .8).Mul4(risen), 1))
		}
	}
	for _, sq := range [...]rules.Square{m.Hover, m.Cursor} {
		if m.Ghost.Kind != rules.NoKind && m.Targets.Has(sq) {
			ghost := anim.Standing(m.Ghost, sq)
			ghost.Alpha = .68
			ghost.Glow = .2
			v.DrawPiece(ghost, true)
			return
		}
	}
}

// onAxis is the point of the piece on a square at a share of its height.
func (v *View) onAxis(sq rules.Square, share float32) geom.Vec {
	height := v.Shape(v.Layout.Board[sq].Kind).Height
	return mgl32.TransformCoordinate(geom.Up.Mul(share*height), v.Matrix(v.Lifted(sq)))
}

// drawChoice frames a piece that may be chosen, and hangs a gem over it.
func (v *View) drawChoice(sq rules.Square) {
	lens := &v.Camera.Lens
	color := v.Theme.Highlight
	at := geom.Center(sq)
	v.AddMark(mark.Hollow(mark.Plate(at, .5, .1, mark.Ink.Fade(.7)), .115, 0), mark.Hollow(mark.Plate(at, .48, .08, color), .075, 0))
	above := lens.Beside(v.onAxis(sq, 1), 0, ease.Mix(.22, .08, v.Camera.Flat())+.03*v.stir.wave(1.6, 0)).Add(lens.Backward().Mul(.5))
	v.show(shining(prop(leaguemodels.Gem(), aimed(above, lens.Upward(), .16), color), .25))
}

// drawCrack splits a piece that would be captured, from its head to its foot.
func (v *View) drawCrack(sq rules.Square) {
	swerves := [...]float32{.03, -.08, .08, -.09, .1, -.03}
	kink := func(i int) geom.Vec {
		return v.Camera.Lens.Beside(v.onAxis(sq, .92-.21*float32(i)), swerves[i], 0)
	}
	for layer, radius := range [...]float32{.046, .022} {
		color := v.Theme.Check.Mix(mark.Ink, .45)
		if layer == 1 {
			color = v.Theme.Check.Mix(mark.White, .3)
		}
		for i := 1; i < len(swerves); i++ {
			stroke := v.Stroke(kink(i-1), kink(i), radius, color)
			stroke.OnTop = 1
			v.AddMark(stroke)
		}
	}
}
