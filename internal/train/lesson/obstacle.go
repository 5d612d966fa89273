package lesson

import "grandmastergrid/rules"

// obstacle is what keeps a white piece from a square, leaving aside check, castling and en passant.
type obstacle uint8

const (
	noObstacle obstacle = iota
	wrongShape
	pieceBetween
	ownPiece
	enemyKing
	pawnBlocked
	nothingToTake
)

func obstacleTo(board *rules.Board, m rules.Move) obstacle {
	kind := board[m.From].Kind
	target := board[m.To]
	occupied := target.Kind != rules.NoKind
	straight := m.From.File() == m.To.File()
	switch {
	case !HasShape(kind, m):
		return wrongShape
	case kind != rules.Knight && firstBetween(board, m) != rules.NoSquare:
		return pieceBetween
	case occupied && target.Color == rules.White:
		return ownPiece
	case kind == rules.Pawn && straight && occupied:
		return pawnBlocked
	case kind == rules.Pawn && !straight && !occupied:
		return nothingToTake
	case target.Kind == rules.King:
		return enemyKing
	}
	return noObstacle
}

// HasShape reports whether a white piece of a kind ever moves so.
func HasShape(kind rules.Kind, m rules.Move) bool {
	ahead := m.To.Rank() - m.From.Rank()
	files := max(m.To.File()-m.From.File(), m.From.File()-m.To.File())
	ranks := max(ahead, -ahead)
	switch {
	case m.From == m.To:
		return false
	case kind == rules.Pawn:
		return ahead == 1 && files <= 1 || ahead == 2 && files == 0 && m.From.Rank() == 1
	case kind == rules.Knight:
		return files*ranks == 2
	case kind == rules.Bishop:
		return files == ranks
	case kind == rules.Rook:
		return files*ranks == 0
	case kind == rules.Queen:
		return files == ranks || files*ranks == 0
	}
	return max(files, ranks) == 1
}

// firstBetween returns the first piece that a move along a line would pass over, or NoSquare.
func firstBetween(board *rules.Board, m rules.Move) rules.Square {
	sign := func(n int) rules.Square { return rules.Square(max(-1, min(n, 1))) }
	stride := sign(m.To.File()-m.From.File()) + 8*sign(m.To.Rank()-m.From.Rank())
	for sq := m.From + stride; sq != m.To; sq += stride {
		if board[sq].Kind != rules.NoKind {
			return sq
		}
	}
	return rules.NoSquare
}
