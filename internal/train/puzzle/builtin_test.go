package puzzle

import (
	"testing"

	"grandmastergrid/rules"
)

// replay plays a puzzle through the rules, and returns the position after each move.
func replay(t *testing.T, p Puzzle) (positions []*rules.Position) {
	t.Helper()
	position, err := p.Start()
	if err != nil {
		t.Fatalf("%s: %v", p.ID, err)
	}
	for _, m := range p.Moves {
		position, err = position.Play(m)
		if err != nil {
			t.Fatalf("%s: %v", p.ID, err)
		}
		positions = append(positions, position)
	}
	return positions
}

func TestEveryBuiltInPuzzleIsLegal(t *testing.T) {
	for _, p := range BuiltIn() {
		replay(t, p)
	}
}
