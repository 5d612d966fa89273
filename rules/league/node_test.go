package league

import (
	"slices"
	"testing"

	"grandmastergrid/rules"
)

// someNodes returns the positions of a few random games.
func someNodes(t testing.TB, games uint64) (positions []*Position) {
	for seed := range games {
		randomGame(t, seed, func(p *Position, _ Action, _ *Position) { positions = append(positions, p) })
	}
	return positions
}

// Node keeps sets beside the board, and judges the king's safety without making the move.
func TestShortcutsAgreeWithTheLongWay(t *testing.T) {
	for _, p := range someNodes(t, 60) {
		n := p.node
		c := p.Turn()
		fresh := newNode(n.State)
		fresh.turn = n.turn
		if fresh != n || n.lead(c) != n.Lead(c) {
			t.Fatalf("turn %d of seed %d: the sets do not match the board", n.Turn, n.Seed)
		}
		if n.Phase != MainPhase {
			continue
		}
		for from := range n.sides[c].all {
			for to := range n.landings(from, everywhere).all {
				a := Action{Kind: Move, From: from, To: to, Victim: rules.NoSquare}
				victim := n.directVictim(from, to)
				if side := n.sideVictims(from, to); victim == 0 && side != 0 {
					a.Victim = side.first()
					victim = only(side.first())
				}
				after := n
				resolver{Node: &after}.move(a)
				if after.attackers() != n.attackersAfter(from, to, victim) {
					t.Fatalf("turn %d of seed %d: the attackers after %v were misjudged", n.Turn, n.Seed, a)
				}
				if n.unpinned().has(from) && !n.eventfulSquares(from).has(to) && (victim != 0 || after.attackers() != 0) {
					t.Fatalf("turn %d of seed %d: %v was taken for a safe and quiet move", n.Turn, n.Seed, a)
				}
			}
		}
	}
}

func TestForcingActions(t *testing.T) {
	forcing := func(e Event) bool {
		return e.Kind == Captured || e.Kind == Promoted || e.Kind == Slain || e.Kind == SwordTaken
	}
	for _, p := range someNodes(t, 12) {
		want := slices.DeleteFunc(p.Actions(), func(a Action) bool {
			after, err := p.Play(a)
			if err != nil {
				t.Fatal(err)
			}
			return !slices.ContainsFunc(after.events, forcing) && after.node.Phase != SurrenderPhase &&
				(a.Kind != Pass || p.node.Phase == MainPhase)
		})
		if got := p.node.AppendForcing(nil); !slices.Equal(got, want) {
			t.Fatalf("turn %d of seed %d: got %v, want %v", p.node.Turn, p.node.Seed, got, want)
		}
	}
}

func TestKeyIsTheSameOnlyForARepetition(t *testing.T) {
	states := map[uint64]State{}
	keys := map[State]uint64{}
	for _, p := range someNodes(t, 30) {
		s := p.node.forRepetition()
		key := p.node.Key()
		s.Seed = 0
		if s.Phase != MainPhase {
			continue
		}
		if other, seen := states[key]; seen && other != s {
			t.Fatalf("two positions have the key %x", key)
		}
		if other, seen := keys[s]; seen && other != key {
			t.Fatalf("one position has the keys %x and %x", key, other)
		}
		states[key] = s
		keys[s] = key
	}

	start := position(t, "W Ra1 Pb2 / b2b3 h8g8")
	node, earlier := position(t, "W Ra1 Pb2 / b2b3 h8g8 a1b1 g8h8 b1a1 h8g8").Node()
	if len(earlier) != 5 || earlier[1] != start.node.Key() || earlier[1] != node.Key() {
		t.Errorf("the keys since the pawn moved are %x, and now it is %x", earlier, node.Key())
	}
}

// The count is the whole process's, so it is averaged over several runs to hide a stray allocation by the runtime.
func TestNodeDoesNotAllocate(t *testing.T) {
	positions := someNodes(t, 4)
	list := make([]Action, 0, 512)
	if allocations := testing.AllocsPerRun(10, func() {
		for _, p := range positions {
			for _, a := range p.node.AppendActions(list) {
				n := p.node
				n.Apply(a)
				n.Key()
			}
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestCallersGetCopies(t *testing.T) {
	p := position(t, "start / e2e4")
	p.Actions()[0] = Action{}
	p.Events()[0] = Event{}
	if p.Actions()[0] == (Action{}) || p.Events()[0] == (Event{}) {
		t.Error("a caller changed the position")
	}
}

func BenchmarkGenerateAndApply(b *testing.B) {
	positions := someNodes(b, 10)
	list := make([]Action, 0, 512)
	for i := 0; b.Loop(); i++ {
		n := positions[i%len(positions)].node
		n.Apply(n.AppendActions(list)[0])
	}
}
