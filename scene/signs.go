package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// signs are what a piece carries in League. Each is a count, or goes from 0 to 1, and so can ease.
type signs struct{ energy, marks, stunned, exposed, herald, helped, baron, charges, shielded float32 }

func signsOf(state *league.State, sq rules.Square) signs {
	piece, status := state.Board[sq], state.Status[sq]
	g := signs{
		energy: float32(status.Energy) / 100, marks: float32(status.Marks),
		stunned: oneIf(status.Stunned), exposed: oneIf(status.Exposed), herald: oneIf(status.HeraldUntil > 0),
	}
	switch piece.Kind {
	case rules.Pawn:
		g.helped, g.baron = oneIf(state.Helped(sq)), oneIf(state.Sides[piece.Color].BaronUntil > 0)
	case rules.King:
		g.charges, g.shielded = float32(state.Sides[piece.Color].Charges), oneIf(state.Shielded && int(piece.Color) != state.Turn%2)
	}
	return g
}

func (g signs) toward(to signs, t float32) signs {
	mix := func(a, b float32) float32 { return ease.Mix(a, b, t) }
	return signs{
		mix(g.energy, to.energy), mix(g.marks, to.marks), mix(g.stunned, to.stunned), mix(g.exposed, to.exposed),
		mix(g.herald, to.herald), mix(g.helped, to.helped), mix(g.baron, to.baron), mix(g.charges, to.charges), mix(g.shielded, to.shielded),
	}
}

// drawSigns shows what a placed piece carries. From a low camera the signs ride higher, clear of the row in front.
func (s *Scene) drawSigns(w *draw.World, p *pose, model mgl32.Mat4) {
	_, _, battle := s.Battle()
	g, flat, height := &p.signs, s.camera.flat(), s.shape(p.piece.Kind).height
	alpha, forward := sqrt(p.alpha)*(1-battle), s.lens.rotation.Row(2).Mul(.4)
	foot := s.beside(model.Col(3).Vec3().Add(forward), 0, .02+.22*s.camera.low()*min(height, 1))
	left := column{s, w, s.beside(foot, -.35*p.size, 0), p.size, alpha}
	right := column{s, w, s.beside(foot, .35*p.size, 0), p.size, alpha}
	left.gauge(g.energy)
	if left.put(draw.Warning, .15, g.exposed, theme.Peril.Mix(theme.Stun, .3)); g.exposed > 0 {
		w.Badges[len(w.Badges)-1].OnTop = 1 // a monster must not hide its own threat
	}
	for i := range 3 {
		right.put(draw.Diamond, .115, g.marks-float32(i), theme.Mark)
	}
	for i := float32(0); i < min(g.charges, 4); i++ {
		right.put(draw.Shield, .14, g.charges-i, theme.Gold)
	}
	right.put(draw.Eye, .15, g.herald, theme.Monsters[league.Herald].Mix(white, .45))
	left.put(draw.Chevrons, .115, max(g.helped, g.baron), theme.Monsters[league.Herald].Mix(theme.Monsters[league.Baron], g.baron).Mix(white, .4))
	if g.herald > 0 {
		w.Marks = append(w.Marks, disc(level(p.at), .45*p.size, .25, theme.Monsters[league.Herald].Fade(.75*alpha*g.herald)))
	}

	head := mgl32.TransformCoordinate(up.Mul(height*.86), model).Add(forward)
	for i := float32(-1); i <= 1 && g.stunned > 0; i++ {
		sin, cos := sincos(i*1.25 + math.Pi*(1-g.stunned))
		w.Badges = append(w.Badges, s.badge(draw.Star, s.beside(head, .27*sin*p.size, ease.Mix(.2, .15, flat)*cos*p.size), .115*g.stunned*p.size, theme.Stun.Fade(alpha)))
	}
	if g.shielded > 0 {
		s.markBubble(w, mgl32.TransformCoordinate(up.Mul(height*.45), model), p.size*ease.Back(g.shielded), alpha*g.shielded)
	}
}

// markBubble wraps a king in Divine Right.
func (s *Scene) markBubble(w *draw.World, at vec, size, alpha float32) {
	half := draw.Point{.5, ease.Mix(.5+.4*s.lens.upward()[1], .5, s.camera.flat())}.Mul(size)
	film := s.bar(at.Add(s.lens.rotation.Row(2).Mul(.6)), half, theme.Gold.Mix(white, .4).Fade(.2*alpha))
	glow, edge, line := hollow(film, .12, .14), hollow(film, .06, 0), hollow(film, .04, 0)
	glow.Color, edge.Color, line.Color = theme.Gold.Fade(.5*alpha), ink.Fade(.6*alpha), theme.Gold.Mix(white, .3).Fade(alpha)
	w.Marks = append(w.Marks, film, glow, edge, line)
}
