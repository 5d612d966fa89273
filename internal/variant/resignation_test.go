package variant

import (
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

func TestResigningLosesOnlyToASideThatCanMate(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		resigner  rules.Color
		result    rules.Result
		reason    rules.Reason
	}{
		{"against a bare king", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", rules.White, rules.Draw, rules.Resignation},
		{"with a bare king", "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", rules.Black, rules.WhiteWins, rules.Resignation},
		{"a queen against a knight", "1n2k3/8/8/8/8/8/8/3QK3 w - - 0 1", rules.White, rules.Draw, rules.Resignation},
		{"a pawn against a knight", "1n2k3/8/8/8/8/8/P7/4K3 w - - 0 1", rules.White, rules.BlackWins, rules.Resignation},
		{"behind a locked wall", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b - - 0 1", rules.Black, rules.Draw, rules.Resignation},
		{"after mating", "R3k3/8/4K3/8/8/8/8/8 b - - 0 1", rules.White, rules.WhiteWins, rules.Checkmate},
	} {
		position, err := rules.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		want := rules.Outcome{Result: c.result, Reason: c.reason}
		if got := Resignation(ChessPosition{position}, c.resigner); got != want {
			t.Errorf("%s: got %v, want %v", c.name, got, want)
		}
	}
}

func TestResigningInLeagueLoses(t *testing.T) {
	want := rules.Outcome{Result: rules.WhiteWins, Reason: rules.Resignation}
	if got := Resignation(LeaguePosition{league.Start(1)}, rules.Black); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
