package puzzle

import (
	"fmt"
	"strings"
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

func TestEveryBuiltInPuzzleIsLegalAndMatesIfItSaysSo(t *testing.T) {
	for _, p := range BuiltIn() {
		positions := replay(t, p)
		end := positions[len(positions)-1]
		mates := end.InCheck() && len(end.Moves()) == 0
		if p.Has("mate") != mates || p.Has(fmt.Sprintf("mateIn%d", len(p.Moves)/2)) != mates {
			t.Errorf("%s has the themes %v, and ends in %s", p.ID, p.Themes, end.FEN())
		}
	}
}

func TestEveryBuiltInPuzzleHasItsOwnIDAndARealMoveNumber(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range BuiltIn() {
		if seen[p.ID] || p.ID != p.ContentID() || strings.HasSuffix(p.FEN, " 1") {
			t.Errorf("%s: %s", p.ID, p.FEN)
		}
		seen[p.ID] = true
	}
}

func TestBuiltInPuzzlesCoverEveryRating(t *testing.T) {
	const width, least = 300, 100
	counts := map[int]int{}
	for _, p := range BuiltIn() {
		counts[p.Rating/width*width]++
	}
	for lowest := 600; lowest < 2100; lowest += width {
		if counts[lowest] < least {
			t.Errorf("only %d are rated from %d to %d", counts[lowest], lowest, lowest+width-1)
		}
	}
}

func TestBuiltInPuzzlesAreManyAndMostTakeSeveralMoves(t *testing.T) {
	all, oneMove := len(BuiltIn()), BuiltIn().Count("oneMove")
	if all < 2000 || oneMove > all/2 {
		t.Errorf("there are %d, and %d of them take one move", all, oneMove)
	}
}
