package scene

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// Play shows a move that leads to the layout after. What it captures, castles with, promotes to or
// checks is read from the two boards. A cinematic capture is a battle, unless the piece was dropped
// on its victim by hand or the board is seen as a diagram.
func (s *Scene) Play(m rules.Move, after draw.Layout, cinematic bool) {
	was := s.layout
	if m.From == m.To || was.Board[m.From].Kind == rules.NoKind {
		s.Show(after)
		return
	}
	dropped := s.eased.hand > .5 && s.handSquare == m.From
	before := s.begin(after)
	from, to := before[m.From], standing(was.Board[m.From], m.To)
	mover, landing := s.travel(from, to, 0, &before)
	if dropped {
		mover, landing = blend(from, to, 0, .07), .07
	}
	sound, spare := cue.Move, float32(1) // how much time the flourishes may take, as a share

	for sq := range rules.Square(64) {
		switch other := before[sq]; {
		case sq == m.From || other.piece.Kind == rules.NoKind || other.piece == after.Board[sq]:
		case other.piece.Color == from.piece.Color:
			sound = cue.Castle
			rook, lands := s.castle(other, (m.From+m.To)/2, landing)
			s.script.cast((m.From+m.To)/2, lands+settleTime, rook)
		case cinematic && !dropped && s.camera.flat() == 0:
			mover, landing = s.battle(m, sq, was.Taken, &before)
			spare = .7
		default:
			sound = cue.Capture
			s.knockOff(other, was.Taken, mover, landing)
		}
	}
	s.script.sound(landing, sound, to)
	if after.Board[m.To] != from.piece {
		mover = mover.then(landing, s.promote(mover, s.resting(m.To), landing, .42*spare))
	}
	s.script.cast(m.To, landing+settleTime, mover)
	s.check(from.piece.Color.Other(), landing, .4*spare)
	s.refresh()
}

// knockOff tosses a captured piece to its court as the mover reaches it. One that a knight comes
// down on has no way out upwards, so it is stamped flat and grows again there.
func (s *Scene) knockOff(victim pose, was taken, mover actor, landing float32) {
	const length = .45
	struck := landing * .35
	for struck < landing*.7 && level(mover(struck).at.Sub(victim.at)).Len() > 1.05 {
		struck += .005
	}
	place := s.reseat(was, victim.piece, struck, length)
	s.ripple(victim.at, min(landing, length-rippleTime), s.look.Theme.Highlight)
	if mover(0).piece.Kind != rules.Knight {
		s.script.add(length, banish(victim, place, struck, length))
		return
	}
	s.script.add(length, blend(place.shrunk(), place, struck, length))
	s.script.add(landing, func(t float32) pose {
		p, done := victim, ease.Span(t, struck, landing)
		p.size, p.squash = 1-ease.Out(done), .8*ease.Out(done)
		return p
	})
}

// promote spins the pawn away in a glow, out of which its new self grows.
func (s *Scene) promote(pawn actor, crowned pose, start, length float32) actor {
	change, end := start+length/3, start+length
	s.script.sound(start, cue.Promote, crowned)
	s.ripple(crowned.at, change, s.look.Theme.Highlight)
	s.sparkle(crowned.at, start, length, s.look.Theme.Highlight)
	return func(t float32) pose {
		if t < change {
			p, done := pawn(t), ease.Span(t, start, change)
			p.size, p.squash, p.glow = 1-.35*done, -.45*done, done
			return p
		}
		p, done := crowned, ease.Span(t, change, end)
		p.size, p.glow = ease.Mix(.55, 1, ease.Back(done)), 1-done
		p.turn -= 2 * math.Pi * (1 - ease.Out(done))
		p.at[1] = .3 * ease.Arc(done)
		return p
	}
}

// check sends a pulse from each attacker to a side's king, who flinches.
func (s *Scene) check(side rules.Color, start, length float32) {
	board := &s.layout.Board
	king := board.King(side)
	if king == rules.NoSquare {
		return
	}
	hit, end, blow := start+length*.45, start+length, vec{}
	for sq := range rules.Square(64) {
		if board[sq].Color != side && attacks(board, sq, king) {
			s.pulse(center(sq), center(king), start, hit-start)
			blow = heading(center(sq), center(king))
		}
	}
	if blow == (vec{}) {
		return
	}
	rest := s.resting(king)
	s.script.sound(hit, cue.Check, rest)
	s.ripple(rest.at, hit, s.look.Theme.Check)
	s.script.cast(king, end, func(t float32) pose {
		p, done := rest, ease.Span(t, hit, end)
		p.lean = blow.Mul(.2 * wave(done) * (1 - done))
		return p
	})
}

// attacks is geometry for the picture. The rules alone say what is legal.
func attacks(board *rules.Board, from, to rules.Square) bool {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	x, y := max(files, -files), max(ranks, -ranks)
	switch piece := board[from]; {
	case piece.Kind == rules.Pawn:
		return x == 1 && ranks == 1-2*int(piece.Color)
	case piece.Kind == rules.Knight:
		return x*y == 2
	case x == y && (piece.Kind == rules.Bishop || piece.Kind == rules.Queen),
		x*y == 0 && (piece.Kind == rules.Rook || piece.Kind == rules.Queen):
		step := (to - from) / rules.Square(max(x, y))
		for sq := from + step; sq != to; sq += step {
			if board[sq].Kind != rules.NoKind {
				return false
			}
		}
		return true
	}
	return false
}
