package rules

import (
	"errors"
	"fmt"
	"strings"

	"grandmastergrid/rules/internal/typeset"
)

// ErrNotAMove is the cause, for errors.Is, of refusing text that would be a move in no position.
var ErrNotAMove = errors.New("not a move")

var errAmbiguous = errors.New("ambiguous")

// ParseMove returns the one legal move that text names in standard or long
// algebraic notation or as UCI does: "Nf3", "♘f3", "Ng1-f3", "g1f3", "e8Q",
// "0-0". Marks for captures, checks and quality are not needed and not checked,
// and letter case matters only between a bishop and the b-pawn. The error is
// ErrIllegal, unless text is ambiguous or no move at all.
func (p *Position) ParseMove(text string) (Move, error) {
	text = strings.TrimSpace(text)
	plain := strings.Map(typeset.Plain, text)
	readings := p.readings(withoutMarks(plain))
	if len(readings) == 0 {
		return Move{}, fmt.Errorf("%.40q is %w; write one like Nf3 or g1f3", text, ErrNotAMove)
	}
	var found []Move
	for _, reading := range readings {
		found = p.appendMatches(found, reading)
		// "bxc3" is how the standard writes the pawn's move, so it wins over a bishop's.
		if len(found) == 1 && (plain[0] == 'B' || strings.HasPrefix(plain, "bx")) {
			break
		}
	}
	switch len(found) {
	case 0:
		return Move{}, fmt.Errorf("%.40s is %w for %v here", text, ErrIllegal, p.Turn())
	case 1:
		return found[0], nil
	}
	names := make([]string, len(found))
	for i, m := range found {
		names[i] = p.SAN(m)
	}
	return Move{}, fmt.Errorf("%.40s is %w; write %s", text, errAmbiguous, strings.Join(names, " or "))
}

// withoutMarks drops the characters that do not help to tell one move from another.
func withoutMarks(text string) string {
	text = strings.Map(func(r rune) rune {
		if strings.ContainsRune("xX:-=+#!?./() ", r) {
			return -1
		}
		return r
	}, text)
	if n := len(text) - len("ep"); n > 1 && strings.EqualFold(text[n:], "ep") {
		return text[:n]
	}
	return text
}

// pattern is what some text says about a move. Coordinates are -1 and kinds
// are NoKind where it says nothing.
type pattern struct {
	kind, promotion                    Kind
	fromFile, fromRank, toFile, toRank int
}

// readings returns what text may mean, likeliest first. There are two readings
// where a leading b may be a file or a bishop.
func (p *Position) readings(text string) []pattern {
	if n := len(text); (n == 2 || n == 3) && strings.Trim(text, "Oo0") == "" {
		home := p.Turn().homeRank()
		return []pattern{{kind: King, fromFile: 4, fromRank: home, toFile: 6 - 4*(n-2), toRank: home}}
	}
	if text == "" {
		return nil
	}
	lower := strings.ToLower(text)
	kind := kindOfLetter(lowerLetters, rune(lower[0]))
	asPiece, isPiece := readPattern(kind, lower[1:])
	isPiece = isPiece && kind != NoKind
	asFile, isFile := readPattern(NoKind, lower)
	capitals := text == strings.ToUpper(text)
	switch {
	case isFile && asFile.fromRank >= 0 && (text[0] == 'b' || capitals):
		return []pattern{asFile} // "b8d7" is UCI, even if a bishop on the eighth rank can go there
	case isPiece && isFile && text[0] == 'b':
		return []pattern{asFile, asPiece}
	case isPiece && isFile && capitals:
		return []pattern{asPiece, asFile}
	case isPiece:
		return []pattern{asPiece}
	case isFile:
		return []pattern{asFile}
	}
	return nil
}

// readPattern reads lower-case coordinates and a promotion, from the end.
func readPattern(kind Kind, text string) (pattern, bool) {
	m := pattern{kind: kind}
	if n := len(text) - 1; n > 1 && isRank(text[n-1]) && !isRank(text[n]) {
		m.promotion = kindOfLetter(lowerLetters, rune(text[n]))
		if m.promotion == NoKind {
			return m, false
		}
		text = text[:n]
	}
	take := func(first byte) int {
		n := len(text) - 1
		if n < 0 || text[n] < first || text[n] > first+7 {
			return -1
		}
		index := int(text[n] - first)
		text = text[:n]
		return index
	}
	m.toRank = take('1')
	m.toFile = take('a')
	m.fromRank = take('1')
	m.fromFile = take('a')
	if m.kind == NoKind && m.fromRank < 0 {
		m.kind = Pawn
	}
	// Old books write a pawn's capture by its two files alone, as in "exd".
	byFiles := m.kind == Pawn && m.fromFile >= 0 && (m.fromFile-m.toFile)*(m.fromFile-m.toFile) == 1
	if kind == NoKind && m.fromRank < 0 && m.fromFile == m.toFile {
		return m, false // "bb4" is a bishop's move
	}
	if m.kind == Pawn && m.fromFile < 0 {
		m.fromFile = m.toFile
	}
	return m, text == "" && m.toFile >= 0 && (m.toRank >= 0 || byFiles) && (m.kind != NoKind || m.fromFile >= 0)
}

func isRank(c byte) bool { return c >= '1' && c <= '8' }

func (p *Position) appendMatches(found []Move, want pattern) []Move {
	fits := func(want, have int) bool { return want < 0 || want == have }
	for i := range p.judge.moves {
		m := p.judge.move(i)
		kind := p.setup.Board[m.From].Kind
		// Some programs write castling as the king moving onto its rook.
		ontoRook := kind == King && want.fromFile == 4 &&
			(m.To == m.From+2 && want.toFile == 7 || m.To == m.From-2 && want.toFile == 0)
		if (want.toFile == m.To.File() || ontoRook) && fits(want.toRank, m.To.Rank()) &&
			fits(want.fromFile, m.From.File()) && fits(want.fromRank, m.From.Rank()) &&
			(want.kind == NoKind || want.kind == kind) &&
			(want.promotion == NoKind || want.promotion == m.Promotion) {
			found = append(found, m)
		}
	}
	return found
}
