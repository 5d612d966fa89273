package variant

import (
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/rules"
)

const crowded = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 0 1"

func chess(t *testing.T, fen string) Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return ChessPosition{p}
}

func play(t *testing.T, p Position, a Action) Step {
	t.Helper()
	step, err := p.Play(a)
	if err != nil {
		t.Fatal(err)
	}
	return step
}

func TestEffectsLeadToTheNextBoard(t *testing.T) {
	seen := map[EffectKind]bool{}
	castlings := 0
	for seed := range uint64(16) {
		random := rand.New(rand.NewPCG(seed, 1))
		p, err := League.Start(seed)
		if err != nil {
			t.Fatal(err)
		}
		if seed%2 == 0 {
			p = chess(t, crowded)
		}
		for ply := 0; ply < 150 && !p.Outcome().Over(); ply++ {
			actions := p.Actions()
			step := play(t, p, actions[random.IntN(len(actions))])
			if !step.Effects.Lead(p.Board(), step.After.Board()) {
				t.Fatalf("%s in %s has the effects %+v", step.Action, p.FEN(), step.Effects)
			}
			_, checked := step.Effects.First(Checked)
			if step.After.Turn() != p.Turn() && checked != step.After.InCheck() {
				t.Fatalf("%s in %s reports a check: %v", step.Action, p.FEN(), checked)
			}
			if castling, ok := step.Effects.Castling(); ok {
				castlings++
				if !slices.Contains(p.Castlings(p.Turn()), castling) {
					t.Fatalf("%v is not among the castlings of %s", castling, p.FEN())
				}
			}
			for _, e := range step.Effects {
				seen[e.Kind] = true
			}
			p = step.After
		}
	}
	if len(seen) != int(Special)+1 || castlings == 0 {
		t.Errorf("only the effects %v and %d castlings were played", seen, castlings)
	}
}

func TestEnPassantTakesThePawnWhereItStands(t *testing.T) {
	before := chess(t, "4k3/8/8/3pP3/8/8/8/4K3 w - d6")
	step := play(t, before, "e5d6")
	victim, _ := step.Effects.First(Captured)
	if victim.At.String() != "d5" || len(step.Taken()) != 1 || !step.Effects.Lead(before.Board(), step.After.Board()) {
		t.Errorf("got %+v", step.Effects)
	}
}

// A premove can be set for every move that any reply would allow.
func TestReachCoversEveryLegalMove(t *testing.T) {
	p := chess(t, crowded)
	for _, reply := range p.Actions() {
		for _, a := range play(t, p, reply).After.Actions() {
			if !slices.Contains(Reach(p, a.Move().From), a.Move().To) {
				t.Errorf("%v is legal after %v but out of reach", a, reply)
			}
		}
	}
	got := Reach(p, rules.SquareAt(0, 6))
	want := []rules.Square{rules.SquareAt(0, 4), rules.SquareAt(0, 5), rules.SquareAt(1, 5)}
	if !slices.Equal(got, want) {
		t.Errorf("the a7 pawn reaches %v, want %v", got, want)
	}
}
