package rules

import (
	"fmt"

	"github.com/notnil/chess"
)

// This file alone knows notnil/chess, which judges what is legal.

// judge is a position in the library's form, with its legal moves.
type judge struct {
	position chess.Position
	moves    []chess.Move
}

var kindOf = [...]Kind{
	chess.Pawn: Pawn, chess.Knight: Knight, chess.Bishop: Bishop,
	chess.Rook: Rook, chess.Queen: Queen, chess.King: King,
}

func judgeFEN(fen string) (judge, error) {
	var position chess.Position
	if err := position.UnmarshalText([]byte(fen)); err != nil {
		return judge{}, fmt.Errorf("the position cannot be played: %w", err)
	}
	return newJudge(&position), nil
}

// newJudge keeps a copy made before ValidMoves fills its cache, which is
// several times the size of our list and not safe between goroutines.
func newJudge(position *chess.Position) judge {
	j := judge{position: *position}
	valid := position.ValidMoves()
	j.moves = make([]chess.Move, len(valid))
	for i, m := range valid {
		j.moves[i] = *m
	}
	return j
}

// move returns the i-th legal move.
func (j *judge) move(i int) Move {
	m := &j.moves[i]
	return Move{Square(m.S1()), Square(m.S2()), kindOf[m.Promo()]}
}

// index returns the number of a legal move, or -1.
func (j *judge) index(m Move) int {
	for i := range j.moves {
		if j.move(i) == m {
			return i
		}
	}
	return -1
}

func (j *judge) checks(i int) bool { return j.moves[i].HasTag(chess.Check) }

func (j *judge) mates(i int) bool {
	return j.checks(i) && j.position.Update(&j.moves[i]).Status() == chess.Checkmate
}

func (j *judge) after(i int) judge { return newJudge(j.position.Update(&j.moves[i])) }

func (j *judge) piece(s Square) Piece {
	piece := j.position.Board().Piece(chess.Square(s))
	if piece.Color() == chess.Black {
		return Piece{Black, kindOf[piece.Type()]}
	}
	return Piece{White, kindOf[piece.Type()]}
}

func (j *judge) allowsEnPassant() bool {
	for i := range j.moves {
		if j.moves[i].HasTag(chess.EnPassant) {
			return true
		}
	}
	return false
}
