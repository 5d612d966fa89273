package rules

import (
	"errors"
	"fmt"
	"sync"
)

// Position is a legal position with the ones that led to it. It never changes,
// so goroutines may share it. Get one from Start, ParseFEN or Setup.Position.
type Position struct {
	setup    Setup
	inCheck  bool
	judge    judge
	previous *Position
}

var start = sync.OnceValue(func() *Position {
	p, err := ParseFEN("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
	if err != nil {
		panic(err)
	}
	return p
})

// Start returns the position in which a game begins.
func Start() *Position { return start() }

// fromSetup trusts that s is legal.
func fromSetup(s Setup) (*Position, error) {
	j, err := judgeFEN(s.fen())
	if err != nil {
		return nil, err
	}
	if !j.allowsEnPassant() {
		s.EnPassant = NoSquare
	}
	return &Position{setup: s, inCheck: s.Board.inCheck(s.Turn), judge: j}, nil
}

// Setup returns the position as plain data. It has an en-passant square only
// where that capture is legal.
func (p *Position) Setup() Setup { return p.setup }

// Board returns the pieces.
func (p *Position) Board() Board { return p.setup.Board }

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.setup.Turn }

// MoveNumber returns the number of the move about to be played, from 1.
func (p *Position) MoveNumber() int { return p.setup.MoveNumber }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.inCheck }

// Moves returns the legal moves in a new slice. A drawn position still has
// them, because recorded games may go on past a draw that nobody claimed.
func (p *Position) Moves() []Move {
	moves := make([]Move, len(p.judge.moves))
	for i := range moves {
		moves[i] = p.judge.move(i)
	}
	return moves
}

// Play returns the position after a move. Any other than those of Moves is
// refused with ErrIllegal.
func (p *Position) Play(m Move) (*Position, error) {
	i := p.judge.index(m)
	if i < 0 {
		return nil, fmt.Errorf("%v is %w for %v here", m, ErrIllegal, p.Turn())
	}
	return p.after(i), nil
}

// after plays the i-th legal move.
func (p *Position) after(i int) *Position {
	m := p.judge.move(i)
	next := &Position{setup: p.setup, inCheck: p.judge.checks(i), judge: p.judge.after(i), previous: p}
	s := &next.setup
	s.endTurn()
	if s.Board[m.From].Kind == Pawn || s.Board[m.To].Kind != NoKind {
		s.HalfMoves = 0
	}
	// The castling rook and a pawn taken en passant are both on the rank moved from.
	for file := range 8 {
		square := SquareAt(file, m.From.Rank())
		s.Board[square] = next.judge.piece(square)
	}
	s.Board[m.To] = next.judge.piece(m.To)
	s.clearLostCastling()
	if next.judge.allowsEnPassant() {
		s.EnPassant = (m.From + m.To) / 2
	}
	return next
}

// Pass returns the position after the null move, which annotators use to show
// a threat. A side in check cannot pass.
func (p *Position) Pass() (*Position, error) {
	if p.inCheck {
		return nil, fmt.Errorf("passing is %w while in check", ErrIllegal)
	}
	s := p.setup
	s.endTurn()
	next, err := fromSetup(s)
	if err != nil {
		return nil, err
	}
	next.previous = p
	return next, nil
}

// Captured returns where the piece that a legal move takes stands, or NoSquare.
// It differs from m.To only for en passant.
func (p *Position) Captured(m Move) Square {
	board := &p.setup.Board
	switch {
	case p.judge.index(m) < 0:
		return NoSquare
	case board[m.To].Kind != NoKind:
		return m.To
	case board[m.From].Kind == Pawn && m.To == p.setup.EnPassant:
		return SquareAt(m.To.File(), m.From.Rank())
	}
	return NoSquare
}

// ErrIllegal is the cause, for errors.Is, of refusing a move that the rules do not allow.
var ErrIllegal = errors.New("illegal")
