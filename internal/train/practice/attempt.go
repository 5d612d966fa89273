// Package practice is the puzzle trainer without a window: a try at one puzzle, the choice of the
// next, what each does to the player's progress, and the timed run.
package practice

import (
	"fmt"
	"slices"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// HintStep is how much of the next move has been given away.
type HintStep uint8

// The steps.
const (
	NoHint HintStep = iota
	HintIdea
	HintPiece
	HintMove
)

// Attempt is one go at a puzzle. It moves on at once: showing the moves takes a screen longer.
type Attempt struct {
	Puzzle puzzle.Puzzle
	// Game holds the opponent's first move and those found since, and nothing of what is still to find.
	Game *game.Game
	Side rules.Color // the solver's

	Hint     HintStep // for the move that is asked for now
	Hinted   bool     // the idea of some move has been asked for
	Missed   bool     // a move was wrong, or more than its idea was given away
	Revealed bool     // the answer was played for the solver

	rest []rules.Move // of the solution, from the solver's next move
}

// NewAttempt plays the opponent's first move. It fails unless the whole puzzle is legal.
func NewAttempt(p puzzle.Puzzle) (*Attempt, error) {
	if _, _, err := p.Game(); err != nil {
		return nil, err
	}
	start, err := p.Start()
	if err != nil {
		return nil, err
	}
	a := &Attempt{Puzzle: p, Game: game.New(variant.ChessPosition{Position: start}), Side: start.Turn().Other(), rest: p.Moves}
	a.playNext()
	return a, nil
}

// At returns the position in which a move is asked for, or the last one once the puzzle is done.
func (a *Attempt) At() *game.Node { return a.Game.End() }

// Done reports whether no move is left to find.
func (a *Attempt) Done() bool { return len(a.rest) == 0 }

// Answer returns the move that is asked for, or the zero Move once the puzzle is done.
func (a *Attempt) Answer() rules.Move {
	if a.Done() {
		return rules.Move{}
	}
	return a.rest[0]
}

// Try reports whether a legal move is right: the solution's, or any that mates. If so it is played,
// and the opponent's reply after it.
func (a *Attempt) Try(m rules.Move) (right bool) {
	after, err := variant.Chess(a.At().After).Play(m)
	switch {
	case err != nil || a.Done():
		return false
	case after.Outcome().Reason == rules.Checkmate:
		a.rest = []rules.Move{m}
	case m != a.Answer():
		a.Missed = true
		return false
	}
	a.Hint = NoHint
	a.playNext()
	if !a.Done() {
		a.playNext()
	}
	return true
}

// AskHint gives one step more away.
func (a *Attempt) AskHint() {
	a.Hint = min(a.Hint+1, HintMove)
	a.Hinted = true
	a.Missed = a.Missed || a.Hint > HintIdea
}

// Reveal plays the rest of the solution.
func (a *Attempt) Reveal() {
	a.Missed = true
	a.Revealed = true
	a.Hint = NoHint
	for !a.Done() {
		a.playNext()
	}
}

func (a *Attempt) playNext() {
	if _, err := a.Game.Add(a.At().Path(), variant.Action(a.rest[0].String())); err != nil {
		panic(fmt.Errorf("the rules refuse a puzzle's move that the engine's board allows: %w", err))
	}
	a.rest = a.rest[1:]
}

// Advice returns the coach's hint for the move that is asked for. Once the puzzle is done, it is
// about the whole solution as it was played.
func (a *Attempt) Advice() (coach.Hint, error) {
	if !a.Done() {
		return coach.Solution(a.Game.PGN(), slices.Clone(a.rest))
	}
	line := a.Game.MainLine()
	var moves []rules.Move
	for _, node := range line[1:] {
		moves = append(moves, node.Action.Move())
	}
	return coach.Solution(a.Game.Until(line[0]).PGN(), moves)
}

// Clean reports whether nothing has been missed or hinted at.
func (a *Attempt) Clean() bool { return !a.Missed && !a.Hinted }
