package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// propertyStarts are where the games of the property tests begin.
var propertyStarts = []string{
	rules.Start().FEN(),
	"r3k2r/ppp2ppp/2nqbn2/2bpp3/2BPP3/2NQBN2/PPP2PPP/R3K2R w KQkq - 0 9",
	"rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
	"6k1/pp3r2/8/2P3p1/1P3p2/8/4R1PP/4K3 w - - 0 40",
	"2r2r1k/1q4pp/8/3Q2N1/6n1/8/5PPP/1R2R1K1 w - - 0 30",
}

// The games mix hints with random moves, which leave tactics for the next hint.
func TestEveryFactOfEveryHintHoldsOverAThousandPositions(t *testing.T) {
	c := New(Config{Percent: 1})
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[fact.Kind]int{}
	motifs := map[motif.Kind]int{}
	positions := 0
	for games := 0; positions < 1000; games++ {
		g := from(t, propertyStarts[games%len(propertyStarts)], "")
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
			for _, fault := range newTacticChecker(g, h.Moves).faults(h.Tactic) {
				t.Errorf("%s: untrue of %s: %s", g.Last().FEN(), h.Text, fault)
			}
			for _, m := range h.Tactic.Motifs {
				motifs[m.Kind]++
			}
			checkHintWords(t, h)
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
	if len(motifs) < 6 {
		t.Errorf("the hints had only the motifs %v", motifs)
	}
	t.Log(seen, motifs)
}

func TestAHintNamesEachMotifAnywhereInItsLine(t *testing.T) {
	for kind, c := range [motif.Kinds]struct{ fen, idea, sentence string }{
		motif.SmotheredMate:    {"5r1k/6pp/7N/3Q4/8/8/1q3PPP/6K1 w - -", "You can force mate in 2, aiming at a smothered mate.", "Qg8+ forces mate in 2, aiming at a smothered mate."},
		motif.BackRankMate:     {"3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -", "You can force mate in 2, aiming at the back rank.", "Re8+ forces mate in 2, aiming at the back rank."},
		motif.Mate:             {"6k1/8/6K1/8/8/8/8/R7 w - -", "You have mate in one.", "Ra8# is checkmate."},
		motif.HangingPiece:     {"4k3/7p/8/3q4/8/2N5/7P/4K3 w - -", "Look for an undefended piece.", "Nxd5 wins the queen on d5."},
		motif.Fork:             {"6k1/pp3p1p/3q2p1/6N1/8/2Q4P/PP3PP1/6K1 w - -", "Look for a fork. It needs preparing.", "Qh8+ leads to Kxh8 Nxf7+, which forks the king and queen."},
		motif.Skewer:           {"8/q3k3/8/8/8/8/5P2/5K1R w - -", "Look for a skewer.", "Rh7+ skewers the king and queen."},
		motif.TrappedPiece:     {"6k1/p4ppp/8/8/8/1P6/b1P2PPP/2K5 w - -", "Look for a way to trap a piece.", "Kb2 traps the bishop on a2."},
		motif.DoubleCheck:      {"3qkb2/pp1p1p2/8/8/4N3/8/PP3PPP/4R1K1 w - -", "You have mate in one.", "N"},
		motif.DiscoveredAttack: {"3q2k1/pp3pp1/8/8/8/3B4/PP3PPP/3R2K1 w - -", "Look for a discovered attack.", "Bh7+ uncovers the rook's attack on the queen, winning the queen for a bishop."},
		motif.Deflection:       {"3qkb2/pp2pp2/2p5/8/2B5/8/PP3PPP/3Q2K1 w - -", "Look for a way to draw a defender off.", "Bxf7+ draws the king away from the queen on d8, winning the queen and a pawn for a bishop."},
		motif.Pin:              {"4k3/7p/8/4q3/8/8/5P1P/R4K2 w - -", "Look for a pin that you can use.", "Re1 pins the queen to the king, winning the queen for a rook."},
		motif.Promotion:        {"8/8/1P6/8/8/5k2/8/K7 w - -", "Look for a promotion. It needs preparing.", "b7 makes a new queen after "},
	} {
		g := from(t, c.fen+" 1 1", "")
		h := must(quick().Hint(t.Context(), g))
		named := slices.ContainsFunc(h.Tactic.Motifs, func(m motif.Motif) bool { return m.Kind == motif.Kind(kind) })
		faults := newTacticChecker(g, h.Moves).faults(h.Tactic)
		if !named || h.Idea != c.idea || !strings.HasPrefix(h.Sentence, c.sentence) || faults != nil {
			t.Errorf("%v: %q, %q, %s: %+v, %q", motif.Kind(kind), h.Idea, h.Sentence, h.Text, h.Tactic, faults)
		}
	}
}

// evaluation is all that a hint may say on the engine's word alone.
var evaluation = regexp.MustCompile(`starts a mating attack.*|(is a quiet move that|and) (keeps the game level|puts up the best defence|leaves \w+ [a-z ]+)`)

// checkHintWords checks that a sentence with no tactic says no more than its facts, and that the idea gives nothing away.
func checkHintWords(t *testing.T, h Hint) {
	t.Helper()
	if h.Idea == "" || regexp.MustCompile(`[a-h][1-8]`).MatchString(h.Idea) || h.Piece.Square != h.Move().From {
		t.Errorf("%q and %v lead to %s", h.Idea, h.Piece, h.SAN[0])
	}
	rest, named := strings.CutPrefix(h.Sentence, h.SAN[0])
	rest = evaluation.ReplaceAllString(rest, "")
	for _, f := range h.Facts {
		rest = strings.Replace(rest, f.String(), "", 1)
	}
	if !named || h.Tactic.Plies == 0 && !slices.Contains([]string{" .", "  .", "  and .", " , and ."}, rest) {
		t.Errorf("%q says more than its facts %v", h.Sentence, h.Facts)
	}
}

func TestHintsReadWell(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "", "Ra8# mates on the back rank."},
		{"4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "", "Qb8+ forces mate in 2."},
		{"4k3/7p/8/3q4/8/2N5/7P/4K3 w - - 0 1", "", "Nxd5 wins the queen on d5."},
		{"q3k3/7p/8/3N4/8/8/5PPP/6K1 w - - 0 1", "", "Nc7+ forks the king and queen."},
		{"4k3/7p/8/4q3/8/8/5P1P/R4K2 w - - 0 1", "", "Re1 pins the queen to the king, winning the queen for a rook."},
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
