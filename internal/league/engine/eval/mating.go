package eval

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// mates reports whether the enemy has a bare king, and the side the pieces to mate it.
func (s *side) mates(enemy *side) bool {
	if enemy.value > 0 {
		return false
	}
	bishops := s.kinds[rules.Bishop]
	return s.kinds[rules.Rook]|s.kinds[rules.Queen] != 0 || bishops&lightSquares != 0 && bishops&^lightSquares != 0 || s.phase > 2
}

// mating scores the hunt of a bare king, for the hunter. Every such game is won, so results cannot teach these
// weights: they are chosen to shrink the king's room and bring up the other king.
func (e *Evaluator) mating(s, bare *side) int {
	room := e.room(bare, s)
	owned := &e.node.Sides[bare.color]
	files := s.king.File() - bare.king.File()
	ranks := s.king.Rank() - bare.king.Rank()

	score := 1200 + 150*s.value + 40*e.node.Sides[s.color].Gold
	score -= 6 * room.Count()
	score -= 20 * (fromEdge(bare.king.File()) + fromEdge(bare.king.Rank()))
	score -= 12 * (max(files, -files) + max(ranks, -ranks))
	score -= 120*min(owned.Charges, 4) + 40*one(room&e.sword != 0)
	score -= min(owned.Gold, 10) / 2 * (40 + 40*one(room.Has(whiteShop.SeenBy(bare.color))))
	for rest := s.kinds[rules.Pawn]; rest != 0; rest &= rest - 1 {
		score += 15 * rest.First().SeenBy(s.color).Rank()
	}
	// A king takes a bishop from two squares away, and a monster bites what stays in its zone.
	score -= 20 * (s.kinds[rules.Bishop] & spread(bare.covers[rules.King]&room)).Count()
	score -= 20 * (s.all & e.zones).Count()
	return min(score, Ceiling)
}

// room returns the squares that a side's king could walk to if nothing else moved.
func (e *Evaluator) room(s, enemy *side) board.Bitboard {
	open := ^(enemy.covered | e.zones)
	room := s.king.Bit()
	for {
		wider := room | spread(room)&open
		if wider == room {
			return room
		}
		room = wider
	}
}
