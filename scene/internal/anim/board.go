// Package anim shows the pieces: where they rest, and the scripts that move them from one layout to the next.
package anim

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

const liftHeight = .16

// Board is the pieces as they are shown: a layout, with the player's marks and a script laid over it.
type Board struct {
	Painter
	Layout draw.Layout // as it will be once the script has played
	Marks  Marks
	Script Script

	// A variant sets these before the layout.
	Signs   [64]Signs    // what the piece on each square carries
	Figures draw.Squares // where something stands that is not a piece
	Bulks   []Actor      // unseen pieces as large as what stands beside the board, which flights keep clear of

	falls [2]fall // how each side's king lies, if it has fallen
}

// Before is how things stood when a script began.
type Before struct {
	Layout draw.Layout
	Poses  [64]Pose
	InHand rules.Square // the piece that the player was dragging, or NoSquare
}

// Before returns how things stand now, for a script to start from.
func (b *Board) Before() *Before {
	before := &Before{Layout: b.Layout, InHand: b.Marks.inHand()}
	for sq := range rules.Square(64) {
		before.Poses[sq] = b.Posed(sq, &b.Marks.Eased)
	}
	return before
}

// SetLayout changes the layout at once. A selected piece that stays where it is stays selected, and
// in the hand that drags it, so that the other side's move never takes a premove out of a player's fingers.
func (b *Board) SetLayout(layout draw.Layout) {
	selected := b.Marks.Selected
	stays := selected != rules.NoSquare && layout.Board[selected].Kind != rules.NoKind && layout.Board[selected] == b.Layout.Board[selected]
	b.Marks.clear(stays)
	b.Layout = layout
	for side, fallen := range layout.Fallen {
		king := layout.Board.King(rules.Color(side))
		if fallen && king != rules.NoSquare {
			b.falls[side] = b.findFall(king)
		}
	}
}

// Occupied reports whether a piece or a figure stands on a square.
func (b *Board) Occupied(sq rules.Square) bool {
	return b.Layout.Board[sq].Kind != rules.NoKind || b.Figures.Has(sq)
}

// Resting is the piece on a square when nothing moves.
func (b *Board) Resting(sq rules.Square) Pose {
	p := Standing(b.Layout.Board[sq], sq)
	side := p.Piece.Color
	if p.Piece.Kind == rules.King && b.Layout.Fallen[side] {
		p.At = p.At.Add(b.falls[side].slide)
		p.Lean = b.falls[side].lean
	} else {
		p.Signs = b.Signs[sq]
	}
	return p
}

// Lifted is Resting, but raised if the piece is selected.
func (b *Board) Lifted(sq rules.Square) Pose {
	p := b.Resting(sq)
	p.At[1] += liftHeight * b.Marks.Wanted.Lift[sq]
	return p
}

// Posed is the piece on a square, lifted and dragged as far as e says.
func (b *Board) Posed(sq rules.Square, e *Easing) Pose {
	p := b.Resting(sq)
	if sq == b.Marks.handSquare {
		p.At = geom.Between(p.At, b.Marks.hand, ease.Smooth(e.Hand))
	}
	p.At[1] += liftHeight * ease.Smooth(e.Lift[sq])
	return p
}

// Each visits every piece of the layout, at rest.
func (b *Board) Each(visit func(rules.Square, Pose)) {
	for sq := range rules.Square(64) {
		if b.Layout.Board[sq].Kind != rules.NoKind {
			visit(sq, b.Resting(sq))
		}
	}
}

// Solidity is the alpha of what stands on a square, which fades while it hides something that matters.
func (b *Board) Solidity(sq rules.Square, faintest float32) float32 {
	if b.Script.Cleared.Has(sq) {
		return 1 - min(1.9*b.Script.ShotWeight(), 1)
	}
	if b.Script.Dimmed.Has(sq) {
		dimmest := float32(.35) // An ending is about the position, and so all of it stays in sight.
		if b.Script.Fighters[0].Kind != rules.NoKind {
			dimmest = .1
		}
		return ease.Mix(1, dimmest, min(1.3*b.Script.ShotWeight(), 1))
	}
	return ease.Mix(1, faintest, b.Marks.Eased.Fade[sq])
}

func (b *Board) haze(sq rules.Square) float32 {
	if b.Script.Hazed.Has(sq) {
		return .5 * b.Script.ShotWeight()
	}
	return 0
}

// Draw adds the pieces, and all that the script shows at this moment.
func (b *Board) Draw() {
	script := &b.Script
	for sq := range rules.Square(64) {
		if b.Layout.Board[sq].Kind != rules.NoKind && (!script.cast.Has(sq) || b.dragged(sq)) {
			b.drawUnscripted(sq)
		}
	}
	for _, track := range script.tracks {
		if b.dragged(track.square) {
			continue
		}
		p := track.actor(script.Elapsed)
		if script.Dimmed.Has(track.square) || script.Cleared.Has(track.square) {
			p.Alpha *= b.Solidity(track.square, 1)
		}
		p.Haze = max(p.Haze, b.haze(track.square))
		b.DrawPiece(p, true)
	}
	b.drawCourts()
	for _, v := range script.visuals {
		if script.Elapsed >= v.start && script.Elapsed < v.end {
			v.draw(ease.Span(script.Elapsed, v.start, v.end))
		}
	}
}

// dragged reports whether the player has the piece on a square in hand, where no script can move it.
func (b *Board) dragged(sq rules.Square) bool {
	return b.Marks.Dragging && sq != rules.NoSquare && sq == b.Marks.Selected
}

func (b *Board) drawUnscripted(sq rules.Square) {
	m := &b.Marks
	p := b.Posed(sq, &m.Eased)
	faintest := float32(.42)
	if sq == m.Selected {
		p.Glow = .12 * m.Eased.Lift[sq]
		faintest = .7
	}
	p.Alpha = b.Solidity(sq, faintest)
	p.Haze = b.haze(sq)
	moving := m.Eased.Lift[sq] != m.Wanted.Lift[sq] || sq == m.handSquare && m.Eased.Hand > 0
	b.DrawPiece(p, moving)
}
