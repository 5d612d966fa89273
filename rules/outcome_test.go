package rules_test

import (
	"testing"
	"time"

	"grandmastergrid/rules"
)

func describe(o rules.Outcome) string { return o.Result.String() + " " + o.Reason.String() }

func TestOutcome(t *testing.T) {
	const rooks = "r3k3/8/8/8/8/8/8/R3K3 w Qq - 0 1"
	for _, c := range []struct{ name, fen, moves, want string }{
		{"the start", startFEN, "", "* ongoing"},
		{"fool's mate", startFEN, "f3 e5 g4 Qh4", "0-1 checkmate"},
		{"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "1/2-1/2 stalemate"},
		{"an unusable en-passant square", startFEN, "d4 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "1/2-1/2 repetition"},
		{"only twice", startFEN, "d4 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "* ongoing"},
		{"a usable en-passant square", startFEN, "e4 e6 e5 d5 Nf3 Nc6 Ng1 Nb8 Nf3 Nc6 Ng1 Nb8", "* ongoing"},
		{"the start three times", startFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "1/2-1/2 repetition"},
		{"lost castling rights differ", rooks, "Rb1 Rb8 Ra1 Ra8 Rb1 Rb8 Ra1 Ra8", "* ongoing"},
		{"49 and a half moves", "4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "Ra2", "* ongoing"},
		{"fifty moves", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", "1/2-1/2 fifty-moves"},
		{"mate on the fiftieth", "4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8", "1-0 checkmate"},
		{"bare kings", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", "", "1/2-1/2 insufficient-material"},
		{"one knight", "4k3/8/8/8/8/8/8/4KN2 w - - 0 1", "", "1/2-1/2 insufficient-material"},
		{"bishops on one shade", "4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "1/2-1/2 insufficient-material"},
		{"bishops on both shades", "2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 1", "", "* ongoing"},
		{"two knights", "4k3/8/8/8/8/8/8/4KNN1 w - - 0 1", "", "* ongoing"},
		{"a knight each", "4kn2/8/8/8/8/8/8/4KN2 w - - 0 1", "", "* ongoing"},
	} {
		if got := describe(play(t, c.fen, c.moves).Outcome()); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWhitesFlagFalls(t *testing.T) {
	for _, c := range []struct{ name, fen, want string }{
		{"the start", startFEN, "0-1 timeout"},
		{"a bare king", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", "1/2-1/2 timeout"},
		{"knight against pawn", "4kn2/8/8/8/8/8/P7/4K3 w - - 0 1", "0-1 timeout"},
		{"knight against rook", "4kn2/8/8/8/8/8/8/R3K3 w - - 0 1", "0-1 timeout"},
		{"knight against queen", "4kn2/8/8/8/8/8/8/3QK3 w - - 0 1", "1/2-1/2 timeout"},
		{"bishop against rook", "4kb2/8/8/8/8/8/8/R3K3 w - - 0 1", "1/2-1/2 timeout"},
		{"bishop against knight", "4kb2/8/8/8/8/8/8/N3K3 w - - 0 1", "0-1 timeout"},
		{"a pawn each", "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1", "0-1 timeout"},
		{"the only move takes the last piece", "4k3/8/8/8/8/8/P5q1/7K w - - 0 1", "1/2-1/2 timeout"},
		{"a locked wall", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", "1/2-1/2 timeout"},
		{"a wall with a gap", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1", "0-1 timeout"},
		{"White has mated already", "R3k3/8/4K3/8/8/8/8/8 b - - 0 1", "1-0 checkmate"},
	} {
		if got := describe(play(t, c.fen, "").Flag(rules.White)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWinner(t *testing.T) {
	for _, c := range []rules.Color{rules.White, rules.Black} {
		if got, ok := rules.Win(c).Winner(); got != c || !ok {
			t.Errorf("the winner of %v's win is %v, %v", c, got, ok)
		}
	}
	for _, r := range []rules.Result{rules.Undecided, rules.Draw} {
		if _, ok := r.Winner(); ok {
			t.Errorf("%v has a winner", r)
		}
	}
}

func TestTimeControl(t *testing.T) {
	for _, c := range []struct {
		text, written   string
		base, increment time.Duration
	}{
		{"5+3", "5+3", 5 * time.Minute, 3 * time.Second},
		{" 15 | 10 ", "15+10", 15 * time.Minute, 10 * time.Second},
		{"10", "10+0", 10 * time.Minute, 0},
		{"0,5+0", "0.5+0", 30 * time.Second, 0},
		{"0.05+0.1", "0.05+0.1", 3 * time.Second, 100 * time.Millisecond},
		{"0.33333", "0.33333+0", 20 * time.Second, 0},
		{"None", "none", 0, 0},
	} {
		got, err := rules.ParseTimeControl(c.text)
		if err != nil || got.Base != c.base || got.Increment != c.increment || got.String() != c.written {
			t.Errorf("%q: got %#v (%[2]v), %v", c.text, got, err)
		}
	}
	for _, text := range []string{"fast", "5+", "+3", "-5", "0+0", "0.001", "NaN", "1e3", "1441", "5+3601", "5+3+1", "99999999999999999999"} {
		if got, err := rules.ParseTimeControl(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func BenchmarkFlag(b *testing.B) {
	for name, fen := range map[string]string{"middle game": kiwipete, "pawn ending": "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1"} {
		p := play(b, fen, "")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p.Flag(rules.White)
			}
		})
	}
}
