package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// The games mix hints with random moves, which leave tactics for the next hint.
func TestEveryFactOfEveryHintHoldsOverAThousandPositions(t *testing.T) {
	c := New(Config{Percent: 1})
	random := rand.New(rand.NewPCG(1, 2))
	starts := []string{
		rules.Start().FEN(),
		"r3k2r/ppp2ppp/2nqbn2/2bpp3/2BPP3/2NQBN2/PPP2PPP/R3K2R w KQkq - 0 9",
		"rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
		"6k1/pp3r2/8/2P3p1/1P3p2/8/4R1PP/4K3 w - - 0 40",
	}
	seen := map[fact.Kind]int{}
	positions := 0
	for games := 0; positions < 1000; games++ {
		g := from(t, starts[games%len(starts)], "")
		for ; len(g.Moves) < 50 && !g.Last().Outcome().Over(); positions++ {
			h, err := c.Hint(t.Context(), g)
			if err != nil {
				t.Fatal(err)
			}
			w := newFactChecker(t, g, h)
			for _, f := range h.Facts {
				seen[f.Kind]++
				if !w.confirms(f) {
					t.Errorf("%s: %q is untrue of %s: %+v", g.Last().FEN(), f, h.Text, f)
				}
			}
			rest := strings.TrimPrefix(h.Sentence, g.Last().SAN(h.Move()))
			for _, f := range h.Facts {
				rest = strings.Replace(rest, f.String(), "", 1)
			}
			if rest != " ." && rest != "  and ." && rest != " , and ." {
				t.Errorf("%q says more than its facts %v", h.Sentence, h.Facts)
			}
			m := h.Move()
			if random.IntN(3) == 0 {
				legal := g.Last().Moves()
				m = legal[random.IntN(len(legal))]
			}
			if _, err := g.Append(m); err != nil {
				t.Fatal(err)
			}
		}
	}
	for kind := range fact.Moves + 1 {
		if seen[kind] == 0 {
			t.Errorf("no hint had a fact of kind %d", kind)
		}
	}
	t.Log(seen)
}

func TestHintsReadWell(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "", "Ra8# is checkmate."},
		{"4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "", "Qb8+ forces mate in 2."},
		{"4k3/7p/8/3q4/8/2N5/7P/4K3 w - - 0 1", "", "Nxd5 wins the queen on d5."},
		{"q3k3/7p/8/3N4/8/8/5PPP/6K1 w - - 0 1", "", "Nc7+ forks the king and the queen on a8"},
		{"4k3/7p/8/4q3/8/8/5P1P/R4K2 w - - 0 1", "", "Re1 pins the queen on e5 to the king"},
		{"7r/P5k1/8/8/8/8/8/R3K3 w - - 0 1", "", "a8=Q promotes to a queen"},
		{rules.Start().FEN(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6", "takes back on c6"},
	} {
		h, err := quick().Hint(t.Context(), from(t, c.fen, c.moves))
		if err != nil || !strings.Contains(h.Sentence, c.want) {
			t.Errorf("%s: got %q, %v, want %q", c.fen, h.Sentence, err, c.want)
		}
	}
}

func TestAPositionGetsOneHintHoweverItArose(t *testing.T) {
	a, errA := quick().Hint(t.Context(), read(t, "1. Nf3 Nf6 2. d4 d5 *"))
	b, errB := quick().Hint(t.Context(), read(t, "1. d4 d5 2. Nf3 Nf6 *"))
	if errA != nil || errB != nil || !reflect.DeepEqual(a, b) || !strings.HasPrefix(a.Text, "3.\u00a0"+a.SAN[0]+" "+a.SAN[1]+" 4.\u00a0") {
		t.Errorf("%+v, %v\n%+v, %v", a, errA, b, errB)
	}
}

func TestAHintSeesARepetitionComing(t *testing.T) {
	g := from(t, "6k1/8/8/8/8/8/q7/6K1 b - - 0 1", "1... Kh8 2. Kh1 Kg8 3. Kg1 Kh8 4. Kh1 Kg8")
	h, err := quick().Hint(t.Context(), g)
	if err != nil || h.SAN[0] != "Kg1" || h.Score != 0 {
		t.Errorf("got %+v, %v", h, err)
	}
}

func TestNoHintWhenOverOrCancelled(t *testing.T) {
	if _, err := quick().Hint(t.Context(), read(t, scholar)); !errors.Is(err, ErrNoMove) {
		t.Error(err)
	}
	c := quick()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := c.Hint(ctx, &pgn.Game{})
	if !errors.Is(err, context.Canceled) || len(c.hints) > 0 {
		t.Error(err, c.hints)
	}
}

func BenchmarkHint(b *testing.B) {
	g := first(read(b, opera), 16)
	for b.Loop() {
		if _, err := New(Config{}).Hint(b.Context(), g); err != nil {
			b.Fatal(err)
		}
	}
}
