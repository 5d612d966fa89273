package main

import (
	"grandmastergrid/internal/league/engine/eval"
	"grandmastergrid/rules"
)

// nominal returns the weights that the first round plays with, and that a fit keeps to where the games say little.
func nominal() *eval.Weights {
	w := &eval.Weights{
		Tempo:       both(15),
		Unstoppable: eval.Pair{0, 300},
		Fragile:     [2]eval.Pair{both(-60), both(-30)},
		Forked:      [2]eval.Pair{both(-30), both(-80)},
		Shelter:     eval.Pair{10, 0},
		Energy:      both(5),
		SpareGold:   both(30),
		ShopWalk:    both(-5),
		Charges:     [4]eval.Pair{{}, both(70), both(120), both(150)},
		Elder:       both(50),
		Baron:       both(15),
		Herald:      both(7),
	}
	for kind, worth := range [...]int{rules.Pawn: 100, rules.Knight: 290, rules.Bishop: 320, rules.Rook: 480, rules.Queen: 1100} {
		w.Material[kind] = both(worth)
		w.Doomed[kind] = both(-worth * 3 / 4)
		w.Stunned[kind] = both(-worth / 12)
		w.Marked[0][kind] = both(-worth / 24)
		w.Marked[1][kind] = both(-worth / 8)
	}
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		w.Mobility[kind] = both(3)
		for acts := range 2 {
			w.ByLesser[acts][kind] = both(-35)
			w.Hanging[acts][kind] = both(-20)
			w.Exposed[acts][kind] = both(-15)
			w.SafeCheck[acts][kind] = both(15)
		}
	}
	for i, bonus := range []int{150, 80, 40, 20, 10} {
		w.Passed[i] = eval.Pair{int32(bonus / 2), int32(bonus)}
	}
	for gold := range w.Gold {
		w.Gold[gold] = both(40 * gold)
	}
	for stacks := range w.Stacks {
		w.Stacks[stacks] = both(150 * stacks)
	}
	addNominalHunts(w)
	return w
}

// addNominalHunts hopes for much from a wounded monster: games in which nobody hunts cannot show what it brings.
func addNominalHunts(w *eval.Weights) {
	shares := [6]int{80, 60, 45, 30, 10, 0} // percent of the prize, by the hits needed less one
	for lair, prize := range [2]int{150, 80} {
		for access, chance := range []int{100, 80, 50} { // percent, by how well the enemy can get in the way
			for acts := range 2 {
				for hits, share := range shares {
					w.Hunt[lair][access][acts][hits] = both(prize * chance * share / 100 / 100)
				}
			}
			if access > 0 { // The side that acts takes the last hit.
				w.Hunt[lair][access][0][0] = eval.Pair{}
			}
		}
	}
}

func both(centipawns int) eval.Pair { return eval.Pair{int32(centipawns), int32(centipawns)} }
