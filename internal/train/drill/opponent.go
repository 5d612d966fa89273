package drill

import (
	"slices"

	"grandmastergrid/internal/engine/board"
)

// fiftyMoves is the rule's limit, in plies.
const fiftyMoves = 100

// drawsByRule reports whether a position that is one move away would be drawn by repetition or the fifty moves.
func (a *Attempt) drawsByRule(next *board.Position) bool {
	return a.occurrences(next) >= 2 || next.Halfmoves >= fiftyMoves
}

// variety breaks ties, the same way whenever a start reaches the same position. It is below 8.
func (s *Start) variety(next *board.Position) int { return int(board.Mix(next.Key^s.Seed) % 8) }

// defence returns a move that draws if there is one, and otherwise the one that lasts longest.
func (a *Attempt) defence() board.Move {
	p := a.now()
	return best(p.LegalMoves(), func(m board.Move) int {
		next := p.After(m)
		value := a.value(next)
		if value.Wins && !a.drawsByRule(next) {
			return 100*value.Moves + points(10, p.Victim(m) != 0) + a.variety(next)
		}
		// Of the moves that draw, the plainest shows best why the win has gone.
		return 100_000 + p.Victim(m).Worth() + points(50, opposed(next)) + points(20, next.Checkers != 0) - a.kingToPawn(next, a.strong.Other())
	})
}

// kingToPawn is how far a king is from the square in front of the pawn, or zero if there is no pawn.
func (s *Start) kingToPawn(p *board.Position, side board.Color) int {
	pawn, ok := s.pawn(p)
	if !ok {
		return 0
	}
	return board.Distance(p.King(side).SeenBy(s.strong), pawn+8)
}

// attack returns a move that wins if there is one. Otherwise it returns one that sets problems: it leaves
// the defender many ways to go wrong, gives nothing away, repeats nothing, and comes forward.
func (a *Attempt) attack() board.Move {
	p := a.now()
	return best(p.LegalMoves(), func(m board.Move) int {
		next := p.After(m)
		value := a.value(next)
		score := a.variety(next) - 12*a.kingToPawn(next, a.strong) + 20*next.King(a.strong).SeenBy(a.strong).Rank()
		switch {
		case !value.Known:
			return -100_000
		case value.Wins && !a.drawsByRule(next):
			// Of the moves that win, the plainest shows best why the draw has gone.
			score += points(10_000, next.Mated()) + p.Victim(m).Worth() + m.Promotion().Worth()
			score += points(250, opposed(next) && p.Kinds(board.Rook) == 0)
			return 100_000 + score - 100*value.Moves
		case p.At(m.From()).Kind() == board.Pawn:
			score += 6 * int(p.Halfmoves) // the pawn's turn comes once the pieces have tried their luck
		}
		return score + a.problems(next) - 150*a.occurrences(next) - points(400, a.drawsByRule(next))
	})
}

// problems is the percentage of the defender's moves that lose. It is far below zero if the defender
// has an easy way out, and lowest if that wins something.
func (a *Attempt) problems(p *board.Position) int {
	replies := p.LegalMoves()
	if len(replies) == 0 {
		return -200
	}
	errors := 0
	easiest := 0
	for _, m := range replies {
		next := p.After(m)
		switch {
		case a.value(next).Wins:
			errors++
		case p.Victim(m) != 0:
			return -20_000
		case a.losesSomething(next):
			easiest = max(easiest, 10_000)
		case a.drawsByRule(next):
			easiest = max(easiest, 400)
		}
	}
	return 100*errors/len(replies) - easiest
}

// losesSomething reports whether the defender can safely take something, whatever the attacker plays now.
func (s *Start) losesSomething(p *board.Position) bool {
	for _, m := range p.LegalMoves() {
		next := p.After(m)
		takes := func(reply board.Move) bool {
			return next.Victim(reply) != 0 && !s.value(next.After(reply)).Wins
		}
		if !slices.ContainsFunc(next.LegalMoves(), takes) {
			return false
		}
	}
	return true
}
