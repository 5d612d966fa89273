package main

import (
	"fmt"
	"slices"

	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/internal/engine/board"
)

// themesOf returns lichess's names for what a solution shows, in their order. Ply is how long the game had lasted.
func themesOf(g *board.Game, solution []board.Move, ply int) []string {
	solverMoves := (len(solution) + 1) / 2
	lengths := []string{"oneMove", "short", "long", "veryLong"}
	themes := []string{phase(&g.Position, ply), lengths[min(solverMoves, len(lengths))-1]}
	for _, m := range motif.Find(g, solution) {
		if !m.Incidental {
			themes = append(themes, m.Kind.String())
		}
	}
	if g.Position.After(solution...).Mated() {
		themes = append(themes, motif.Mate.String(), fmt.Sprintf("mateIn%d", solverMoves))
	}
	for i := 0; i < len(solution)-1; i += 2 {
		p := g.Position.After(solution[:i]...)
		if isQuiet(p, solution[i]) {
			themes = append(themes, "quietMove")
		}
		// A sacrifice is still unpaid for after the solver's next move.
		later := p.After(solution[i : i+3]...)
		if lead(later, p.Turn) <= lead(&g.Position, p.Turn)-2 {
			themes = append(themes, "sacrifice")
		}
	}
	slices.Sort(themes)
	return slices.Compact(themes)
}

func phase(p *board.Position, ply int) string {
	switch officers := (p.Officers(board.White) | p.Officers(board.Black)).Count(); {
	case officers <= 6:
		return "endgame"
	case officers > 10 && ply < 24:
		return "opening"
	}
	return "middlegame"
}

// isQuiet reports whether a move neither captures, promotes, checks, answers a check nor attacks a piece.
func isQuiet(p *board.Position, m board.Move) bool {
	next := p.After(m)
	attacks := m.To().Bit().PawnAttacks(p.Turn)
	if kind := next.At(m.To()).Kind(); kind != board.Pawn {
		attacks = board.Attacks(kind, m.To(), next.Occupied())
	}
	return p.Victim(m) == 0 && m.Promotion() == 0 && p.Checkers|next.Checkers == 0 && attacks&next.Officers(next.Turn) == 0
}
