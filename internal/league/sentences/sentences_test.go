package sentences

import (
	"math/rand/v2"
	"strings"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func want(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLeagueInWords(t *testing.T) {
	g, err := game.ReadLeague(strings.NewReader("league 1 1\ne2e4 d6d5 e4d5 e7e6 d5e6 c7c6 P@e4 c6c5 b2b3 f7f6 g2g3 h7h5 g3g4"))
	if err != nil {
		t.Fatal(err)
	}
	for ply, text := range map[int]string{
		2:  "White pawn takes pawn on d5",
		6:  "White buys a pawn on e4",
		10: "White pawn to g3. Hits the Dragon, leaving it 4 hit points. The white pawn on g3 is exposed to the Dragon",
		12: "White pawn to g4. Hits the Dragon, leaving it 2 hit points. The Dragon destroys the white pawn on g4",
	} {
		want(t, Step(g.MainLine()[ply].Parent().After, g.MainLine()[ply].Step), text)
	}
}

func TestTheMoveListAndTheOmen(t *testing.T) {
	g, err := game.ReadLeague(strings.NewReader("league 1 1\ne2e4 d6d5 e4d5 d8d5,-- f1c4 d5d3*c4 a2a3 a7a6"))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, node := range g.MainLine() {
		names = append(names, Short(node.Parent().After, node.Step))
	}
	want(t, strings.Join(names, " "), "e4 d5 exd5 Qxd5 -- Bc4 Qd3*c4 a3 a6")
	now := variant.LeagueOf(g.End().After).State()
	earlier := variant.LeagueOf(g.MainLine()[5].After).State()
	want(t, Omen(&earlier), "")
	want(t, Omen(&now), "In 2 turns the Dragon comes to h4 and the Herald to a5, deadly to pieces that stand there or linger beside. "+
		"Slay for a lasting power, or spears for nearby pawns.")
}

func TestTheOmenNamesOnlyTheMoversPiecesInPeril(t *testing.T) {
	g, err := game.ReadLeague(strings.NewReader("league 1 1\ne2e4 e7e6 a2a3 a7a6 d2d3 c7c6 c2c3 h7h6 b2b3 f7f6 g2g3 b7b6"))
	if err != nil {
		t.Fatal(err)
	}
	now := variant.LeagueOf(g.End().After).State()
	want(t, Omen(&now), "White's pawn on g3 must leave the zone now, or be destroyed.")
}

// Whatever happens in a game can be told, and a preview never gives the sword's next square away.
func TestEveryActionAndSquareOfRandomGamesHasWords(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		p, _ := variant.League.Start(seed)
		for !p.Outcome().Over() {
			position := variant.LeagueOf(p)
			a := position.Actions()[random.IntN(len(position.Actions()))]
			state := position.State()
			sq := rules.Square(random.IntN(64))
			step, _ := p.Play(variant.Action(a.String()))
			preview := Preview(position, a)
			told := Step(p, step)
			tip := SquareTip(&state, sq)
			if !strings.HasPrefix(told, p.Actor().String()) || strings.Contains(preview, "appears") ||
				tip == "" && state.Board[sq].Kind != rules.NoKind || strings.Contains(preview+told+tip, "%!") {
				t.Fatalf("%v on turn %d: told as %q, previewed as %q; %v is %q", a, state.Turn, told, preview, sq, tip)
			}
			warned := strings.Contains(preview, "would destroy")
			if strings.Contains(told, "destroys the "+strings.ToLower(p.Actor().String())) && !warned {
				t.Fatalf("%q came with no warning: %q", told, preview)
			}
			p = step.After
		}
	}
}
