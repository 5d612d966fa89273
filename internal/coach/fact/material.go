package fact

import (
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
)

// Gain returns the material, in pawns, that a line wins for the side on move.
func Gain(p *board.Position, line []board.Move) int {
	if len(line) == 0 {
		return 0
	}
	next := p.After(line[0])
	return materialTaken(p, line[0]) - Gain(next, line[1:])
}

// Offer returns the capture of a piece, not a pawn, with which the opponent gains
// most after a move, and by how much that exceeds what the move itself took.
func Offer(p *board.Position, m board.Move) (accept board.Move, piece Man, pawns int) {
	next := p.After(m)
	for _, reply := range next.LegalMoves() {
		if next.Victim(reply) <= board.Pawn {
			continue
		}
		gain := Profit(next, reply) - materialTaken(p, m)
		if gain > pawns {
			accept = reply
			piece = ManAt(next, reply.To())
			pawns = gain
		}
	}
	return accept, piece, pawns
}

// IsRecapture reports whether a move takes the piece that has just captured.
func IsRecapture(g *board.Game, m board.Move) bool {
	return LastVictim(g).Value() > 0 && g.Moves[len(g.Moves)-1].To() == m.To()
}

// IsGrab reports whether a move wins material on the spot.
func IsGrab(p *board.Position, m board.Move) bool { return materialTaken(p, m) > 0 && Profit(p, m) > 0 }

// LastVictim returns what a game's last move captured, or rules.NoKind.
func LastVictim(g *board.Game) rules.Kind {
	p := g.Start
	victim := rules.NoKind
	for _, m := range g.Moves {
		victim = rules.NoKind
		if m != 0 {
			victim = rules.Kind(p.Victim(m))
		}
		p = *p.After(m)
	}
	return victim
}

// materialTaken is what a move captures, and gains by promoting.
func materialTaken(p *board.Position, m board.Move) int {
	pawns := rules.Kind(p.Victim(m)).Value()
	if m.Promotion() != 0 {
		pawns += rules.Kind(m.Promotion()).Value() - rules.Pawn.Value()
	}
	return pawns
}

// Profit is what a move gains once the exchange that it starts is over.
func Profit(p *board.Position, m board.Move) int {
	next := p.After(m)
	return materialTaken(p, m) - exchange(next, m.To())
}

// exchange is the most that the side on move gains by taking the piece on a
// square with its cheapest attacker, which it may decline to do.
func exchange(p *board.Position, s board.Square) int {
	var cheapest board.Move
	cost := func(m board.Move) int { return 64*(16*int(p.At(m.From()).Kind())-materialTaken(p, m)) + int(m.From()) }
	for _, m := range captures(p, s) {
		if cheapest == 0 || cost(m) < cost(cheapest) {
			cheapest = m
		}
	}
	if cheapest == 0 {
		return 0
	}
	return max(0, Profit(p, cheapest))
}

// captures returns the legal moves that take the piece on a square.
func captures(p *board.Position, s board.Square) []board.Move {
	var found []board.Move
	var legal board.List
	p.Legal(&legal)
	for _, m := range legal.Moves[:legal.Len] {
		if p.Victim(m) != 0 && victimSquare(p, m) == s {
			found = append(found, m)
		}
	}
	return found
}

// victimSquare differs from where a capture lands only for en passant.
func victimSquare(p *board.Position, m board.Move) board.Square {
	if p.At(m.To()) == 0 {
		return m.To().Ahead(p.Turn.Other())
	}
	return m.To()
}
