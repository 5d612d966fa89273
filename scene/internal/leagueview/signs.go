package leagueview

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// The places in anim.Signs of a piece's states. Each is a count, or goes from 0 to 1, and so can ease.
const (
	energySign = iota
	marksSign
	stunnedSign
	exposedSign
	heraldSign
	spearSign // a half if the pawn takes only pawns straight ahead, and 1 if it takes anything
	immuneSign
	baronSign
	chargesSign
	shieldedSign
	stacksSign
	elderSign
)

func signsOf(state *league.State, sq rules.Square) anim.Signs {
	piece := state.Board[sq]
	if piece.Kind == rules.NoKind {
		return anim.Signs{}
	}
	status := state.Status[sq]
	side := &state.Sides[piece.Color]
	signs := anim.Signs{
		energySign:  float32(status.Energy) / 100,
		marksSign:   float32(status.Marks),
		stunnedSign: geom.OneIf(status.Stunned),
		exposedSign: geom.OneIf(status.Exposed),
		heraldSign:  geom.OneIf(status.HeraldUntil > 0),
		elderSign:   geom.OneIf(side.ElderUntil > 0),
	}
	switch piece.Kind {
	case rules.Pawn:
		lead := state.Lead(piece.Color)
		baron := side.BaronUntil > 0
		signs[spearSign] = max(geom.OneIf(baron || state.Helped(sq)), geom.OneIf(lead >= 2)/2) // L19
		signs[immuneSign] = geom.OneIf(baron || lead >= 3)                                     // L20
		signs[baronSign] = geom.OneIf(baron)
	case rules.King:
		signs[chargesSign] = float32(side.Charges)
		signs[shieldedSign] = geom.OneIf(state.Shielded && int(piece.Color) != state.Turn%2)
		signs[stacksSign] = float32(side.Stacks)
	}
	return signs
}
