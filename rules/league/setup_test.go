package league

import (
	"strings"
	"testing"

	"grandmastergrid/rules"
)

func TestInsaneStates(t *testing.T) {
	refused := func(s State, want string) {
		t.Helper()
		if _, err := s.Position(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for text, want := range map[string]string{
		"T=0":                 "the turn must be",
		"quiet=101":           "the quiet count",
		"W Pa8":               "a8 is on a back rank",
		"W Na1{e5}":           "a1 has energy",
		"W Ba1{e101}":         "a1 has energy",
		"W Na1{m3}":           "2 marks",
		"W Ka1{stunned}":      "holds a king",
		"W Na1{h3} T=5":       "Herald buff that has ended",
		"dragon=6":            "a monster must",
		"herald=3@9":          "a monster must",
		"W Ka1 Kc1":           "White must have exactly one king",
		"B stacks=5":          "Black has an impossible amount",
		"W gold=-1":           "White has an impossible amount",
		"W elder=3 T=5":       "buff that has ended",
		"W Ke1 castling=K":    "right to castle",
		"W Kg7":               "next to each other",
		"W Pd4 sword=d4":      "the sword must",
		"dragon=5 sword=h4":   "the sword must",
		"W Pa2 sword=d8 T=11": "the sword must",
	} {
		refused(state(t, text), want)
	}
	for want, spoil := range map[string]func(*State){
		"already begun":  func(s *State) { s.Phase = ExtraPhase },
		"unknown piece":  func(s *State) { s.Board[9].Color = 2 },
		"but no piece":   func(s *State) { s.Status[9].Stunned = true },
		"its own lair":   func(s *State) { s.Monsters[0] = Monster{Kind: Baron, HP: 1} },
		"a monster must": func(s *State) { s.Monsters[1] = Monster{Kind: 9, HP: 1} },
		"the sword must": func(s *State) { s.Sword = 99 },
	} {
		s := state(t, "W Pa2")
		spoil(&s)
		refused(s, want)
	}
}

func TestAGamesStatesAreSane(t *testing.T) {
	for _, p := range someNodes(t, 10) {
		if s := p.State(); s.Phase == MainPhase && !s.Shielded {
			if again, err := s.Position(); err != nil || again.node != p.node {
				t.Fatalf("turn %d of seed %d: %v", s.Turn, s.Seed, err)
			}
		}
	}
}

func TestFlag(t *testing.T) {
	for text, want := range map[string]rules.Outcome{
		"W Pa2 B Na8":       {Result: rules.BlackWins, Reason: rules.Timeout},
		"W Pa2 B gold=2":    {Result: rules.BlackWins, Reason: rules.Timeout},
		"W Pa2 B gold=1":    {Result: rules.Draw, Reason: rules.Timeout},
		"W Pa2 B Na8 T=601": {Result: rules.Draw, Reason: rules.TurnLimit},
	} {
		if got := position(t, text).Flag(rules.White); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestHelpedAndPrices(t *testing.T) {
	s := state(t, "W Nd4{h9} Pe5 Rc4 Pf4 B Pd5")
	for name, want := range map[string]bool{"e5": true, "d4": false, "c4": false, "f4": false, "d5": false, "d3": false, "-": false} {
		if s.Helped(square(name)) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
	for kind, want := range []int{0, 2, 6, 6, 10, 0, 0, 0} {
		if got := Price(rules.Kind(kind)); got != want {
			t.Errorf("a %v costs %d", rules.Kind(kind), got)
		}
	}
}
