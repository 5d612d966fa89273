package lesson

import (
	"fmt"
	"slices"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Refusal is why a move of chess cannot be made. The zero value is none.
type Refusal struct {
	Text string
	// Mark is an arrow from the piece that would give check, or a circle round the one in the way.
	// The zero Move is none.
	Mark rules.Move
}

var shapes = [...]string{
	rules.Pawn:   "A pawn only goes forward: one square, or two from where it starts.",
	rules.Knight: "A knight jumps in an L: two squares one way, then one to the side.",
	rules.Bishop: "A bishop moves only along diagonals.",
	rules.Rook:   "A rook moves only in straight lines: up, down or sideways.",
	rules.Queen:  "A queen moves along one straight line or one diagonal. She cannot turn on the way.",
	rules.King:   "A king moves only one square at a time.",
}

// Refuse says why the white piece on from cannot go to a square. It gives no reason if the piece can.
func Refuse(p variant.Position, from, to rules.Square) Refusal {
	board := p.Board()
	m := rules.Move{From: from, To: to}
	if len(variant.Ways(p.Actions(), m)) > 0 {
		return Refusal{}
	}
	_, isSandbox := p.(*sandbox)
	if castling, ok := board.Castling(m); ok && !isSandbox {
		return refuseCastling(p, castling)
	}
	switch obstacleTo(&board, m) {
	case wrongShape:
		return Refusal{Text: shapes[board[from].Kind]}
	case pieceBetween:
		sq := firstBetween(&board, m)
		return Refusal{fmt.Sprintf("The %s on %s is in the way, and a %s cannot jump.", board[sq].Kind, sq, board[from].Kind), circle(sq)}
	case ownPiece:
		return Refusal{fmt.Sprintf("Your own %s stands there.", board[to].Kind), circle(to)}
	case pawnBlocked:
		return Refusal{"A pawn cannot take what stands straight ahead. It takes only diagonally.", circle(to)}
	case nothingToTake:
		return refuseDiagonal(&board, m)
	case enemyKing:
		return Refusal{Text: "A king is never taken."}
	}
	return refuseCheck(p, m)
}

func refuseDiagonal(board *rules.Board, m rules.Move) Refusal {
	beside := rules.SquareAt(m.To.File(), m.From.Rank())
	if m.From.Rank() == 4 && board[beside] == (rules.Piece{Color: rules.Black, Kind: rules.Pawn}) {
		return Refusal{"En passant works only on a pawn that has just made its double step.", circle(beside)}
	}
	return Refusal{Text: "A pawn goes diagonally only when it takes something."}
}

// refuseCheck is for a move that would leave the king attacked.
func refuseCheck(p variant.Position, m rules.Move) Refusal {
	before := p.Board()
	after := moved(before, m)
	sq := checker(after)
	if sq == rules.NoSquare {
		return Refusal{}
	}
	format := "That would uncover your king to the %s on %s."
	switch {
	case before[m.From].Kind == rules.King:
		format = "The %s on %s guards that square, and a king may never step into danger."
	case slices.Contains(before.Attackers(before.King(rules.White), rules.Black), sq):
		format = "Your king would still be in check from the %s on %s."
	}
	return Refusal{fmt.Sprintf(format, after[sq].Kind, sq), rules.Move{From: sq, To: after.King(rules.White)}}
}

func refuseCastling(p variant.Position, castling rules.Castling) Refusal {
	board := p.Board()
	king := castling.King
	if !slices.Contains(p.Castlings(rules.White), castling) {
		return Refusal{Text: shapes[rules.King] + " Castling needs a king and a rook that have never moved."}
	}
	if sq := firstBetween(&board, rules.Move{From: king.From, To: castling.Rook.From}); sq != rules.NoSquare {
		return Refusal{fmt.Sprintf("You cannot castle while the %s on %s stands between king and rook.", board[sq].Kind, sq), circle(sq)}
	}
	path := []rules.Square{king.From, castling.Rook.To, king.To}
	for i, way := range []string{"out of", "through", "into"} {
		if attackers := board.Attackers(path[i], rules.Black); len(attackers) > 0 {
			text := fmt.Sprintf("You cannot castle %s check: the %s attacks %s.", way, board[attackers[0]].Kind, path[i])
			return Refusal{text, rules.Move{From: attackers[0], To: path[i]}}
		}
	}
	return Refusal{}
}

// Stuck says why the white piece on a square has no move at all. It gives no reason if the piece has one.
func Stuck(p variant.Position, from rules.Square) Refusal {
	board := p.Board()
	kind := board[from].Kind
	if slices.ContainsFunc(p.Actions(), func(a variant.Action) bool { return a.Move().From == from }) {
		return Refusal{}
	}
	for to := range rules.Square(64) {
		m := rules.Move{From: from, To: to}
		if obstacleTo(&board, m) != noObstacle {
			continue
		}
		refusal := refuseCheck(p, m)
		switch {
		case kind == rules.King:
			refusal.Text = "Your king has no safe square to go to."
		case p.InCheck():
			refusal.Text = fmt.Sprintf("Your king is in check, and this %s cannot help him.", kind)
		default:
			refusal.Text = fmt.Sprintf("This %s is pinned: moving it would uncover your king.", kind)
		}
		return refusal
	}
	return Refusal{Text: fmt.Sprintf("This %s has no free square to go to.", kind)}
}

func circle(sq rules.Square) rules.Move { return rules.Move{From: sq, To: sq} }
