package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
)

// markChoices adds League's highlights.
func (s *Scene) markChoices(w *draw.World) {
	t, m := &s.look.Theme, &s.marks
	onTop := func(m draw.Mark) {
		m.OnTop = 1
		w.Badges = append(w.Badges, m)
	}
	for sq := range rules.Square(64) {
		if m.Choices.Has(sq) {
			at := center(sq)
			w.Marks = append(w.Marks, hollow(plate(at, .5, .1, ink.Fade(.7)), .115, 0), hollow(plate(at, .48, .08, t.Highlight), .075, 0))
			top := mgl32.TransformCoordinate(up.Mul(s.shape(s.layout.Board[sq].Kind).height), s.matrix(s.resting(sq)))
			onTop(s.badge(draw.Pointer, s.beside(top, 0, ease.Mix(.19, .06, s.camera.flat())), .16, t.Highlight))
		}
		if m.Doomed.Has(sq) {
			onTop(s.badge(draw.Cross, s.heart(sq), .2, t.Check.Mix(white, .12)))
		}
		if m.Danger.Has(sq) {
			onTop(s.badge(draw.Skull, center(sq).Add(up.Mul(.15)), .19*ease.Back(s.eased.dots), theme.Peril.Mix(white, .75)))
		}
	}
	for _, sq := range [...]rules.Square{m.Hover, m.Cursor} {
		if m.Ghost.Kind != rules.NoKind && m.Targets.Has(sq) {
			ghost := standing(m.Ghost, sq)
			ghost.alpha, ghost.glow = .68, .2
			s.drawPiece(w, ghost, true)
			return
		}
	}
}
