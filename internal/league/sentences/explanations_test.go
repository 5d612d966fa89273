package sentences

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Profiles keep these, so none may be renamed.
const everyID = "baron baron-buff divine-right dragon elder energy exposed extra-move fragile full-energy gold healing herald herald-buff " +
	"hits knights lead marks rook-growth rook-range shop stack-1 stack-2 stack-3 stack-4 stun sword welcome"

// rich is a position with the prizes that random play seldom wins.
func rich(t *testing.T, stacks int) *league.Position {
	s := league.Start(1).State()
	s.Turn = 55
	s.Sides[rules.White].Stacks = stacks
	s.Sides[rules.White].BaronUntil = 57
	s.Sides[rules.Black].Charges = 1
	if stacks == mostStacks {
		s.Sides[rules.White].ElderUntil = 57
	}
	s.Status[rules.SquareAt(2, 0)].Energy = fullEnergy
	p, err := s.Position()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachThingHasABriefExplanationAndEachMonsterIsForetold(t *testing.T) {
	const longestText, longestTitle = 104, 22 // about two lines and one, in the smallest portrait window
	met := map[string]bool{}
	explain := func(p *league.Position) (ids []string) {
		for _, e := range Explanations(p) {
			if len(e.Text) > longestText || len(e.Title) > longestTitle || strings.Contains(e.Text, "%!") {
				t.Fatalf("%q: %q has %d letters", e.Title, e.Text, len(e.Text))
			}
			met[e.ID] = true
			ids = append(ids, e.ID)
		}
		return ids
	}
	want(t, strings.Join(explain(league.Start(1)), " "), "welcome knights")
	for stacks := 1; stacks <= mostStacks; stacks++ {
		explain(rich(t, stacks))
	}
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		for p := league.Start(seed); !p.Outcome().Over(); {
			before := p.State()
			explained := explain(p)
			next, err := p.Play(p.Actions()[random.IntN(len(p.Actions()))])
			if err != nil {
				t.Fatal(err)
			}
			for _, e := range next.Events() {
				name := e.Monster.String()
				slainJustNow := slices.ContainsFunc(next.Events(), func(e league.Event) bool { return e.Kind == league.Slain })
				foretold := strings.Contains(Omen(&before), name) && slices.Contains(explained, strings.ToLower(name))
				if e.Kind == league.Spawned && !foretold && !slainJustNow {
					t.Fatalf("seed %d: the %s came after turn %d with the omen %q", seed, name, before.Turn, Omen(&before))
				}
			}
			p = next
		}
	}
	want(t, strings.Join(slices.Sorted(maps.Keys(met)), " "), everyID)
}
