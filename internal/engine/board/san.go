package board

import "strings"

// ParseSAN returns the move that text names in Standard Algebraic Notation,
// without any check or annotation after it. It generates no list of moves, and
// so is quick. It reports false unless exactly one legal move fits.
func (p *Position) ParseSAN(text string) (Move, bool) {
	switch text {
	case "O-O", "0-0":
		return p.castle(6)
	case "O-O-O", "0-0-0":
		return p.castle(2)
	}
	san, ok := readSAN(text)
	if !ok || p.Side(p.Turn).Has(san.to) {
		return 0, false
	}
	if san.kind != King && !p.answersToCheck().Has(san.to) && !p.isEnPassant(san) {
		return 0, false
	}
	var found Move
	for origins := p.origins(san); origins != 0; origins &= origins - 1 {
		m := newMove(origins.First(), san.to)
		if san.promotion != 0 {
			m = m.promoting(san.promotion)
		}
		if p.isEnPassant(san) {
			m |= enPassant
		}
		if !p.KeepsKingSafe(m) {
			continue
		}
		if found != 0 {
			return 0, false
		}
		found = m
	}
	return found, found != 0
}

// castle returns the castling that takes the king to a file, if it is legal.
func (p *Position) castle(file Square) (Move, bool) {
	m := newMove(Square(4).SeenBy(p.Turn), file.SeenBy(p.Turn)) | castling
	if !p.mayCastle(m) || !p.KeepsKingSafe(m) {
		return 0, false
	}
	return m, true
}

// sanMove is what SAN says about a move other than castling.
type sanMove struct {
	kind, promotion Kind
	from            Bitboard // where the piece may stand
	to              Square
}

func readSAN(text string) (sanMove, bool) {
	san := sanMove{kind: Pawn, from: ^Bitboard(0)}
	if len(text) < 2 {
		return san, false
	}
	if kind := officerOf(text[0]); kind != 0 {
		san.kind = kind
		text = text[1:]
	}
	if kind := officerOf(text[len(text)-1]); kind != 0 {
		san.promotion = kind
		text = strings.TrimSuffix(text[:len(text)-1], "=")
	}
	end := len(text) - 2
	if end < 0 || !isFile(text[end]) || !isRank(text[end+1]) {
		return san, false
	}
	san.to = Square(text[end] - 'a' + 8*(text[end+1]-'1'))
	origin := strings.TrimSuffix(text[:end], "x")
	if origin != "" && isFile(origin[0]) {
		san.from &= FileA << (origin[0] - 'a')
		origin = origin[1:]
	} else if san.kind == Pawn {
		san.from &= FileA << san.to.File()
	}
	if origin != "" && isRank(origin[0]) && san.kind != Pawn {
		san.from &= Rank1 << (8 * (origin[0] - '1'))
		origin = origin[1:]
	}
	promotes := san.kind == Pawn && (Rank1 | Rank8).Has(san.to)
	return san, origin == "" && promotes == (san.promotion != 0) && san.promotion != King && !isPawnToOwnFile(text, san)
}

// isPawnToOwnFile reports a spelling such as "bb4", which people use for a bishop.
func isPawnToOwnFile(text string, san sanMove) bool {
	return san.kind == Pawn && len(text) > 2 && text[0] == text[len(text)-2]
}

// officerOf returns the kind that a capital other than P stands for, or zero.
func officerOf(letter byte) Kind {
	if i := strings.IndexByte("NBRQK", letter); i >= 0 {
		return Knight + Kind(i)
	}
	return 0
}

func isFile(c byte) bool { return c >= 'a' && c <= 'h' }

func isRank(c byte) bool { return c >= '1' && c <= '8' }

func (p *Position) isEnPassant(san sanMove) bool {
	return san.kind == Pawn && p.enPassant != 0 && san.to == p.enPassant
}

// origins returns the mover's pieces that fit the text and can reach its square.
func (p *Position) origins(san sanMove) Bitboard {
	pieces := p.Pieces(p.Turn, san.kind) & san.from
	if san.kind != Pawn {
		return pieces & Attacks(san.kind, san.to, p.Occupied())
	}
	them := p.Turn.Other()
	target := san.to.Bit()
	if p.At(san.to) != 0 || p.isEnPassant(san) {
		return pieces & target.PawnAttacks(them)
	}
	step := target.Ahead(them)
	if step&p.Occupied() == 0 && san.to.SeenBy(p.Turn).Rank() == 3 {
		return pieces & step.Ahead(them)
	}
	return pieces & step
}
