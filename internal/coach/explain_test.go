package coach

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// storedOpera returns a review that no change to the engine alters.
func storedOpera(t *testing.T) (*pgn.Game, Review) {
	t.Helper()
	text, err := os.ReadFile("testdata/review-v1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	g := read(t, string(text))
	r, ok := Stored(g)
	if !ok {
		t.Fatal("no review")
	}
	return g, r
}

func TestAnErrorsSentenceNamesItsReasonAndItsLineIsMarked(t *testing.T) {
	for _, c := range []struct{ fen, move, want, marks string }{
		{"r3k3/pp1b1ppp/8/3N4/8/8/PP3PPP/3R2K1 b - - 0 20", "h6", "it lets Nc7+ fork the king and rook. ", "[c7e8 e8e8 c7a8 a8a8]"},
		{"r3k3/pp1b1ppp/8/3N4/8/8/PP3PPP/3R2K1 w - - 0 20", "h3", "it misses Nc7+, which forks the king and rook.", "[c7e8 e8e8 c7a8 a8a8]"},
		{"2r3k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 b - - 0 20", "Rc2", "it allows a back-rank mate with Rd8#. ", "[d8g8 g8g8 f7f7 g7g7 h7h7]"},
		{"6k1/pp3ppp/2n5/8/8/8/PP3PPP/3B2K1 b - - 0 20", "Nb4", "", "[]"},
		{"6k1/pp3ppp/2n5/8/8/P7/1P3PPP/3B2K1 b - - 0 20", "Nb4", "it lets axb4 take the undefended knight. ", "[b4b4]"},
	} {
		g := from(t, c.fen, "")
		v := must(quick().Try(t.Context(), g, move(t, g, c.move)))
		var marks []rules.Move
		for _, step := range v.Why {
			marks = append(marks, step.Marks...)
		}
		if v.Label.IsError() != (c.want != "") || !strings.Contains(v.Sentence, c.want) || fmt.Sprint(marks) != c.marks {
			t.Errorf("%s: got %q and %v, want %q and %s", c.move, v.Sentence, marks, c.want, c.marks)
		}
	}
}

func TestABetterMoveIsPraisedOnlyForWhatThePlayedOneLacks(t *testing.T) {
	for _, c := range []struct{ game, played, best, want string }{
		{"1. e4 e5 2. Nf3 d6 3. Bb5+", "Ke7", "Nc6", "Nc6 was best: it develops the knight."},
		{"1. e4 e5 2. Nf3 d6 3. Bb5+ Bd7 4. Bxd7+", "Kxd7", "Qxd7", "Qxd7 was best."},
		{"1. e4 e5", "Nh3", "Nc3", "Nc3 was best."},
		{"1. e4 e5", "a3", "Nc3", "Nc3 was best: it develops the knight."},
		// The capture hides, from the played move's own facts, that it answers the check.
		{"1. e4 e5 2. Bc4 Nc6 3. Bxf7+", "Kxf7", "Ke7", "Ke7 was best."},
	} {
		g := read(t, c.game+" *")
		at, err := lastSpot(g)
		if err != nil {
			t.Fatal(err)
		}
		line := func(san string) Line { return Line{Moves: []rules.Move{move(t, g, san)}, SAN: []string{san}} }
		v := Verdict{Side: g.Last().Turn(), Label: Good, Played: line(c.played), Best: line(c.best)}
		if got := at.explained(v).Sentence; !strings.HasSuffix(got, " is good. "+c.want) {
			t.Errorf("after %s: got %q, want %q", c.game, got, c.want)
		}
	}
}

func TestCheckmateIsNeverBook(t *testing.T) {
	r := reviewed(t, quick(), read(t, "1. f3 e5 2. g4 Qh4# 0-1"))
	if r[3].Label != Best || r[3].Sentence != "Qh4# is checkmate." {
		t.Errorf("%+v", r[3])
	}
}

func TestARetryIsMeasuredAgainstTheReviewsMove(t *testing.T) {
	g, r := storedOpera(t)
	before := first(g, 17)
	fault := r[17]
	for _, san := range []string{"a6", "b6", "h6", "Na6"} {
		v, accepted, err := New(Config{}).Retry(t.Context(), before, fault, move(t, before, san))
		if err != nil {
			t.Fatal(err)
		}
		loss := (Verdict{Side: v.Side, Played: v.Played, Best: fault.Best}).Loss()
		if accepted && loss >= inaccuracyLoss {
			t.Errorf("%s is accepted, and loses %.1f beside %s", san, loss, fault.Best.SAN[0])
		}
		_, named := v.Better()
		if named && v.Best.Move() != fault.Best.Move() && v.Best.Score.For(v.Side) <= fault.Best.Score.For(v.Side) {
			t.Errorf("%s: %s at %v is named over %s at %v", san, v.Best.SAN[0], v.Best.Score, fault.Best.SAN[0], fault.Best.Score)
		}
	}
}

func TestALineKeepsItsScoreOnTheWayBackToTheEngine(t *testing.T) {
	all, err := spots(read(t, "1. e4 *"))
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range all {
		for _, score := range []Score{0, 105, -105, checkmate - 2, 2 - checkmate} {
			back, err := at.line(at.engineLine(Line{Moves: at.position.Moves()[:1], Score: score}))
			if err != nil || back.Score != score {
				t.Errorf("%v comes back as %v, %v", score, back.Score, err)
			}
		}
	}
}
