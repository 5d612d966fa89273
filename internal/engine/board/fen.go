package board

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// StartFEN is the position in which a game begins.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

const (
	letters       = " PNBRQK  pnbrqk" // by Piece
	rightsLetters = "KQkq"
)

// Start returns the position in which a game begins.
func Start() Position {
	p, err := ParseFEN(StartFEN)
	if err != nil {
		panic(err) // the FEN is a constant
	}
	return p
}

// ParseFEN reads a position from four fields or more. It drops castling rights
// and en-passant squares that cannot be used, and refuses a position that
// cannot be searched.
func ParseFEN(fen string) (Position, error) {
	fields := strings.Fields(fen)
	if len(fields) < 4 || fields[1] != "w" && fields[1] != "b" {
		return Position{}, errors.New("a FEN needs the pieces, w or b, the castling rights and the en-passant square")
	}
	var p Position
	if err := p.place(fields[0]); err != nil {
		return Position{}, err
	}
	if fields[1] == "b" {
		p.Turn = Black
		p.Key ^= turnKey
	}
	idle := p.Turn.Other()
	if p.attackers(p.King(idle), p.Occupied())&p.Side(p.Turn) != 0 {
		return Position{}, errors.New("the side that is not on move is in check")
	}
	p.findChecks()
	for i, rook := range [4]Square{7, 0, 63, 56} {
		c := Color(i / 2)
		if strings.Contains(fields[2], rightsLetters[i:i+1]) && p.At(rook) == Rook.Of(c) && p.King(c) == Square(4).SeenBy(c) {
			p.rights |= 1 << i
		}
	}
	p.Key ^= rightsKeys[p.rights]
	for file := range Square(8) {
		s := (16 + file).SeenBy(idle)
		if s.String() == fields[3] && p.At(s.Ahead(idle)) == Pawn.Of(idle) && p.At(s)|p.At(s.Ahead(p.Turn)) == 0 {
			p.allowEnPassant(s)
		}
	}
	if len(fields) > 4 {
		if n, err := strconv.ParseUint(fields[4], 10, 30); err == nil {
			p.Halfmoves = int32(n)
		}
	}
	return p, nil
}

func (p *Position) place(placement string) error {
	ranks := strings.Split(placement, "/")
	if len(ranks) != 8 {
		return errors.New("a FEN needs eight ranks")
	}
	for i, rank := range ranks {
		file := 0
		for _, c := range rank {
			piece := strings.IndexRune(letters, c)
			switch {
			case c >= '1' && c <= '8':
				file += int(c - '0')
			case piece > 0 && file < 8:
				p.toggle(Piece(piece), Square((7-i)*8+file))
				file++
			default:
				return fmt.Errorf("%q does not fit on rank %d", c, 8-i)
			}
		}
		if file != 8 {
			return fmt.Errorf("rank %d does not have eight squares", 8-i)
		}
	}
	if p.Pieces(White, King).Count() != 1 || p.Pieces(Black, King).Count() != 1 {
		return errors.New("each side needs exactly one king")
	}
	if p.kinds[Pawn]&(Rank1|Rank8) != 0 {
		return errors.New("a pawn stands on the first or last rank")
	}
	return nil
}

// FEN writes the position. The move number, which is not kept, is always 1.
func (p *Position) FEN() string {
	var text []byte
	for s := range Square(64) {
		if s > 0 && s.File() == 0 {
			text = append(text, '/')
		}
		piece := p.At(s.SeenBy(Black))
		last := len(text) - 1
		switch {
		case piece != 0:
			text = append(text, letters[piece])
		case last >= 0 && text[last] >= '1' && text[last] < '8':
			text[last]++
		default:
			text = append(text, '1')
		}
	}
	rights := ""
	skipped := "-"
	for i, letter := range rightsLetters {
		if p.rights>>i&1 != 0 {
			rights += string(letter)
		}
	}
	if rights == "" {
		rights = "-"
	}
	if p.enPassant != 0 {
		skipped = p.enPassant.String()
	}
	return fmt.Sprintf("%s %c %s %s %d 1", text, "wb"[p.Turn], rights, skipped, p.Halfmoves)
}
