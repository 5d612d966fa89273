package fight

import (
	"slices"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
)

func TestEveryPairingIsItsOwnFight(t *testing.T) {
	answers := [...][]*answer{
		rules.Pawn:   {cower, duck, hop},
		rules.Knight: {rear, vault, tilts},
		rules.Bishop: {ward, hover, repel},
		rules.Rook:   {brace, stonewall},
		rules.Queen:  {parry, bind, highCut},
	}
	seen := map[pairing]bool{}
	owners := map[*strike]rules.Kind{}
	for attacker := rules.Pawn; attacker <= rules.King; attacker++ {
		lastBlows := map[*strike]bool{}
		for defender := rules.Pawn; defender <= rules.Queen; defender++ {
			p := pairings[attacker][defender]
			if p.last == nil || p.defeat == nil || p.first == p.last || seen[p] || !slices.Contains(answers[defender], p.answer) {
				t.Errorf("the %v has no fight of its own against the %v", attacker, defender)
			}
			if owner, ok := owners[p.last]; ok && owner != attacker {
				t.Errorf("the %v borrows a strike from the %v", attacker, owner)
			}
			seen[p] = true
			owners[p.last] = attacker
			lastBlows[p.last] = true
		}
		if len(lastBlows) < 2 {
			t.Errorf("the %v always wins with the same blow", attacker)
		}
	}
}

func TestEachAttackerBreaksARookInItsOwnWay(t *testing.T) {
	seen := map[anim.Collapse]bool{anim.Whole: true}
	for attacker := rules.Pawn; attacker <= rules.King; attacker++ {
		collapse := pairings[attacker][rules.Rook].defeat.collapse
		if seen[collapse] {
			t.Errorf("the %v has no way of its own", attacker)
		}
		seen[collapse] = true
	}
}
