package eval

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// someNodes returns the positions of a few random games, which start with each number of Dragon stacks.
func someNodes(t testing.TB) (nodes []league.Node) {
	t.Helper()
	for seed := range 10 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		start := league.Start(uint64(seed)).State()
		start.Sides[seed%2].Stacks = seed / 2
		p, err := start.Position()
		for err == nil && !p.Outcome().Over() {
			node, _ := p.Node()
			nodes = append(nodes, node)
			actions := p.Actions()
			p, err = p.Play(actions[random.IntN(len(actions))])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return nodes
}

// The lairs are not each other's mirror image, and the sword keeps time with the turn, so both are taken away.
func TestScoreIsTheSameForBothColours(t *testing.T) {
	e := Evaluator{Weights: Fitted}
	for _, n := range someNodes(t) {
		n.Monsters = [2]league.Monster{}
		n.Turn = 32 + n.Turn%2
		m := n
		m.Turn++
		for sq, piece := range n.Board {
			n.Status[sq].HeraldUntil = min(n.Status[sq].HeraldUntil, 1) * 36
			m.Board[sq^56] = rules.Piece{Color: piece.Color.Other(), Kind: piece.Kind}
			m.Status[sq^56] = n.Status[sq]
			m.Status[sq^56].HeraldUntil += min(n.Status[sq].HeraldUntil, 1)
		}
		for i := range n.Sides {
			side := &n.Sides[i]
			side.ElderUntil = min(side.ElderUntil, 1) * 36
			side.BaronUntil = min(side.BaronUntil, 1) * 36
			m.Sides[1-i] = *side
			m.Sides[1-i].ElderUntil += min(side.ElderUntil, 1)
			m.Sides[1-i].BaronUntil += min(side.BaronUntil, 1)
		}
		n.Sword = rules.NoSquare
		m.Sword = rules.NoSquare
		if e.Score(&n) != e.Score(&m) {
			t.Fatalf("%+v is worth %d, and mirrored %d", n.State, e.Score(&n), e.Score(&m))
		}
	}
}

func TestTraceAddsUpToTheScore(t *testing.T) {
	e := Evaluator{Weights: Fitted}
	traced := 0
	for _, n := range someNodes(t) {
		terms, shares := e.Trace(&n)
		if terms == nil {
			continue
		}
		traced++
		sum := 0.0
		for _, term := range terms {
			sum += float64(term.Count) * (float64(term.Weight[0])*shares[0] + float64(term.Weight[1])*shares[1])
		}
		if score := e.Score(&n); math.Abs(sum-float64(score)) > 2 {
			t.Fatalf("turn %d of seed %d scores %d, but its terms add up to %.1f", n.Turn, n.Seed, score, sum)
		}
	}
	if traced < 1000 {
		t.Errorf("only %d positions were traced", traced)
	}
}

// A shielded side may make any move that its pieces can, so the rules list them all.
func TestPiecesReachWhatTheRulesAllow(t *testing.T) {
	e := Evaluator{Weights: Fitted}
	for _, n := range someNodes(t) {
		if n.Phase != league.MainPhase {
			continue
		}
		n.Shielded = true
		var allowed [64]board.Bitboard
		for _, a := range n.AppendActions(nil) {
			if a.Kind == league.Move {
				allowed[a.From] |= board.Square(a.To).Bit()
			}
		}
		us, them := e.survey(&n)
		for rest := us.all &^ (us.kinds[rules.Pawn] | us.kinds[rules.King]); rest != 0; rest &= rest - 1 {
			sq := rest.First()
			if e.attacks[sq].Has(them.king) || board.Distance(sq, them.king) <= 2 { // The survey looks through that king.
				continue
			}
			if got := e.attacks[sq] &^ (us.all | e.sword); got != allowed[sq] && !n.Status[sq].Stunned {
				t.Fatalf("turn %d of seed %d: the piece on %v reaches %x, not %x", n.Turn, n.Seed, sq, got, allowed[sq])
			}
		}
	}
}

func TestWeightsAreWrittenAsTheyAreRead(t *testing.T) {
	text, err := Fitted.Text()
	if err != nil || !bytes.Equal(text, fittedText) {
		t.Error("weights.json does not match the type Weights:", err)
	}
	if _, err := Parse([]byte("league 1 42")); err == nil {
		t.Error("it read a game as weights")
	}
}

// The count is the whole process's, so it is averaged over several runs to hide a stray allocation by the runtime.
func TestScoreDoesNotAllocate(t *testing.T) {
	nodes := someNodes(t)
	e := Evaluator{Weights: Fitted}
	allocations := testing.AllocsPerRun(10, func() {
		for i := range nodes {
			e.Score(&nodes[i])
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
