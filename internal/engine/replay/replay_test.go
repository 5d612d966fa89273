package replay

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// compare holds every game of a text against the rules' reading, and counts
// the games and those that were played here.
func compare(t *testing.T, text string) (games, quick int) {
	t.Helper()
	reader := pgn.NewReader(strings.NewReader(text))
	for ; ; games++ {
		record, err := reader.Next()
		if err != nil {
			return games, quick
		}
		if _, ok := playOutline(record); ok {
			quick++
		}
		want, wantErr := record.Game()
		got, gotErr := Record(record)
		if fmt.Sprint(gotErr) != fmt.Sprint(wantErr) || !slices.Equal(got.Notes, want.Notes) {
			t.Fatalf("%.500q: got %v, %q; the rules have %v, %q", text, gotErr, got.Notes, wantErr, want.Notes)
		}
		sameMoves := slices.EqualFunc(got.Moves, want.Moves, func(a board.Move, b pgn.Move) bool { return a.String() == b.Move.String() })
		last := want.Last()
		if !sameMoves || got.FEN() != last.FEN() || got.Reason() != last.Outcome().Reason {
			t.Fatalf("%.500q: got %s, %v; the rules have %s, %v", text, got.FEN(), got.Reason(), last.FEN(), last.Outcome().Reason)
		}
	}
}

var plain = []string{
	"1. f3 e5 2. g4 Qh4# 0-1",
	"1. d4 d5 2. Nf3 Nf6 3. Ng1 Ng8 4. Nf3 Nf6 5. Ng1 Ng8",
	"1. e4 a6 2. e5 d5 3. exd6 (3. d4 (3. Nf3) c5) a5 4. dxc7 a4 5. cxb8=N {a} -- 6. b4 axb3",
	"e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1 0-0",
	`[FEN "7k/8/5K2/8/8/8/8/6Q1 w"] Qg6`,
	`[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 97 80"] Kd7 O-O-O Kc7`,
	`[FEN "4k3/8/8/8/8/8/3r4/4KN2 w"] Nxd2`,
	`[FEN "8/8/8/2k5/3Pp3/8/8/4K2B b - d3"] exd3`,
	`[FEN "8/7k/8/8/8/Q7/8/Q1Q1K3 w"] Qa1b2 (Q3b2) (Qcb2)`,
	"Title\n1. e4 } e5 $300",
}

var doubtful = []string{
	"1. e4 e5 2. Ke3", "1. e4 e5 (1... Kf8) 2. Nf3", "1. e4 e5 2. Pf3 Pc6", `[Event "A"] (1. d4) 1. e4`, "1. e4 (1. d4", "1. e4 ) e5",
	"1. Nf3 e5 2. d4 e4 3. Nd2", "1. e4 f5 2. Qh5+ --", "17. e4", `[Variant "Atomic"] 1. e4`, `[FEN "8/8/8/8/8/8/8/4K3 w"] *`,
	`[FEN "4k3/8/8/8/8/1P6/3B4/4K3 w"] bb4`, `[FEN "8/4P3/8/8/8/k7/8/4K3 w"] e8`, `[FEN "4k3/8/8/K2pP2r/8/8/8/8 w - d6"] exd6`,
}

func TestOnlyPlainGamesArePlayedHere(t *testing.T) {
	for _, text := range slices.Concat(plain, doubtful) {
		games, quick := compare(t, text)
		if games != 1 || (quick == 1) != slices.Contains(plain, text) {
			t.Errorf("%q: %d of %d games were played here", text, quick, games)
		}
	}
}

// randomGame returns the start and moves of a game that is legal and ends however it may.
func randomGame(t *testing.T, random *rand.Rand) (fen string, words []string) {
	starts := []string{
		board.StartFEN,
		"r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 0 30",
		"8/2p1p3/8/K2P3r/5p2/7k/4P1P1/8 b - - 60 7",
		"r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/NNNNKNNN w kq - 0 1",
	}
	fen = starts[random.IntN(len(starts))]
	p, err := rules.ParseFEN(fen)
	for plies := 1 + random.IntN(120); err == nil && len(words) < plies && len(p.Moves()) > 0; {
		m := p.Moves()[random.IntN(len(p.Moves()))]
		words = append(words, p.SAN(m))
		p, err = p.Play(m)
	}
	if err != nil {
		t.Fatal(err)
	}
	return fen, words
}

func TestRandomGamesAgreeWithTheRules(t *testing.T) {
	const characters = "abcdefgh12345678NBRQKx="
	random := rand.New(rand.NewPCG(5, 6))
	for range 150 {
		fen, words := randomGame(t, random)
		tag := `[FEN "` + fen + `"] `
		if _, quick := compare(t, tag+strings.Join(words, " ")); quick != 1 {
			t.Errorf("%s%v was not played here", tag, words)
		}
		// A slip in the last move may make it illegal, ambiguous or another move.
		last := []byte(words[len(words)-1])
		last[random.IntN(len(last))] = characters[random.IntN(len(characters))]
		words[len(words)-1] = string(last)
		compare(t, tag+strings.Join(words, " "))
	}
}

func realGames(t testing.TB, pattern string) (texts []string) {
	paths, err := filepath.Glob("../../../../shared/data/pgn/" + pattern)
	if err != nil || len(paths) == 0 {
		t.Skip("the collection of real games is not beside the checkout")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

func TestRealGamesAgreeWithTheRules(t *testing.T) {
	for _, text := range realGames(t, "*.pgn") {
		if games, quick := compare(t, text); quick != games {
			t.Errorf("%.80q: only %d of %d games were played here", text, quick, games)
		}
	}
}

func FuzzRecord(f *testing.F) {
	for _, text := range slices.Concat(plain, doubtful) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { compare(t, text) })
}

func BenchmarkRealGames(b *testing.B) {
	text := realGames(b, "twic-232.pgn")[0]
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		reader := pgn.NewReader(strings.NewReader(text))
		for {
			record, err := reader.Next()
			if errors.Is(err, io.EOF) {
				break
			}
			if err == nil {
				_, err = Record(record)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
