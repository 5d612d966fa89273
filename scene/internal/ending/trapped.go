package ending

import (
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// The start of a mate or a stalemate, in seconds.
const (
	linesAt    = .2 // the checkers' lines set out
	checkAt    = .55
	firstTryAt = .75
)

// timetable says when a trapped king tries each escape. The more there are, the more he hurries.
type timetable struct {
	tries    []escape
	each     float32
	triedAll float32
}

func timetableOf(r *reason) timetable {
	const slowest = .42
	const allTries = 1.4
	t := timetable{tries: r.tries()}
	t.each = min(slowest, allTries/float32(len(t.tries)))
	t.triedAll = firstTryAt + t.each*float32(len(t.tries))
	return t
}

// sealedAt is when the king finds a square sealed. Those that he does not try are marked after the rest.
func (t *timetable) sealedAt(sq rules.Square) float32 {
	i := slices.IndexFunc(t.tries, func(e escape) bool { return e.square == sq })
	if i < 0 {
		return t.triedAll
	}
	return firstTryAt + t.each*(float32(i)+.45)
}

// search has the king make for each escape and bounce back from it. Whoever seals it stirs.
func (e *ending) search() {
	r := &e.reason
	king := geom.Center(r.king)
	for _, checker := range r.checkers {
		blow := geom.Heading(geom.Center(checker), king)
		e.direct(checker, linesAt-.1, .5, func(p *anim.Pose, done float32) { p.Bend = p.Bend.Add(blow.Mul(.5 * ease.Arc(done))) })
		e.direct(r.king, checkAt-.05, .3, func(p *anim.Pose, done float32) { p.Bend = p.Bend.Add(blow.Mul(.4 * ease.Arc(ease.Out(done)))) })
		e.Script.Sound(linesAt, cue.Line, e.Resting(r.king))
	}
	for i, try := range e.times.tries {
		way := geom.Heading(king, geom.Center(try.square))
		found := e.times.sealedAt(try.square)
		step := float32(.3)
		if e.Occupied(try.square) {
			step = .1
		}
		e.direct(r.king, firstTryAt+e.times.each*float32(i), e.times.each, func(p *anim.Pose, done float32) {
			out := ease.Smooth(ease.Span(done, 0, .45)) * (1 - ease.Out(ease.Span(done, .5, 1)))
			rebuff := ease.Arc(ease.Span(done, .45, 1))
			p.At = p.At.Add(way.Mul(step * out)).Add(geom.Up.Mul(.08 * rebuff))
			p.Bend = p.Bend.Add(way.Mul(.5*out - .45*rebuff))
		})
		switch {
		case try.own:
			e.direct(try.square, found, .35, anim.Flinch(way))
		case try.guard != rules.NoSquare:
			e.direct(try.guard, found-growTime, .3, func(p *anim.Pose, done float32) {
				p.Glow = max(p.Glow, .3*ease.Arc(done))
				p.Squash -= .1 * ease.Arc(done)
			})
		}
		if !try.own {
			e.raiseWall(king, way, found)
		}
		// A cue takes its weight from a kind of piece, and this one rises with each try.
		weight := rules.Pawn + rules.Kind(i*int(rules.King-rules.Pawn)/max(len(e.times.tries)-1, 1))
		e.Script.Sound(found, cue.Barred, anim.Pose{Piece: rules.Piece{Kind: weight}, At: geom.Center(try.square)})
	}
}

// raiseWall flashes a pane of light in the king's way at a moment.
func (e *ending) raiseWall(king, way geom.Vec, time float32) {
	height := e.Shape(rules.King).Height
	color := e.Theme.Sketch
	if len(e.reason.checkers) > 0 {
		color = e.Theme.Check
	}
	across := way.Cross(geom.Up)
	toCamera := camera.Toward(e.Camera.Yaw)
	if geom.Abs(way.Dot(toCamera)) < .4 { // It would be seen edge-on, and so stands ajar.
		across = toCamera.Sub(way.Mul(.8)).Normalize()
	}
	e.Script.Visual(time-.06, .36, func(done float32) {
		half := geom.Up.Mul(.5 * height * max(ease.Out(min(4*done, 1)), .01))
		pane := draw.Mark{Center: king.Add(way.Mul(.72)).Add(half), U: across.Mul(.42), V: half, Radius: min(.1, half[1])}
		if pane.U.Cross(pane.V).Dot(e.Camera.Lens.Eye().Sub(pane.Center)) < 0 {
			pane.U = pane.U.Mul(-1) // A mark shows from one side only.
		}
		left := 1 - ease.Smooth(ease.Span(done, .3, 1))
		rim := mark.Hollow(pane, .035, 0)
		pane.Color = color.Fade(.35 * left)
		rim.Color = color.Mix(mark.White, .3).Fade(left)
		e.AddMark(pane, rim)
	})
}

// mate has the king find no way out, totter and fall.
func (e *ending) mate() {
	const totter = .3
	e.search()
	e.fell(e.times.triedAll, totter, .34)
	e.Script.Sound(e.Script.Climax, cue.Checkmate, e.Resting(e.reason.king))
	e.Script.Last(e.Script.Climax + 1.2)
	e.frame(e.reason.king, e.reason.enemies(), 1)
}

// stalemate has the king find no way out, and shrug: nobody attacks him.
func (e *ending) stalemate() {
	const shrug = .5
	e.search()
	e.direct(e.reason.king, e.times.triedAll, shrug, func(p *anim.Pose, done float32) {
		p.Squash -= .14 * geom.Wave(done) * ease.Arc(done)
		p.Turn += .6 * geom.Wave(2*done) * ease.Arc(done)
	})
	e.Script.Climax = e.times.triedAll + shrug
	e.Script.Last(e.Script.Climax + 1.1)
	e.frame(e.reason.king, e.reason.enemies(), 1)
}
