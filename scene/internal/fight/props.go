package fight

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// arm grows a fighter's weapon out of it, and draws it back in between two times.
func (b *battle) arm(f *fighter, sheathing, sheathed float32) {
	f.armedUntil = sheathed
	b.Script.Visual(drawnAt, sheathed-drawnAt, func(done float32) {
		t := ease.Mix(drawnAt, sheathed, done)
		g := f.grip(f.stanceAt(t), t)
		g.Grown = ease.Span(t, drawnAt, armedAt+.02) * (1 - ease.Span(t, sheathing, sheathed))
		b.DrawHeld(f.piece, models.Weapon(f.piece.Kind), g)
		if f.piece.Kind == rules.Bishop { // The orb of the staff is a light.
			orb := b.Spot(g.Point(geom.Vec{0, .93, 0}), .2*g.Grown+.001, b.Theme.Trims[f.piece.Color].Mix(mark.White, .4).Fade(.6))
			orb.Additive = 1
			b.AddMark(orb)
		}
	})
}

// trail draws the arcs that a fighter's weapon has just swept, between two times.
func (b *battle) trail(a *fighter, start, end float32) {
	const memory = .075
	color := b.Theme.Crown.Mix(mark.White, .55)
	for _, line := range [...]struct{ share, width float32 }{{1, .034}, {.74, .016}} {
		point := weapons[a.piece.Kind].tip.Mul(line.share)
		path := func(t float32) geom.Vec {
			g := a.grip(a.stanceAt(t), t)
			return g.Point(point)
		}
		b.Script.Visual(start, end-start, func(done float32) {
			t := ease.Mix(start, end, done)
			b.DrawTrail(path, max(start, t-memory), t, line.width, color.Fade(1-ease.Span(done, .8, 1)))
		})
	}
}

// raiseWard wraps the defender in a bubble of light. The first blow dents it, and the last one bursts it.
func (b *battle) raiseWard() {
	const (
		raised  = firstBlowAt - .2
		burst   = contactAt - .035
		cleared = burst + .22
		sparks  = 14
	)
	color := b.Theme.Trims[b.victim.Piece.Color].Mix(mark.White, .35)
	b.Script.Visual(raised, burst-raised, func(done float32) {
		t := ease.Mix(raised, burst, done)
		middle, radius := b.wardBubble(t)
		shaken := ease.Span(t, firstBlowAt, firstBlowAt+.3)
		wobble := .09 * geom.Wave(2.5*shaken) * (1 - shaken)
		struck := geom.OneIf(t >= firstBlowAt) * (1 - shaken)
		film := b.Spot(middle, radius*max(ease.Back(ease.Span(t, raised, raised+.15)), .01), color.Fade(.3+.3*struck))
		film.U = film.U.Mul(1 - wobble)
		film.V = film.V.Mul(1 + wobble)
		film.Radius = min(film.U.Len(), film.V.Len())
		film.Soft = 0
		rim := mark.Hollow(film, .1, .1)
		rim.Color = color.Fade(.55)
		line := mark.Hollow(film, .022, 0)
		line.Color = color.Mix(mark.White, .5+.5*struck)
		line.OnTop = 1
		b.AddMark(film, rim, line)
	})
	b.Script.Visual(burst, cleared-burst, func(done float32) {
		lens := &b.Camera.Lens
		middle, radius := b.wardBubble(burst)
		out := radius * (1 + .45*ease.Out(done))
		for i := range sparks {
			angle := fullTurn * float32(i) / sparks
			sin, cos := geom.SinCos(angle)
			nextSin, nextCos := geom.SinCos(angle + .3*(1-done))
			b.AddMark(b.Stroke(lens.Beside(middle, out*cos, out*sin), lens.Beside(middle, out*nextCos, out*nextSin), .02*(1-done), color))
		}
	})
}

// raiseHalo lights a beam over the fallen defender, and a halo that goes with it to its court.
func (b *battle) raiseHalo(part anim.Actor) {
	const start = releaseAt + .04
	light := b.Theme.Crown.Mix(mark.White, .25)
	b.Sparkle(part(stepAt).At.Sub(geom.Up.Mul(.4)), start, .5, b.Theme.Crown)
	b.Script.Visual(start, seatedAt-start, func(done float32) {
		pose := part(ease.Mix(start, seatedAt, done))
		shown := ease.Span(done, 0, .12) * (1 - ease.Span(done, .8, 1))
		halo := b.Spot(b.defender.axis(pose, 1.14), .22*pose.Size, light.Fade(shown))
		halo.V = halo.V.Mul(.4)
		halo.Radius = halo.V.Len()
		b.AddMark(mark.Hollow(halo, .04, 0))
	})
	b.Script.Visual(start, .45, func(done float32) {
		foot := geom.Level(part(stepAt).At)
		beam := b.Stroke(foot.Add(geom.Up.Mul(.3)), foot.Add(geom.Up.Mul(3)), .36, light.Fade(.55*ease.Arc(done)))
		beam.Soft = .3
		beam.Additive = .6
		b.AddMark(beam)
	})
}

// circleStars sends three stars round a fighter's head between two times.
func (b *battle) circleStars(f *fighter, start, end float32) {
	const stars = 3
	b.Script.Visual(start, end-start, func(done float32) {
		head := f.axis(f.pose(ease.Mix(start, end, done)), 1).Add(geom.Up.Mul(.2))
		for i := range stars {
			sin, cos := geom.SinCos(fullTurn * (float32(i)/stars + .7*done))
			star := b.Spot(head.Add(geom.Vec{.3 * cos, 0, .3 * sin}), .09*min(2*ease.Arc(done), 1)+.001, theme.Stun)
			star.Border = .012
			star.Soft = .05
			b.AddBadge(star)
		}
	})
}
