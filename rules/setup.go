package rules

import (
	"errors"
	"fmt"
)

// Setup is an unchecked position, as a board editor or a FEN describes it.
type Setup struct {
	Board      Board
	Turn       Color
	Castling   [2][2]bool // by Color, then 0 for the king's side and 1 for the queen's
	EnPassant  Square     // the square a pawn has just skipped, or NoSquare
	HalfMoves  int        // plies since the last capture or pawn move
	MoveNumber int        // counts from 1 and grows after Black's move
}

// maxCounter bounds both move counters, far above any game, so they cannot overflow.
const maxCounter = 1_000_000

// rookFiles holds the rook's home file for each index of Setup.Castling.
var rookFiles = [2]int{7, 0}

// Position returns the legal position that s describes, or says why there is
// none. Impossible castling rights and en-passant squares are cleared, and the
// counters are brought into range.
func (s Setup) Position() (*Position, error) {
	if s.Turn > Black {
		return nil, errors.New("the side to move must be White or Black")
	}
	for i, piece := range s.Board {
		square := Square(i)
		switch {
		case piece.Kind == NoKind:
			s.Board[i] = Piece{}
		case piece.Kind > King || piece.Color > Black:
			return nil, fmt.Errorf("the piece on %v is not a chess piece; remove it", square)
		case piece.Kind == Pawn && square.Rank()%7 == 0:
			return nil, fmt.Errorf("a pawn stands on %v, and none can be on rank 1 or 8; move or remove it", square)
		}
	}
	for _, c := range []Color{White, Black} {
		if err := checkMaterial(c, s.Board.count(c)); err != nil {
			return nil, err
		}
	}
	if idle := s.Turn.Other(); s.Board.inCheck(idle) {
		return nil, fmt.Errorf("%v is in check but it is %v's move; end the check or change the side to move", idle, s.Turn)
	}
	s.clearLostCastling()
	if !s.followsDoubleStep() {
		s.EnPassant = NoSquare
	}
	s.HalfMoves = max(0, min(s.HalfMoves, maxCounter))
	s.MoveNumber = max(1, min(s.MoveNumber, maxCounter))
	return fromSetup(s)
}

// checkMaterial allows material that no game from the usual start could reach,
// such as seven knights behind eight pawns, since odds games begin that way.
func checkMaterial(c Color, n [King + 1]int) error {
	men := n[Pawn] + n[Knight] + n[Bishop] + n[Rook] + n[Queen] + n[King]
	switch {
	case n[King] == 0:
		return fmt.Errorf("%v has no king; add one", c)
	case n[King] > 1:
		return fmt.Errorf("%v has %d kings; leave only one", c, n[King])
	case n[Pawn] > 8:
		return fmt.Errorf("%v has %d pawns; leave at most 8", c, n[Pawn])
	case men > 16:
		return fmt.Errorf("%v has %d pieces; leave at most 16", c, men)
	}
	return nil
}

// clearLostCastling clears each right whose king or rook is not at home.
func (s *Setup) clearLostCastling() {
	for _, c := range [...]Color{White, Black} {
		for side, file := range rookFiles {
			s.Castling[c][side] = s.Castling[c][side] &&
				s.Board[SquareAt(4, c.homeRank())] == Piece{c, King} &&
				s.Board[SquareAt(file, c.homeRank())] == Piece{c, Rook}
		}
	}
}

// followsDoubleStep reports whether a pawn can just have skipped s.EnPassant.
func (s *Setup) followsDoubleStep() bool {
	mover := s.Turn.Other()
	if s.EnPassant.Rank() != mover.homeRank()+2*mover.forward() {
		return false
	}
	step := Square(8 * mover.forward())
	return s.Board[s.EnPassant-step].Kind == NoKind &&
		s.Board[s.EnPassant].Kind == NoKind &&
		s.Board[s.EnPassant+step] == Piece{mover, Pawn}
}

// endTurn hands the move to the other side and advances the counters.
func (s *Setup) endTurn() {
	if s.Turn == Black {
		s.MoveNumber++
	}
	s.Turn = s.Turn.Other()
	s.HalfMoves++
	s.EnPassant = NoSquare
}

// arrangement is what must be equal for a position to count as repeated.
func (s Setup) arrangement() Setup {
	s.HalfMoves = 0
	s.MoveNumber = 0
	return s
}
