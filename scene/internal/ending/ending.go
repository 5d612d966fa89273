// Package ending stages the end of a game, and keeps the marks that explain a mate or a stalemate.
package ending

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// View is the ending's part of the picture.
type View struct {
	board  *anim.Board
	reason reason
	times  timetable
	marks  []reasonMark // none unless a king is trapped
}

// New returns the view for a board.
func New(board *anim.Board) *View { return &View{board: board} }

// Update follows a change of the board's layout.
func (v *View) Update() {
	layout := &v.board.Layout
	*v = View{board: v.board}
	for side := range rules.Color(2) {
		if layout.Trapped[side] && layout.Board.King(side) != rules.NoSquare {
			v.reason = explain(layout, side)
			v.times = timetableOf(&v.reason)
			v.marks = marksOf(&v.reason, &layout.Board, &v.times)
		}
	}
}

// ending is the script of an ending being written.
type ending struct {
	*anim.Board
	reason reason
	times  timetable
	loser  rules.Square // the beaten king's, or NoSquare
	parts  [64]anim.Actor
}

// Stage writes the script of the ending that the board's layout shows.
func (v *View) Stage(kind draw.Ending) {
	e := &ending{Board: v.board, reason: v.reason, times: v.times, loser: rules.NoSquare}
	for side := range rules.Color(2) {
		if e.Layout.Fallen[side] {
			e.loser = e.Layout.Board.King(side)
		}
	}
	decided := e.loser != rules.NoSquare
	trapped := len(v.marks) > 0
	switch {
	case trapped && decided:
		e.mate()
	case trapped:
		e.stalemate()
	case decided && kind == draw.FlagFall:
		e.flagFall()
	case decided:
		e.resign()
	default:
		e.Script.Climax = .15
		e.Script.Last(1.5)
	}
	if decided || trapped {
		e.paleTheRest()
	}
	if decided {
		e.celebrate(kind)
	} else {
		e.truce()
	}
	for sq, part := range e.parts {
		if part != nil {
			e.Script.Cast(rules.Square(sq), e.Script.Length, part)
		}
	}
}

// direct changes what the piece on a square does from a moment on. The change is told how far along it is.
func (e *ending) direct(sq rules.Square, start, length float32, change func(p *anim.Pose, done float32)) {
	piece := e.Layout.Board[sq]
	if piece.Kind == rules.NoKind { // A monster can give check.
		return
	}
	if e.parts[sq] == nil {
		e.parts[sq] = anim.Still(e.Resting(sq))
		if sq == e.loser {
			e.parts[sq] = anim.Still(anim.Standing(piece, sq))
		}
	}
	e.parts[sq] = e.parts[sq].With(start, length, change)
}

// fell has the beaten king totter from a moment on, and then fall. The climax is when he hits the board.
func (e *ending) fell(start, totter, falling float32) {
	const bounce = .22
	lying := e.Resting(e.loser)
	way := lying.Lean.Normalize()
	hit := start + totter + falling
	e.direct(e.loser, start, totter+falling, func(p *anim.Pose, done float32) {
		sin, cos := geom.SinCos(3 * math.Pi * done)
		p.Bend = p.Bend.Add(way.Mul(-.5 * ease.Arc(done))).Add(way.Cross(geom.Up).Mul(.25 * sin * (1 - done)))
		p.Squash -= .05 * ease.Arc(done) * cos
	})
	e.direct(e.loser, start+totter, falling+bounce, func(p *anim.Pose, done float32) {
		t := done * (falling + bounce)
		down := ease.Span(t, 0, falling)
		down = down*down - .09*ease.Arc(ease.Span(t, falling, falling+bounce))
		p.At = geom.Between(p.At, lying.At, down)
		p.Lean = lying.Lean.Mul(down)
	})
	e.Script.Sound(hit, cue.Topple, lying)
	e.Ripple(geom.Center(e.loser), hit, mark.White)
	e.Script.Climax = hit
}

// resign has the king raise a white flag, wave it, bow and lie down.
func (e *ending) resign() {
	const (
		raised  = .25
		lowered = 1.35
	)
	forward := geom.Vec{0, 0, float32(2*int(e.Layout.Board[e.loser].Color) - 1)}
	e.direct(e.loser, raised, lowered-raised, func(p *anim.Pose, done float32) {
		p.Bend = forward.Mul(.3 * ease.Arc(done))
		p.Squash = .08 * ease.Arc(done)
	})
	e.fell(lowered-.1, .15, .5)
	e.WaveFlag(e.parts[e.loser], raised, lowered)
	e.Script.Sound(raised, cue.Ready, e.Resting(e.loser))
	e.Script.Last(e.Script.Climax + 1.1)
	e.frame(e.loser, nil, .7)
}

// flagFall closes three rings on the king, like seconds. His side droops further with each, and he drops off.
func (e *ending) flagFall() {
	const (
		first = .2
		beat  = .36
		tolls = 3
	)
	king := geom.Center(e.loser)
	for i := range tolls {
		start := first + beat*float32(i)
		e.Script.Visual(start, beat, func(done float32) {
			ring := mark.Disc(king, ease.Mix(1.7, .42, done*done), 0, e.Theme.Sketch.Fade(min(3*done, 1)))
			e.AddMark(mark.Hollow(ring, .09, .02))
		})
		e.Script.Sound(start+beat, cue.Toll, e.Resting(e.loser))
	}
	e.fell(first+beat*tolls, .1, .4)
	end := e.Script.Climax + 1.1
	side := e.Layout.Board[e.loser].Color
	forward := geom.Vec{0, 0, float32(2*int(side) - 1)}
	e.Each(func(sq rules.Square, rest anim.Pose) {
		if rest.Piece.Color != side {
			return
		}
		waking := end - .5
		if sq == e.loser {
			waking = e.Script.Climax - .5
		}
		e.direct(sq, 0, end, func(p *anim.Pose, done float32) {
			t := done * end
			var droop float32
			for i := range tolls {
				toll := first + beat*float32(i+1)
				droop += ease.Back(ease.Span(t, toll, toll+.18)) / tolls
			}
			droop *= 1 - ease.Smooth(ease.Span(t, waking, waking+.5))
			p.Bend = p.Bend.Add(forward.Mul(.6 * droop))
			p.Squash += .16 * droop
		})
	})
	e.Script.Last(end)
	e.frame(e.loser, nil, .6)
}
