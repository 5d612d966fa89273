package scene

import (
	"math"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// Play shows a move that leads to the board after. What it captures, castles with or promotes to is
// read from the two boards.
func (s *Scene) Play(m rules.Move, after rules.Board) {
	if m.From == m.To || s.board[m.From].Kind == rules.NoKind {
		s.Show(after)
		return
	}
	dropped := s.eased.hand > .5 && s.handSquare == m.From
	before := s.begin(after)
	from, to := before[m.From], standing(before[m.From].piece, m.To)
	mover, landing := s.travel(from, to, &before, dropped)
	sound := cue.Move

	for sq := range rules.Square(64) {
		switch was := before[sq].piece; {
		case sq == m.From || was.Kind == rules.NoKind || was == after[sq]:
		case was.Color == from.piece.Color:
			sound = cue.Castle
			s.castle(before[sq], (m.From+m.To)/2, landing)
		default:
			sound = cue.Capture
			s.knockOff(before[sq], heading(center(m.From), before[sq].at), contact(mover, before[sq], landing))
		}
	}
	s.script.acted.Add(m.To)
	s.script.beats = append(s.script.beats, beat{landing, sound, to})
	if after[m.To] == from.piece {
		s.script.add(landing, mover)
	} else {
		s.promote(mover, standing(after[m.To], m.To), landing)
	}
	s.refresh()
}

// travel returns a piece's way across the board and when it lands. A knight hops; the rest glide,
// tipping a little into the move.
func (s *Scene) travel(from, to pose, others *[64]pose, dropped bool) (func(float32) pose, float32) {
	if dropped {
		return blend(from, to, .08), .08
	}
	length, hop := min(.19+.035*to.at.Sub(from.at).Len(), .4), float32(.04)
	if to.piece.Kind == rules.Knight {
		length, hop = .38, s.clearing(from.at, to.at, others)
	}
	glide, forward := blend(from, to, length), heading(from.at, to.at)
	return func(t float32) pose {
		p, done := glide(t), ease.Span(t, 0, length)
		rock, _ := sincos(done * 2 * math.Pi)
		p.at[1] += hop * ease.Arc(done)
		p.lean = forward.Mul(-rock * (.06 + .16*hop))
		return p
	}, length
}

// clearing is how high a hop must go to pass over the pieces on its way.
func (s *Scene) clearing(from, to vec, others *[64]pose) float32 {
	hop, middle := float32(.55), between(from, to, .5)
	for _, p := range others {
		if p.piece.Kind != rules.NoKind && p.at.Sub(middle).Len() < .8 {
			hop = max(hop, s.shape(p.piece.Kind).height+.1)
		}
	}
	return hop
}

// contact is when the mover first touches its victim. En passant, that is as it brushes past.
func contact(mover func(float32) pose, victim pose, landing float32) float32 {
	for t := float32(0); t < landing; t += .005 {
		if mover(t).at.Sub(victim.at).Len() < .8 {
			return t
		}
	}
	return landing * .7
}

// knockOff topples a captured piece and sends it off the nearer side of the board.
func (s *Scene) knockOff(victim pose, blow vec, struck float32) {
	const length = .36
	exit := vec{float32(math.Copysign(5.2, float64(victim.at[0]+blow[0]*2))), 0, victim.at[2] + blow[2]}
	s.script.ripple(victim.at, struck, s.look.Theme.Highlight)
	s.script.add(struck+length, func(t float32) pose {
		p, done := victim, ease.Span(t, struck, struck+length)
		p.at = between(victim.at.Add(blow.Mul(.55*ease.Out(done))), exit, done*done)
		p.at[1] = 1.3 * ease.Arc(done*.85)
		p.lean = blow.Mul(1.9 * ease.Out(done))
		p.size, p.alpha = 1-.45*done, 1-ease.Span(done, .65, 1)
		return p
	})
}

// castle takes the rook round behind the king, to land just after it.
func (s *Scene) castle(rook pose, to rules.Square, kingLands float32) {
	length := kingLands + .11
	glide, outward := blend(rook, standing(rook.piece, to), length), vec{0, 0, rook.at[2] / 3.5}
	s.script.acted.Add(to)
	s.script.add(length, func(t float32) pose {
		p, arc := glide(t), ease.Arc(ease.Span(t, 0, length))
		p.at = p.at.Add(outward.Mul(.8 * arc)).Add(up.Mul(.3 * arc))
		return p
	})
}

// promote spins the pawn away in a glow, out of which its new self grows.
func (s *Scene) promote(pawn func(float32) pose, crowned pose, landing float32) {
	change, end := landing+.14, landing+.42
	s.script.beats = append(s.script.beats, beat{landing, cue.Promote, crowned})
	s.script.ripple(crowned.at, change, s.look.Theme.Accent)
	s.script.add(end, func(t float32) pose {
		if t < change {
			p, done := pawn(t), ease.Span(t, landing, change)
			p.size, p.glow = 1-.4*done, done
			return p
		}
		p, done := crowned, ease.Span(t, change, end)
		p.size, p.glow = ease.Mix(.4, 1, ease.Back(done)), 1-done
		p.turn -= math.Pi * (1 - ease.Out(done))
		p.at[1] = .25 * ease.Arc(done)
		return p
	})
}
