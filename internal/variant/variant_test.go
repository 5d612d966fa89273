package variant

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func stored(t *testing.T, text []byte) *pgn.Game {
	t.Helper()
	record, err := pgn.NewReader(bytes.NewReader(text)).Next()
	if err != nil {
		t.Fatal(err)
	}
	g, err := record.Game()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestARandomGameOfEitherVariantSurvivesBeingStored(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		start, _ := Names[seed%2].Start(random.Uint64())
		g := &Game{Start: start}
		for n := random.IntN(300); n > 0 && !g.Last().Outcome().Over(); n-- {
			actions := g.Last().Actions()
			step, _ := g.Last().Play(actions[random.IntN(len(actions))])
			g.Line = append(g.Line, Ply{Step: step, Clock: time.Duration(random.IntN(1e7)) * time.Millisecond, HasClock: true})
		}
		g.Result = g.Last().Outcome().Result
		if g.Result == rules.Undecided {
			g.Result = rules.Result(random.IntN(4))
		}
		var text bytes.Buffer
		if err := pgn.Write(&text, g.PGN()); err != nil {
			t.Fatal(err)
		}
		read, err := FromPGN(stored(t, text.Bytes()))
		if err != nil || len(read.Line) != len(g.Line) || read.Result != g.Result || read.Last().FEN() != g.Last().FEN() {
			t.Fatalf("seed %d: %v, from\n%s", seed, err, &text)
		}
		for i, ply := range read.Line {
			if ply.Action != g.Line[i].Action || ply.Clock != g.Line[i].Clock {
				t.Fatalf("seed %d: ply %d is %+v, want %+v", seed, i, ply, g.Line[i])
			}
		}
	}
}

func TestTheFirstStoredFormOfLeagueOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/league-version-1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	g, err := FromPGN(stored(t, text))
	if err != nil || len(g.Line) != 6 || g.Line[4].Clock != 61500*time.Millisecond || g.Result != rules.WhiteWins {
		t.Fatalf("got %+v, %v", g, err)
	}
	var record strings.Builder
	const want = "league 1 7\ne2e4 g7g5 d1h5 a7a6 h5g5,-- resign:b\n"
	if err := Export(&record, g.PGN()); err != nil || record.String() != want {
		t.Errorf("exported as %q, %v", &record, err)
	}
	if _, err := FromPGN(stored(t, bytes.Replace(text, []byte("a7a6"), []byte("a7a4"), 1))); err == nil {
		t.Error("an illegal action was accepted")
	}
}

func TestTypedLeagueMoves(t *testing.T) {
	g, err := ReadLeague(strings.NewReader("league 1 7\ne2e4 c7c5 b2b4 c5c4 d2d3 a7a6 g2g4 h7h6"))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"g4g5": "g4g5", "G4-G5": "g4g5", "b5": "b4b5", "dxc4": "d3c4", "Nf3": "g1f3", "nf3": "g1f3", "Bg2": "f1g2", "Qf3+": "d1f3",
		"Nd2": "cannot jump", "O-O": "not possible", "P@e3": "gold", "": "not possible", "♞": "not possible",
	} {
		a, err := g.Last().Parse(text)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && string(a) != want {
			t.Errorf("%q: got %q, %v; want %q", text, a, err, want)
		}
	}
}

func FuzzTypedLeagueMove(f *testing.F) {
	g, _ := ReadLeague(strings.NewReader("league 1 7\ne2e4 d6d5 e4d5 e7e6 d5e6 c7c6"))
	for _, text := range []string{"Nf3", "P@e4", "e6f7", "--", "!d6", "0-0", "e8=Q*c8"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := g.Last().Parse(text)
		begins := func(legal Action) bool {
			return a != "" && strings.HasPrefix(string(legal), string(a[:min(4, len(a))]))
		}
		if err == nil && !slices.ContainsFunc(g.Last().Actions(), begins) {
			t.Errorf("%q was read as %q, which no action makes", text, a)
		}
	})
}
