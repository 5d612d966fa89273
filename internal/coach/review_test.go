package coach

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

func TestMorphysQueenSacrificeIsBrilliantAndNoRecaptureIs(t *testing.T) {
	g := read(t, opera)
	r := reviewed(t, New(Config{Percent: 25}), g)
	v, err := New(Config{}).Try(t.Context(), first(g, 30), g.Moves[30].Move)
	if err != nil || r[30].Label != Brilliant || v.Label != Brilliant || v.Sentence != "Qb8+ is brilliant: it offers the queen on b8 and forces mate in 2." {
		t.Errorf("got %+v", v)
	}
	for ply := 1; ply < len(r); ply++ {
		takesBack := strings.Contains(g.Moves[ply-1].SAN, "x") && g.Moves[ply-1].Move.To == g.Moves[ply].Move.To
		label := r[ply].Label
		if takesBack && (label == Brilliant || label == Great) {
			t.Errorf("the recapture %s is %v", g.Moves[ply].SAN, label)
		}
	}
	brilliant := 0
	for _, v := range r {
		if v.Side == rules.White && v.Label == Brilliant {
			brilliant++
		}
	}
	white, _ := r.Accuracy(rules.White)
	black, _ := r.Accuracy(rules.Black)
	if r[0].Label != Book || white < black+5 || brilliant > 3 || r.Score(len(r)).String() != "1-0" {
		t.Errorf("accuracies %.1f and %.1f in %+v", white, black, r)
	}
}

func TestWhatIsNotBrilliant(t *testing.T) {
	for why, c := range map[string]struct{ fen, moves, try string }{
		"unsound":          {rules.Start().FEN(), "1. e4 e5 2. Bc4 Nc6", "Bxf7+"},
		"a trade":          {rules.Start().FEN(), "1. e4 e5 2. Nf3 Nc6 3. Bb5 h6", "Bxc6"},
		"won back at once": {rules.Start().FEN(), "1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 4. a3 Bc5", "Nxe5"},
		"winning anyway":   {"5r1k/6pp/7N/3Q4/8/8/1RR2PPP/6K1 w - - 0 1", "", "Qg8+"},
		"forked":           {"4k3/8/8/8/8/8/1PnPPPPP/R3K2R w - - 0 1", "", "Kd1"},
	} {
		g := from(t, c.fen, c.moves)
		v, err := quick().Try(t.Context(), g, move(t, g, c.try))
		if err != nil || v.Label == Brilliant || v.Sacrifice != (why == "winning anyway") {
			t.Errorf("%s: %+v, %v", why, v, err)
		}
	}
}

