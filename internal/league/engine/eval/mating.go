package eval

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Begin tells the evaluator where a search starts. A king that is bare there still counts as bare once it has
// bought pawns. Otherwise the score would drop so far at a purchase that the hunter would only guard the shop.
func (e *Evaluator) Begin(root *league.Node) {
	us, them := e.survey(root)
	e.beganBare = us.value == 0 || them.value == 0
}

// mates reports whether the enemy has a bare king, and the side the pieces to mate it.
func (e *Evaluator) mates(s, enemy *side) bool {
	if enemy.phase > 0 || enemy.value > 0 && !e.beganBare {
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
	// Gold counts as much as the pawns that it buys. Only a piece is worth keeping the king from the shop for.
	score -= 100 * (min(owned.Gold, 10) / league.Price(rules.Pawn))
	score -= 200 * one(owned.Gold >= league.Price(rules.Knight) && room.Has(whiteShop.SeenBy(bare.color)))
	for rest := s.kinds[rules.Pawn]; rest != 0; rest &= rest - 1 {
		score += 15 * rest.First().SeenBy(s.color).Rank()
	}
	for rest := bare.kinds[rules.Pawn]; rest != 0; rest &= rest - 1 {
		score -= 50 + 15*rest.First().SeenBy(bare.color).Rank()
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
