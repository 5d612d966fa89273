package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"grandmastergrid/rules/internal/typeset"
)

// castlingLetters is indexed like Setup.Castling.
var castlingLetters = [2]string{"KQ", "kq"}

// FEN returns the position in Forsyth-Edwards Notation. It names an en-passant
// square only where that capture is legal.
func (p *Position) FEN() string { return p.setup.fen() }

// Placement returns the first field of a FEN: the pieces, rank by rank.
func (b Board) Placement() string {
	var placement []byte
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			piece := b[SquareAt(file, rank)]
			last := len(placement) - 1
			switch {
			case piece.Kind != NoKind:
				placement = append(placement, [...]string{upperLetters, lowerLetters}[piece.Color][piece.Kind])
			case file > 0 && isRank(placement[last]):
				placement[last]++
			default:
				placement = append(placement, '1')
			}
		}
		if rank > 0 {
			placement = append(placement, '/')
		}
	}
	return string(placement)
}

func (s *Setup) fen() string {
	var castling []byte
	for c, rights := range s.Castling {
		for side, allowed := range rights {
			if allowed {
				castling = append(castling, castlingLetters[c][side])
			}
		}
	}
	if castling == nil {
		castling = []byte("-")
	}
	return fmt.Sprintf("%s %c %s %v %d %d", s.Board.Placement(), "wb"[s.Turn], castling, s.EnPassant, s.HalfMoves, s.MoveNumber)
}

// What people copy along with a FEN: a label or tag name, quotes, and a forum's markup.
var (
	fenOpening = regexp.MustCompile(`(?i)^[\s"'\[]*(fen[\s:"'\]]+)?`)
	fenClosing = regexp.MustCompile(`(?i)[\s"'\];]*(\[/fen\]\s*)?$`)
)

// ParseFEN reads a position in Forsyth-Edwards Notation, and checks it as
// Setup.Position does. Trailing fields may be left out: White then moves,
// nobody may castle, and it is move 1. An EPD line is read too, and of its
// operations hmvc and fmvn give the two counters.
func ParseFEN(text string) (*Position, error) {
	text = fenOpening.ReplaceAllString(strings.Map(typeset.Plain, text), "")
	text, operations := cutOperations(strings.ReplaceAll(text, "_", " "))
	fields := strings.Fields(fenClosing.ReplaceAllString(text, ""))
	switch {
	case len(fields) == 0:
		return nil, errors.New("the FEN is empty; give the pieces rank by rank, then the side to move")
	case len(fields) > 6:
		return nil, fmt.Errorf("the FEN has %d fields; give at most 6", len(fields))
	}
	fields = append(fields, []string{"", "w", "-", "-", "0", "1"}[len(fields):]...)
	applyCounters(fields, operations)

	var s Setup
	for i, read := range []func(string) error{
		s.readPlacement, s.readTurn, s.readCastling, s.readEnPassant,
		counter(&s.HalfMoves, "half-move clock"), counter(&s.MoveNumber, "move number"),
	} {
		if err := read(fields[i]); err != nil {
			return nil, err
		}
	}
	return s.Position()
}

func (s *Setup) readPlacement(field string) error {
	rows := strings.Split(strings.TrimSuffix(field, "/"), "/")
	if len(rows) != 8 {
		return fmt.Errorf("the FEN needs 8 ranks separated by slashes, and has %d", len(rows))
	}
	for i, row := range rows {
		file := 0
		rank := 7 - i
		for _, r := range row {
			piece := Piece{White, kindOfLetter(upperLetters, r)}
			if piece.Kind == NoKind {
				piece = Piece{Black, kindOfLetter(lowerLetters, r)}
			}
			switch {
			case r >= '1' && r <= '8':
				file += int(r - '0')
			case piece.Kind == NoKind:
				return fmt.Errorf("the FEN has %q on rank %d; use the letters KQRBNP and the digits 1 to 8", r, rank+1)
			default:
				if file < 8 {
					s.Board[SquareAt(file, rank)] = piece
				}
				file++
			}
		}
		if file != 8 {
			return fmt.Errorf("rank %d of the FEN needs 8 squares, and has %d", rank+1, file)
		}
	}
	return nil
}

func kindOfLetter(letters string, r rune) Kind { return Kind(max(0, strings.IndexRune(letters, r))) }

func (s *Setup) readTurn(field string) error {
	switch strings.ToLower(field) {
	case "w", "white":
		s.Turn = White
	case "b", "black":
		s.Turn = Black
	default:
		return fmt.Errorf("the FEN gives %.20q as the side to move; write w or b", field)
	}
	return nil
}

// readCastling also takes the rook's file for its side, as Shredder-FEN does.
func (s *Setup) readCastling(field string) error {
	for _, r := range strings.Trim(field, "-") {
		i := strings.IndexRune("KQkqHAha-", r)
		if i < 0 {
			return fmt.Errorf("the FEN gives %.20q as castling rights; write some of KQkq, or a dash", field)
		}
		if r != '-' {
			s.Castling[i/2%2][i%2] = true
		}
	}
	return nil
}

func (s *Setup) readEnPassant(field string) error {
	square, ok := ParseSquare(strings.ToLower(field))
	s.EnPassant = square
	if !ok && field != "-" {
		return fmt.Errorf("the FEN gives %.20q as the en-passant square; write a square such as e3, or a dash", field)
	}
	return nil
}

// counter returns the reader of a number, for which a dash stands for 0.
func counter(n *int, name string) func(string) error {
	return func(field string) error {
		if field == "-" {
			return nil
		}
		value, err := strconv.Atoi(field)
		if err != nil || value < 0 {
			return fmt.Errorf("the FEN gives %.20q as the %s; write a whole number from 0", field, name)
		}
		*n = value
		return nil
	}
}