func TestLabelsFollowTheLoss(t *testing.T) {
	g := board.NewGame(board.Start())
	m := g.Position.LegalMoves()[:1]
	for _, c := range []struct {
		played, rival   int
		sacrifice, book bool
		want            Label
	}{
		{0, 0, false, false, Best}, {-54, 0, false, false, Good}, {-55, 0, false, false, Inaccuracy},
		{-98, 0, false, false, Inaccuracy}, {-99, 0, false, false, Mistake}, {-204, 0, false, false, Mistake},
		{-205, 0, false, false, Blunder}, {-98, 0, false, true, Book}, {-99, 0, false, true, Mistake},
		{0, -98, false, false, Best}, {0, -99, false, false, Great}, {-400, -900, false, false, Best},
		{0, 20, true, false, Brilliant}, {0, 30, true, false, Good}, {900, 700, true, false, Best},
		{engine.MateScore(3), engine.MateScore(2), false, false, Good},
		{2000, engine.MateScore(5), false, false, Mistake}, {2000, engine.MateScore(6), false, false, Good},
		{engine.MateScore(6), engine.MateScore(5), false, false, Good}, {engine.MateScore(7), engine.MateScore(5), false, false, Inaccuracy},
		{engine.MateScore(-5), -2000, false, false, Mistake}, {engine.MateScore(-6), -2000, false, false, Good},
		{engine.MateScore(-1), engine.MateScore(-4), false, false, Good}, {engine.MateScore(-2), engine.MateScore(-9), false, false, Inaccuracy},
		{engine.MateScore(2), 2000, false, false, Best}, {-2000, engine.MateScore(-2), false, false, Best},
	} {
		d := comparison{played: engine.Line{Moves: m, Score: c.played}, rival: engine.Line{Moves: m, Score: c.rival}}
		if got := d.label(g, c.sacrifice, c.book); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestTheFormulas(t *testing.T) {
	near := func(what string, got, want float64) {
		if math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %.3f, want %.3f", what, got, want)
		}
	}
	near("Win% at a pawn up", Score(100).Win(rules.White), 59.10)
	near("Win% at a pawn down", Score(100).Win(rules.Black), 40.90)
	near("Win% at mate", checkmate.Win(rules.White), 97.54)
	verdict := func(side rules.Color, best, played Score) Verdict {
		return Verdict{Side: side, Label: Good, Best: Line{Score: best}, Played: Line{Score: played}}
	}
	r := Review{verdict(rules.White, 0, 0), verdict(rules.Black, 0, 0), verdict(rules.White, 0, -100)}
	near("a move's accuracy", r[2].Accuracy(), 67.24)
	white, _ := r.Accuracy(rules.White)
	near("White's accuracy", white, (2/(1/100.+1/67.243)+(0.5*100+4.551*67.243)/(0.5+4.551))/2)
	if _, moved := r[:1].Accuracy(rules.Black); moved {
		t.Error("Black has an accuracy before moving")
	}
	for want, s := range map[string]Score{"+0.31": 31, "-1.20": -120, "0.00": 0, "#3": checkmate - 3, "#-2": 2 - checkmate, "0-1": -checkmate} {
		if s.String() != want {
			t.Errorf("got %v, want %s", s, want)
		}
	}
}

func TestVerdictsComeInOrderAndAlikeOnAnyNumberOfCores(t *testing.T) {
	g := first(read(t, opera), 20)
	var heard Review
	r, err := New(Config{Percent: 10, Workers: 3}).Review(t.Context(), g, func(v Verdict) { heard = heard.With(v) })
	alone := reviewed(t, New(Config{Percent: 10, Workers: 1}), g)
	if err != nil || !reflect.DeepEqual(r, heard) || !reflect.DeepEqual(r, alone) {
		t.Errorf("%v\n%+v\n%+v", err, r, alone)
	}
}

func TestWhatALaterPositionProvesIsCarriedBack(t *testing.T) {
	all := must(spots(read(t, "1. f3 e5 2. g4 Qh4#")))
	moves := all[len(all)-1].game.Moves
	// The searches saw nothing until the mate was on the board, and White had other moves.
	known := evidence{spots: all}
	for ply, m := range moves {
		other := engine.Line{Moves: all[ply].game.Position.LegalMoves()[:1], Score: -10}
		d := comparison{played: engine.Line{Moves: []board.Move{m}}, rival: other}
		if ply == len(moves)-1 {
			d.played.Score = engine.MateScore(1)
		}
		known.add([]question{{ply: ply}}, []comparison{d})
	}
	g4 := known.carried[2].played
	if g4.Score != engine.MateScore(-1) || !slices.Equal(g4.Moves, moves[2:]) || known.carried[1].played.Score != 10 {
		t.Errorf("%+v", known.carried)
	}
}

func TestAShortMateCountsInADecidedGame(t *testing.T) {
	const fen = "6k1/5ppp/8/8/8/1N6/Q4PPP/1R4K1 w - - 0 40"
	missed := reviewed(t, quick(), from(t, fen, "40. Qa7 h6"))[0]
	if missed.Label != Mistake || missed.Sentence != "Qa7 is a mistake: it misses a back-rank mate with Qa8#." {
		t.Errorf("%+v", missed)
	}
	allowed := reviewed(t, quick(), from(t, fen, "40. Qa7 Kh8"))[1]
	if !allowed.Label.IsError() || !strings.Contains(allowed.Sentence, "it allows a back-rank mate with Q") {
		t.Errorf("%+v", allowed)
	}
}

func TestACancelledReviewStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := quick().Review(ctx, read(t, opera), func(Verdict) { cancel() })
	if len(r) != 1 || !errors.Is(err, context.Canceled) {
		t.Error(len(r), err)
	}
}

func TestOddGames(t *testing.T) {
	reviewed(t, quick(), &pgn.Game{})
	reviewed(t, quick(), read(t, "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *"))
	r := reviewed(t, quick(), read(t, "1. e4 -- 2. d4 *"))
	if r[1].Label != Unrated || r[1].Sentence != "Black passes." {
		t.Errorf("%+v", r[1])
	}
	r = reviewed(t, quick(), from(t, "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "1. Qf7"))
	want := "Qf7 is a blunder: it is stalemate. Qf8# was better: it is checkmate."
	if r[0].Sentence != want || r.Score(0).String() != "#1" {
		t.Errorf("%+v from %v", r[0], r.Score(0))
	}
}

func TestARetryAcceptsAnyGoodMove(t *testing.T) {
	c := quick()
	g := read(t, scholar)
	r := reviewed(t, c, g)
	if !slices.Equal(r.Errors(rules.Black, Mistake), []int{5}) || !strings.HasPrefix(r[5].Sentence, "Nf6 is a blunder: it allows mate in one with Qxf7#.") {
		t.Fatalf("%+v", r)
	}
	before := first(g, 5)
	for san, want := range map[string]bool{"g6": true, "Qe7": true, r[5].Best.SAN[0]: true, "Nf6": false, "a6": false, "Qg5": false} {
		v, accepted, err := c.Retry(t.Context(), before, r[5], move(t, before, san))
		if err != nil || accepted != want || v.Played.SAN[0] != san || !accepted && strings.Contains(v.Sentence, v.Best.SAN[0]) {
			t.Errorf("%s: accepted %v, %+v, %v", san, accepted, v, err)
		}
	}
	if _, err := c.Try(t.Context(), before, rules.Move{From: 1, To: 2}); !errors.Is(err, rules.ErrIllegal) {
		t.Error(err)
	}
}
