package league

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

// randomGame plays to the end. With an odd seed the sides go for the monsters, which chance alone seldom slays.
func randomGame(t testing.TB, seed uint64, visit func(before *Position, a Action, after *Position)) (Record, *Position) {
	random := rand.New(rand.NewPCG(seed, 0))
	record := Record{Seed: seed}
	p := Start(seed)
	for !p.Outcome().Over() {
		if len(p.actions) == 0 || p.node.Turn > turnLimit {
			t.Fatalf("the game is stuck after\n%v", record)
		}
		a := p.actions[random.IntN(len(p.actions))]
		for tries := 12 * (seed % 2); tries > 0 && (!p.node.zones.has(a.To) || p.node.zones.has(a.From)); tries-- {
			a = p.actions[random.IntN(len(p.actions))]
		}
		after, err := p.Play(a)
		if err != nil {
			t.Fatalf("%v: %v, after\n%v", a, err, record)
		}
		visit(p, a, after)
		record.Actions = append(record.Actions, a)
		p = after
	}
	return record, p
}

func TestRandomGames(t *testing.T) {
	kinds := map[EventKind]bool{}
	ways := map[Capture]bool{}
	reasons := map[rules.Reason]bool{}
	var nodes []Node
	for seed := range uint64(2000) {
		nodes = nodes[:0]
		record, end := randomGame(t, seed, func(before *Position, a Action, after *Position) {
			nodes = append(nodes, after.node)
			if afterEvents(before, after.events) != visible(&after.node.State) {
				t.Fatalf("seed %d, turn %d: the events of %v do not explain what changed: %+v", seed, before.node.Turn, a, after.events)
			}
			for _, e := range after.events {
				kinds[e.Kind] = true
				ways[e.How] = true
			}
		})
		reasons[end.Outcome().Reason] = true

		for p, i := end, len(nodes)-1; i >= 0; p, i = p.previous, i-1 {
			if p.node != nodes[i] {
				t.Fatalf("seed %d: going on changed the position after action %d", seed, i+1)
			}
		}
		read, err := ReadRecord(strings.NewReader(record.String()))
		if err != nil || read.Seed != seed || !slices.Equal(read.Actions, record.Actions) {
			t.Fatalf("seed %d: the record came back different: %v", seed, err)
		}
		if seed%10 < 2 && replay(t, read).node != end.node {
			t.Fatalf("seed %d: the record leads elsewhere", seed)
		}
	}
	if len(kinds) != len(eventNames) || len(ways) != int(Surrendered)+1 || len(reasons) < 5 {
		t.Errorf("the games were too tame: events %v, captures %v, endings %v", kinds, ways, reasons)
	}
}

// shown is the part of a state that events tell in full.
type shown struct {
	board         rules.Board
	energy, marks [64]uint8
	gold, charges [2]int
	hp            [2]int
	sword         rules.Square
}

func visible(s *State) shown {
	v := shown{board: s.Board, sword: s.Sword}
	for sq := range s.Status {
		v.energy[sq] = s.Status[sq].Energy
		v.marks[sq] = s.Status[sq].Marks
	}
	for i := range 2 {
		v.gold[i] = s.Sides[i].Gold
		v.charges[i] = s.Sides[i].Charges
		v.hp[i] = s.Monsters[i].HP
	}
	return v
}

// afterEvents returns what somebody who knew the position and heard only the events would believe.
func afterEvents(before *Position, events []Event) shown {
	v := visible(&before.node.State)
	remove := func(sq rules.Square) {
		v.board[sq] = rules.Piece{}
		v.energy[sq] = 0
		v.marks[sq] = 0
	}
	for _, e := range events {
		switch e.Kind {
		case Moved:
			v.board[e.At] = e.Piece
			v.energy[e.At] = v.energy[e.From]
			v.marks[e.At] = v.marks[e.From]
			remove(e.From)
		case Captured, Bitten, Crushed:
			if e.Kind == Captured && e.How == Direct {
				if before.node.Board[e.At] != e.Piece {
					return shown{}
				}
			} else if v.board[e.At] == e.Piece {
				remove(e.At)
			}
		case Promoted, Bought:
			v.board[e.At] = e.Piece
			v.gold[e.Piece.Color] -= e.Amount
		case Paid:
			v.gold[e.Piece.Color] += e.Amount
		case SwordTaken:
			v.sword = rules.NoSquare
			v.charges[e.Piece.Color]++
		case Energised:
			v.energy[e.At] = uint8(e.Amount)
		case Marked, Spared:
			v.marks[e.At] = uint8(e.Amount)
		case Hit:
			v.hp[e.Monster.slot()] -= e.Amount
		case Healed:
			v.hp[e.Monster.slot()] += e.Amount
		case Spawned:
			v.hp[e.Monster.slot()] = e.Monster.FullHP()
		case SwordAppeared:
			v.sword = e.At
		case Shielded:
			v.charges[e.Piece.Color]--
		}
	}
	return v
}
