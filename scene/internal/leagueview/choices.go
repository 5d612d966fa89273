package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// DrawChoices adds League's highlights.
func (v *View) DrawChoices() {
	t := v.Theme
	m := &v.Marks
	onTop := func(m draw.Mark) {
		m.OnTop = 1
		v.AddBadge(m)
	}
	for sq := range rules.Square(64) {
		if m.Choices.Has(sq) {
			at := geom.Center(sq)
			v.AddMark(mark.Hollow(mark.Plate(at, .5, .1, mark.Ink.Fade(.7)), .115, 0), mark.Hollow(mark.Plate(at, .48, .08, t.Highlight), .075, 0))
			top := mgl32.TransformCoordinate(geom.Up.Mul(v.Shape(v.Layout.Board[sq].Kind).Height), v.Matrix(v.Resting(sq)))
			onTop(v.badge(draw.Pointer, v.Camera.Lens.Beside(top, 0, ease.Mix(.19, .06, v.Camera.Flat())), .16, t.Highlight))
		}
		if m.Doomed.Has(sq) {
			onTop(v.badge(draw.Cross, v.Middle(v.Lifted(sq)), .2, t.Check.Mix(mark.White, .12)))
		}
		if m.Danger.Has(sq) {
			onTop(v.badge(draw.Skull, geom.Center(sq).Add(geom.Up.Mul(.15)), .19*ease.Back(v.Marks.Eased.Dots), theme.Peril.Mix(mark.White, .75)))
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
