package trainview

import (
	"strings"

	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Pieces says where everything stands, for a player who cannot see the board: "White: king g1, pawns g2, h2."
func Pieces(board rules.Board) string {
	return words.Join(" ", piecesOf(&board, rules.White), piecesOf(&board, rules.Black))
}

func piecesOf(board *rules.Board, side rules.Color) string {
	var groups []string
	for kind := rules.King; kind >= rules.Pawn; kind-- {
		var squares []string
		for sq, piece := range board {
			if piece == (rules.Piece{Color: side, Kind: kind}) {
				squares = append(squares, rules.Square(sq).String())
			}
		}
		switch {
		case len(squares) == 1:
			groups = append(groups, kind.String()+" "+squares[0])
		case len(squares) > 1:
			groups = append(groups, kind.String()+"s "+strings.Join(squares, ", "))
		}
	}
	if len(groups) == 0 {
		return ""
	}
	return side.String() + ": " + strings.Join(groups, ", ") + "."
}
