package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

const (
	enPassant    = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	lastStep     = "8/4P3/8/8/8/k7/8/4K3 w - - 0 1"
	castles      = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	bishopOrPawn = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
	threeQueens  = "8/7k/8/8/8/Q7/8/Q1Q1K3 w - - 0 1"
)

// spellings lists ways to write a move; the first is the standard one.
var spellings = []struct{ fen, texts string }{
	{startFEN, "e4 e2e4 e2-e4 e2–e4 E4 E2E4 Pe4 ♙e4 e4!? ｅ４"},
	{startFEN, "Nf3 nf3 NF3 Ngf3 N1f3 Ng1f3 Ng1-f3 g1f3 ♘f3 ♞f3 ♘\ufe0ff3 Nf3+"},
	{startFEN, "b4 B4 b2b4"},
	{enPassant, "exd6 exd6e.p. exd6ep ed6 e5d6 e5xd6 e:d6 e×d6 exd ed"},
	{lastStep, "e8=Q e8Q e8q e7e8q e8(Q) e8/Q e8=♕"},
	{lastStep, "e8=B e8b e7e8b"},
	{castles, "O-O 0-0 o-o OO O–O e1g1 e1h1 Kg1"},
	{castles, "O-O-O 0-0-0 ooo e1c1 e1a1"},
	{bishopOrPawn, "bxc3 b2c3"},
	{bishopOrPawn, "Bxc3 Bc3 BXC3 d2c3"},
	{bishopOrPawn, "Bf4 bf4"},
	{"4k3/8/8/8/8/1P6/3B4/4K3 w - - 0 1", "Bb4 bb4"},
	{"1nb1k3/8/8/8/8/8/8/4K3 b - - 0 1", "Nd7 b8d7 B8D7"},
	{"4k3/8/4K3/8/8/8/8/R7 w - - 0 1", "Ra8# Ra8+ Ra8 Ra8++ Ra8‡"},
	{threeQueens, "Qa1b2 a1b2"},
	{threeQueens, "Q3b2 Qa3b2"},
	{threeQueens, "Qcb2 Qc1b2"},
	{"4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1", "Nc3 Nbc3"}, // the other knight is pinned
}

func TestSpellings(t *testing.T) {
	for _, c := range spellings {
		p := play(t, c.fen, "")
		texts := strings.Fields(c.texts)
		for _, text := range texts {
			if m, err := p.ParseMove(text); err != nil || p.SAN(m) != texts[0] {
				t.Errorf("%s: %s is read as %s, %v, want %s", c.fen, text, p.SAN(m), err, texts[0])
			}
		}
	}
}

func TestParseMoveRefuses(t *testing.T) {
	for _, c := range []struct {
		fen, texts, says string
		is               error
	}{
		{startFEN, "e5 Ke2 O-O e2e5 Bb4 Bb3 e4=Q Nxe4 e7e5 Ng1-g3", "illegal", rules.ErrIllegal},
		{enPassant, "d6", "illegal", rules.ErrIllegal},
		{lastStep, "e8=K e8=P", "illegal", rules.ErrIllegal},
		{"4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 1", "Bxc3", "illegal", rules.ErrIllegal},
		{lastStep, "e8 e7e8", "write e8=Q or e8=R or e8=B or e8=N", rules.ErrAmbiguous},
		{threeQueens, "Qb2 Qab2 Q1b2", "ambiguous", rules.ErrAmbiguous},
		{bishopOrPawn, "bc3", "write bxc3 or Bxc3", rules.ErrAmbiguous},
		{startFEN, "hello N e e9 Sf3 -- 0000 + 2e4 Nf3Nf6", "not a move", nil},
	} {
		for text := range strings.FieldsSeq(c.texts) {
			_, err := play(t, c.fen, "").ParseMove(text)
			if err == nil || !strings.Contains(err.Error(), c.says) || (c.is != nil && !errors.Is(err, c.is)) {
				t.Errorf("%s: %s gives %v, want %q", c.fen, text, err, c.says)
			}
		}
	}
}

func FuzzParseMove(f *testing.F) {
	var positions []*rules.Position
	for i, c := range spellings {
		positions = append(positions, play(f, c.fen, ""))
		for text := range strings.FieldsSeq(c.texts) {
			f.Add(uint8(i), text)
		}
	}
	positions = append(positions, play(f, kiwipete, ""), play(f, promoter, "Kh1"))
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		p := positions[int(which)%len(positions)]
		m, err := p.ParseMove(text)
		if err != nil {
			return
		}
		if again, err := p.ParseMove(p.SAN(m)); again != m || !slices.Contains(p.Moves(), m) {
			t.Fatalf("%s: %q is read as %v, and its SAN as %v, %v", p.FEN(), text, m, again, err)
		}
	})
}
