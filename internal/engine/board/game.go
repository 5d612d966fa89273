package board

import (
	"fmt"
	"slices"
	"strings"
)

// Game is a position together with how it arose, which repetitions depend on.
type Game struct {
	Start    Position
	Moves    []Move
	Keys     []uint64 // of the position before each move
	Position Position // the current one
}

// NewGame begins a game at start.
func NewGame(start Position) *Game { return &Game{Start: start, Position: start} }

// Play makes a legal move; the zero Move passes.
func (g *Game) Play(m Move) {
	g.Moves = append(g.Moves, m)
	g.Keys = append(g.Keys, g.Position.Key)
	if m == 0 {
		g.Position.Pass()
	} else {
		g.Position.Play(m)
	}
}

// After returns a copy of the game with some more moves. Neither sees what is later played in the other.
func (g *Game) After(line ...Move) *Game {
	next := *g
	next.Moves = slices.Clip(g.Moves)
	next.Keys = slices.Clip(g.Keys)
	for _, m := range line {
		next.Play(m)
	}
	return &next
}

// PlayText makes the move that UCI writes as text, if it is legal.
func (g *Game) PlayText(text string) error {
	m, legal := g.Position.ParseMove(text)
	if !legal && (text != Move(0).String() || g.Position.Checkers != 0) {
		return fmt.Errorf("%q is not a legal move in %s", text, g.Position.FEN())
	}
	g.Play(m)
	return nil
}

// Drawn reports a draw by threefold repetition, fifty moves or lack of
// material. It does not look for mate or stalemate.
func (g *Game) Drawn() bool {
	return g.Occurrences() >= 3 || g.Position.Halfmoves >= 100 || g.Position.Dead()
}

// Occurrences counts how often the current position has stood on the board.
func (g *Game) Occurrences() int {
	seen := 1
	for _, key := range g.Keys {
		if key == g.Position.Key {
			seen++
		}
	}
	return seen
}

// UCI returns the arguments of UCI's position command. Many engines cannot read
// a pass, so the moves begin after the last one.
func (g *Game) UCI() string {
	start := g.Start
	moves := g.Moves
	for slices.Contains(moves, 0) {
		start = *start.After(moves[0])
		moves = moves[1:]
	}
	if len(moves) == 0 {
		return "fen " + start.FEN()
	}
	return "fen " + start.FEN() + " moves " + Line(moves)
}

// Line writes moves as UCI does, with spaces between them.
func Line(moves []Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}
