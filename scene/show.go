package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// begin makes after the layout, and returns how each piece on the board stood until now.
func (s *Scene) begin(after draw.Layout) (before [64]pose) {
	s.dropScript()
	s.lens = s.newLens(0)
	for sq := range rules.Square(64) {
		before[sq] = s.posed(sq, &s.eased)
	}
	s.layout, s.marks = after, draw.NoHighlights()
	if s.state = (league.State{Sword: rules.NoSquare}); after.League != nil {
		s.state = after.League.State()
	}
	s.figures = figuresOf(&s.state)
	s.marks.Mood, s.marks.Lamp = s.wanted.mood, s.wanted.lamp
	s.eased = easing{dots: 1, shelves: s.eased.shelves, shops: s.eased.shops, mood: s.eased.mood, lamp: s.eased.lamp}
	for side, fallen := range after.Fallen {
		if king := after.Board.King(rules.Color(side)); fallen && king != rules.NoSquare {
			s.falls[side] = s.findFall(king, king, vec{1, 0, 0})
		}
	}
	return before
}

// Layout returns what is shown, or will be once the script has played.
func (s *Scene) Layout() draw.Layout { return s.layout }

// Show changes to any layout: pieces slide from the nearest square that one like them has left, and
// the rest come and go where they stand.
func (s *Scene) Show(after draw.Layout) {
	const length = .2
	was, stood := s.layout, s.figures
	before := s.begin(after)
	s.shift(&stood, 0, length)
	s.reseat(was.Taken, rules.Piece{}, 0, length)
	var left draw.Squares
	for sq := range rules.Square(64) {
		if was.Board[sq].Kind != rules.NoKind && was.Board[sq] != after.Board[sq] {
			left.Add(sq)
		}
	}
	for sq := range rules.Square(64) {
		from, to := before[sq], s.resting(sq)
		if to.piece.Kind == rules.NoKind || from.piece == to.piece && from.lean == to.lean && from.signs == to.signs {
			continue
		}
		if from.piece != to.piece {
			from = to.shrunk()
			if source := nearestLike(to, &before, left); source != rules.NoSquare {
				from, left = before[source], left&^(1<<source)
			}
		}
		s.script.cast(sq, length, blend(from, to, 0, length))
	}
	for sq := range rules.Square(64) {
		if left.Has(sq) {
			s.script.add(length, blend(before[sq], before[sq].shrunk(), 0, length))
		}
	}
	s.refresh()
}

func nearestLike(p pose, poses *[64]pose, among draw.Squares) rules.Square {
	nearest, least := rules.NoSquare, float32(miss)
	for sq := range rules.Square(64) {
		if d := poses[sq].at.Sub(p.at).Len(); among.Has(sq) && poses[sq].piece == p.piece && d < least {
			nearest, least = sq, d
		}
	}
	return nearest
}
