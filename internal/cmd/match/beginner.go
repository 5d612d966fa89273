package main

import (
	"math"

	"grandmastergrid/internal/engine/board"
)

// liking says how much a player that is no engine likes a move.
type liking func(*board.Position, board.Move) int

// beginners stand for children who have just learned the moves. None looks further than one reply.
var beginners = map[string]liking{
	"random":  func(*board.Position, board.Move) int { return 0 },
	"greedy":  greed,
	"careful": care,
}

// favourites returns the legal moves that are liked most.
func favourites(p *board.Position, likes liking) (best []board.Move) {
	most := math.MinInt
	for _, m := range p.LegalMoves() {
		liked := likes(p, m)
		if liked > most {
			most = liked
			best = nil
		}
		if liked == most {
			best = append(best, m)
		}
	}
	return best
}

// greed likes a mate, or else the biggest capture or promotion that wins something, or else any move
// that does not put the piece where it is lost. It notices no threat.
func greed(p *board.Position, m board.Move) int {
	const mate = 100_000
	switch {
	case p.After(m).Mated():
		return mate
	case p.Gains(m, 1):
		return p.Victim(m).Worth() + m.Promotion().Worth()
	case !p.Gains(m, 0):
		return -1
	}
	return 0
}

// care is greed, less the most that a greedy opponent could then have.
func care(p *board.Position, m board.Move) int {
	next := p.After(m)
	threat := 0
	for _, reply := range next.LegalMoves() {
		threat = max(threat, greed(next, reply))
	}
	return greed(p, m) - threat
}
