package rival

import (
	"slices"
	"testing"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
)

func gameOf(t *testing.T, line string) *board.Game {
	t.Helper()
	g, err := parseLine(line)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEveryLineIsLegalAndEndsWithTheRivalsMove(t *testing.T) {
	for _, r := range All {
		for side, lines := range [2][]string{r.white, r.black} {
			for _, line := range lines {
				g, err := parseLine(line)
				if err != nil {
					t.Errorf("%s: %v", r.Name, err)
				} else if int(g.Position.Turn) == side {
					t.Errorf("%s: %q ends with the other side's move", r.Name, line)
				}
			}
		}
	}
}

func TestEveryRivalHasAnAnswerToTheUsualFirstMoves(t *testing.T) {
	for _, r := range All {
		for _, line := range []string{"", "e4", "d4", "c4", "Nf3"} {
			if _, known := r.repertoire().choose(gameOf(t, line), 1); !known {
				t.Errorf("%s knows no move after %q", r.Name, line)
			}
		}
	}
}

func TestWeakRivalsLeaveTheirLinesEarly(t *testing.T) {
	for _, r := range All {
		for _, line := range slices.Concat(r.white, r.black) {
			if plies := len(gameOf(t, line).Moves); plies > 4+2*r.Level {
				t.Errorf("%s, at level %d, knows %d plies of %q", r.Name, r.Level, plies, line)
			}
		}
	}
}

func TestARemarkOnAnOpeningFollowsAMoveThatTheRivalPlays(t *testing.T) {
	for _, r := range All {
		for line := range r.openingRemarks {
			g := gameOf(t, line)
			last := len(g.Moves) - 1
			if !slices.Contains(r.repertoire().moves[g.Keys[last]], g.Moves[last]) {
				t.Errorf("%s remarks on %q, but never plays it", r.Name, line)
			}
		}
	}
}

func TestTheSeedVariesTheOpening(t *testing.T) {
	for _, r := range All {
		most := 0
		for _, line := range slices.Concat(r.white, r.black) {
			most = max(most, mostChoices(r, gameOf(t, line)))
		}
		if most < 2 {
			t.Errorf("%s plays the same openings with every seed", r.Name)
		}
	}
}

// mostChoices returns the most moves that a rival's seeds choose among at one point of a line.
func mostChoices(r *Rival, line *board.Game) (most int) {
	g := board.NewGame(line.Start)
	for _, next := range line.Moves {
		chosen := map[board.Move]bool{}
		for seed := range uint64(20) {
			m, _ := r.repertoire().choose(g, seed)
			chosen[m] = true
		}
		most = max(most, len(chosen))
		g.Play(next)
	}
	return most
}

func TestTheSeedDecidesAGameBetweenRivals(t *testing.T) {
	e := engine.New(engine.Options{})
	play := func(seed uint64) string {
		return board.Line(PlayGame(t.Context(), e, [2]*Rival{&zaza, &otto}, seed, 30, engine.Limits{}).Moves)
	}
	if first := play(1); play(2) == first || play(1) != first {
		t.Errorf("seed 1 should always, and seed 2 should not, play %s", first)
	}
}
