package variant

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules/league"
)

func TestTypedLeagueMoves(t *testing.T) {
	p := leagueAfter(t, "e2e4 c7c5 b2b4 c5c4 d2d3 a7a6 g2g4 h7h6")
	for text, want := range map[string]string{
		"g4g5": "g4g5", "G4-G5": "g4g5", "b5": "b4b5", "dxc4": "d3c4", "Nf3": "g1f3", "nf3": "g1f3", "Bg2": "f1g2", "Qf3+": "d1f3",
		"Nd2": "cannot jump", "O-O": "not possible", "P@e3": "gold", "": "not possible", "♞": "not possible",
	} {
		a, err := p.Parse(text)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && string(a) != want {
			t.Errorf("%q: got %q, %v; want %q", text, a, err, want)
		}
	}
}

func FuzzTypedLeagueMove(f *testing.F) {
	p := leagueAfter(f, "e2e4 d6d5 e4d5 e7e6 d5e6 c7c6")
	for _, text := range []string{"Nf3", "P@e4", "e6f7", "--", "!d6", "0-0", "e8=Q*c8"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := p.Parse(text)
		begins := func(legal Action) bool {
			return a != "" && strings.HasPrefix(string(legal), string(a[:min(4, len(a))]))
		}
		if err == nil && !slices.ContainsFunc(p.Actions(), begins) {
			t.Errorf("%q was read as %q, which no action makes", text, a)
		}
	})
}

// leagueAfter plays actions, a space apart, in a game of League.
func leagueAfter(t testing.TB, actions string) Position {
	t.Helper()
	var p Position = LeaguePosition{league.Start(7)}
	for action := range strings.FieldsSeq(actions) {
		step, err := p.Play(Action(action))
		if err != nil {
			t.Fatal(err)
		}
		p = step.After
	}
	return p
}
