// Package replay plays the games of a PGN file in bulk, on the engine's board.
//
// It always gives what pgn.Record.Game would. A game in plain SAN or UCI moves
// is played here, many times quicker. Any other, and any with a fault, is left
// to that method, so the rules remain the judge of whatever is in doubt.
package replay

import (
	"fmt"
	"strconv"
	"strings"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// MainLine is a game's main line, with the key of the position before each move.
type MainLine struct {
	board.Game
	Notes []string // as pgn.Game has them

	firstNumber int // of the first move
}

var usualStart = board.Start()

// Record replays a record. With a *pgn.Error it returns the moves before the fault.
func Record(r *pgn.Record) (*MainLine, error) {
	if line, ok := playOutline(r); ok {
		return line, nil
	}
	game, fault := r.Game()
	line, err := Game(game)
	if err != nil {
		return nil, err
	}
	return line, fault
}

// Game puts the main line of a game that is already read on the engine's board.
func Game(g *pgn.Game) (*MainLine, error) {
	line, err := begin(g.Start, len(g.Moves))
	if err != nil {
		return nil, err
	}
	line.Notes = g.Notes
	for _, m := range g.Moves {
		if err := line.PlayText(m.Move.String()); err != nil {
			return nil, err
		}
	}
	return line, nil
}

func begin(start *rules.Position, plies int) (*MainLine, error) {
	line := &MainLine{firstNumber: 1}
	line.Start = usualStart
	if start != nil && start != rules.Start() {
		position, err := board.ParseFEN(start.FEN())
		if err != nil {
			return nil, fmt.Errorf("the start cannot be set up: %w", err)
		}
		line.Start = position
		line.firstNumber = start.MoveNumber()
	}
	line.Position = line.Start
	line.Moves = make([]board.Move, 0, plies)
	line.Keys = make([]uint64, 0, plies)
	return line, nil
}

// Reason returns what the rules say of the last position, as rules.Position.Outcome does.
func (l *MainLine) Reason() rules.Reason {
	var moves board.List
	l.Position.Legal(&moves)
	switch {
	case moves.Len == 0 && l.Position.Checkers != 0:
		return rules.Checkmate
	case moves.Len == 0:
		return rules.Stalemate
	case l.Position.Dead():
		return rules.InsufficientMaterial
	case l.Occurrences() >= 3:
		return rules.Repetition
	case l.Position.Halfmoves >= 100:
		return rules.FiftyMoves
	}
	return rules.Ongoing
}

// FEN returns the last position, with the move number that the board does not keep.
func (l *MainLine) FEN() string {
	number := l.firstNumber + (int(l.Start.Turn)+len(l.Moves))/2
	return strings.TrimSuffix(l.Position.FEN(), "1") + strconv.Itoa(number)
}
