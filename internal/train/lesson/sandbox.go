package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// sandbox is a position for learning how the pieces move. It needs no kings, which the rules would ask
// for, and it never ends. White makes move after move, and Black stirs only to take a piece that White
// has left in its reach. There is no castling or en passant, and a pawn always becomes a queen.
type sandbox struct {
	board rules.Board
	turn  rules.Color
}

// EmptyBoard returns a position with no pieces.
func EmptyBoard() variant.Position { return &sandbox{} }

func newSandbox(placement string) (variant.Position, error) {
	board, err := readPlacement(placement)
	if err != nil {
		return nil, err
	}
	return &sandbox{board: board}, nil
}

func (*sandbox) Variant() variant.Name                    { return variant.Standard }
func (s *sandbox) Board() rules.Board                     { return s.board }
func (s *sandbox) Turn() rules.Color                      { return s.turn }
func (s *sandbox) Actor() rules.Color                     { return s.turn }
func (*sandbox) MoveNumber() int                          { return 1 }
func (*sandbox) InCheck() bool                            { return false }
func (*sandbox) Outcome() rules.Outcome                   { return rules.Outcome{} }
func (*sandbox) Flag(rules.Color) rules.Outcome           { return rules.Outcome{} }
func (*sandbox) Castlings(rules.Color) []variant.Castling { return nil }

func (s *sandbox) FEN() string {
	return fmt.Sprintf("%s %c - - 0 1", s.board.Placement(), "wb"[s.turn])
}

func (s *sandbox) moves() []rules.Move {
	if s.turn == rules.Black {
		return blackCaptures(&s.board)
	}
	return whiteMoves(&s.board)
}

func (s *sandbox) Actions() (actions []variant.Action) {
	for _, m := range s.moves() {
		actions = append(actions, actionOf(m))
	}
	return actions
}

func (s *sandbox) Play(action variant.Action) (variant.Step, error) {
	if !slices.Contains(s.Actions(), action) {
		return variant.Step{}, fmt.Errorf("%.40q is %w here", string(action), rules.ErrIllegal)
	}
	m := action.Move()
	after := &sandbox{board: moved(s.board, m)}
	if s.turn == rules.White && len(blackCaptures(&after.board)) > 0 {
		after.turn = rules.Black
	}
	return variant.Step{Action: action, Name: s.Spellings(action)[1], After: after, Effects: variant.ChessEffects(s.board, m)}, nil
}

// Spellings returns the move in UCI, in SAN with no origin, and in SAN with no sign of a capture either.
func (s *sandbox) Spellings(action variant.Action) []string {
	m := action.Move()
	head := letterOf(s.board[m.From].Kind)
	if head == "P" {
		head = ""
	}
	if s.board[m.To].Kind == rules.NoKind {
		return []string{string(action), head + m.To.String()}
	}
	if head == "" {
		head = m.From.String()[:1]
	}
	return []string{string(action), head + "x" + m.To.String(), head + m.To.String()}
}

func (s *sandbox) Parse(text string) (variant.Action, error) {
	spells := func(action variant.Action) bool {
		return slices.ContainsFunc(s.Spellings(action), func(spelling string) bool { return strings.EqualFold(spelling, text) })
	}
	for _, action := range s.Actions() {
		if spells(action) {
			return action, nil
		}
	}
	for _, from := range piecesOf(&s.board, s.turn) {
		for to := range rules.Square(64) {
			if to != from && spells(actionOf(rules.Move{From: from, To: to})) {
				return "", errors.New(Refuse(s, from, to).Text)
			}
		}
	}
	return "", errors.New("type the piece's square and then where it goes, as in c2c6")
}

func actionOf(m rules.Move) variant.Action { return variant.Action(m.String()) }

func letterOf(kind rules.Kind) string { return " PNBRQK"[kind : kind+1] }

func piecesOf(board *rules.Board, side rules.Color) (squares []rules.Square) {
	for sq, piece := range board {
		if piece.Kind != rules.NoKind && piece.Color == side {
			squares = append(squares, rules.Square(sq))
		}
	}
	return squares
}

// moved returns the board after a move that is neither castling nor en passant.
func moved(board rules.Board, m rules.Move) rules.Board {
	board[m.To] = board[m.From]
	board[m.From] = rules.Piece{}
	if m.Promotion != rules.NoKind {
		board[m.To].Kind = m.Promotion
	}
	return board
}

func whiteMoves(board *rules.Board) (moves []rules.Move) {
	for _, from := range piecesOf(board, rules.White) {
		for to := range rules.Square(64) {
			m := rules.Move{From: from, To: to}
			if obstacleTo(board, m) != noObstacle || checker(moved(*board, m)) != rules.NoSquare {
				continue
			}
			if board[from].Kind == rules.Pawn && to.Rank() == 7 {
				m.Promotion = rules.Queen
			}
			moves = append(moves, m)
		}
	}
	return moves
}

func blackCaptures(board *rules.Board) (moves []rules.Move) {
	for _, to := range piecesOf(board, rules.White) {
		for _, from := range board.Attackers(to, rules.Black) {
			moves = append(moves, rules.Move{From: from, To: to})
		}
	}
	return moves
}

// checker returns where a piece stands that attacks the white king, or NoSquare.
func checker(board rules.Board) rules.Square {
	king := board.King(rules.White)
	if king == rules.NoSquare {
		return rules.NoSquare
	}
	attackers := board.Attackers(king, rules.Black)
	if len(attackers) == 0 {
		return rules.NoSquare
	}
	return attackers[0]
}
