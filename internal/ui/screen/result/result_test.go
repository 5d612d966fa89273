package result

import (
	"testing"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func TestWhatAMonsterDestroysIsNobodysCapture(t *testing.T) {
	blackPawn := rules.Piece{Color: rules.Black, Kind: rules.Pawn}
	steps := []variant.Step{
		{Effects: variant.Effects{{Kind: variant.Captured, Piece: blackPawn}}},
		{Effects: variant.Effects{{Kind: variant.Destroyed, Piece: blackPawn}}},
	}
	white := captures(steps, rules.White)
	black := captures(steps, rules.Black)
	if white != 1 || black != 0 {
		t.Errorf("White has %d captures, and Black %d", white, black)
	}
}
