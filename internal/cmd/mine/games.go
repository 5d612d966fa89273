package main

import (
	"context"
	"slices"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/rival"
	"grandmastergrid/rules"
)

const (
	firstPly    = 12 // earlier traps are the same in every game
	lastPly     = 150
	moveNodes   = 600 // caps a rival's own search
	mostWeighed = 8   // moves in one position
	mostRepeats = 2   // blunders of one game that have the same answer
	// In centipawns:
	blunder = 170 // what a move must lose
	winning = 150 // what it must leave the other side
	decided = 500 // the lead at which a game is dropped, since every second-best move wins too
)

// sifter plays games between rivals, and picks out their blunders with very short searches.
type sifter struct {
	player, searcher *engine.Engine
	nodes            uint64 // for each search
}

// attempt is a game after a move that a rival weighed, with the best answer to that move.
type attempt struct {
	game   *board.Game
	answer board.Move
	score  int // for the side that answers
}

// blunders plays a game, and returns it as it would stand after each losing move that a rival weighed.
func (s *sifter) blunders(ctx context.Context, players [2]*rival.Rival, seed uint64) (found []*board.Game) {
	limits := engine.Limits{Nodes: moveNodes, Lines: mostWeighed}
	opening := rival.PlayGame(ctx, s.player, players, seed, firstPly, limits)
	s.searcher.Forget()
	now := s.answer(ctx, opening, nil)
	answered := map[board.Move]int{}
	for now.isOpen() {
		weighed := players[now.game.Position.Turn].Move(ctx, s.player, now.game, seed, limits).Lines
		attempts, played := s.choose(ctx, now, weighed)
		// Where the side on move was losing anyway, many answers win.
		if now.score > -winning {
			attempts = append(attempts, s.tryRest(ctx, now, weighed[len(attempts):])...)
			for _, a := range attempts {
				if a.isBlunderAfter(now) && a.score >= winning && answered[a.answer] < mostRepeats {
					answered[a.answer]++
					found = append(found, a.game)
				}
			}
		}
		now = played
	}
	return found
}

func (a attempt) isOpen() bool {
	return a.answer != 0 && !a.game.Drawn() && len(a.game.Moves) < lastPly && max(a.score, -a.score) < decided
}

func (a attempt) isBlunderAfter(before attempt) bool { return before.score+a.score >= blunder }

// choose tries the moves that a rival weighed, its choice first, until one is no blunder. The game goes
// on with the least bad, so that it stays close and reaches an ending.
func (s *sifter) choose(ctx context.Context, now attempt, weighed []engine.Line) (attempts []attempt, played attempt) {
	for _, line := range weighed {
		a := s.answer(ctx, now.game.After(line.Moves[0]), nil)
		attempts = append(attempts, a)
		if !a.isBlunderAfter(now) {
			break
		}
	}
	return attempts, slices.MinFunc(attempts, func(a, b attempt) int { return a.score - b.score })
}

// tryRest tries moves that matter only as puzzles. It searches only the forcing answers, and passes over
// a move that simply gives a piece away.
func (s *sifter) tryRest(ctx context.Context, now attempt, weighed []engine.Line) (attempts []attempt) {
	for _, line := range weighed {
		next := now.game.After(line.Moves[0])
		p := &next.Position
		forcing := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { return isQuiet(p, m) })
		taken := rules.Kind(now.game.Position.Victim(line.Moves[0])).Value()
		isGift := slices.ContainsFunc(forcing, func(m board.Move) bool { return p.Victim(m) != 0 && fact.Profit(p, m) >= taken+leastGain })
		if len(forcing) > 0 && !isGift {
			attempts = append(attempts, s.answer(ctx, next, forcing))
		}
	}
	return attempts
}

// answer searches some moves, or all if none is named. A game that is over has no answer.
func (s *sifter) answer(ctx context.Context, g *board.Game, moves []board.Move) attempt {
	lines := s.searcher.Search(ctx, g, engine.Limits{Nodes: s.nodes, Moves: moves, Brisk: true}).Lines
	if len(lines) == 0 {
		return attempt{game: g}
	}
	return attempt{game: g, answer: lines[0].Moves[0], score: lines[0].Score}
}
