package coach

import "testing"

func TestAnErrorHasItsKind(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		want      Fault
	}{
		{"6k1/pp3ppp/2n5/8/8/8/PP3PPP/3B2K1 b - - 0 20", "Nb4", ""},
		{"6k1/pp3ppp/2n5/8/8/P7/1P3PPP/3B2K1 b - - 0 20", "Nb4", Hanging},
		{"6k1/pp3ppp/8/8/1n6/P7/1P3PPP/3B2K1 w - - 0 21", "h3", MissedCapture},
		{"r3k3/pp1b1ppp/8/3N4/8/8/PP3PPP/3R2K1 b - - 0 20", "h6", AllowedFork},
		{"r3k3/pp1b1ppp/8/3N4/8/8/PP3PPP/3R2K1 w - - 0 20", "h3", MissedTactic},
		{"2r3k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 b - - 0 20", "Rc2", AllowedMate},
		{"6k1/ppr2ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 21", "h3", MissedMate},
		{"7k/8/5K2/8/8/8/6Q1/8 w - - 0 1", "Qg6", AllowedDraw},
	} {
		g := from(t, c.fen, "")
		v := must(quick().Try(t.Context(), g, move(t, g, c.move)))
		if v.Fault != c.want {
			t.Errorf("%s is %q, want %q", v.Sentence, v.Fault, c.want)
		}
	}
}
