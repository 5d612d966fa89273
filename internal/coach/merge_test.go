package coach

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/rules/pgn"
)

func tree(t *testing.T, g *pgn.Game) *game.Game {
	t.Helper()
	return gametest.Parse(t, written(t, g))
}

func TestAReviewMergesIntoATreeAsAnnotateWritesIt(t *testing.T) {
	g := read(t, remarked)
	older := reviewed(t, quick(), g)
	newer := slices.Clone(older)
	newer[5].Label = Mistake
	newer[5].Sentence = "On second thoughts."
	newer[1].Played.Score += 7

	merged := tree(t, g)
	for _, review := range []Review{older, older, newer, older} {
		merged.Merge(tree(t, Annotate(merged.PGN(), review)))
		want := written(t, Annotate(g, review))
		if got := gametest.Text(t, merged); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	}
	merged.MergeOlder(tree(t, Annotate(g, newer)))
	if got := gametest.Text(t, merged); got != written(t, Annotate(g, older)) {
		t.Errorf("an older review changed the game to\n%s", got)
	}
}

func TestTheReviewOfABareCopyLeavesAPersonsWorkAlone(t *testing.T) {
	g := read(t, remarked)
	bare := read(t, scholar)
	review := reviewed(t, quick(), bare)
	merged := tree(t, g)
	merged.Merge(tree(t, Annotate(bare, review)))
	if got, want := gametest.Text(t, merged), written(t, Annotate(g, review)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}

	better := merged.MainLine()[5].Alternatives()[1]
	better.Next().Comment = "Mine"
	review[5].Sentence = "On second thoughts."
	merged.Merge(tree(t, Annotate(bare, review)))
	if text := gametest.Text(t, merged); !strings.Contains(text, "Mine") {
		t.Errorf("an edited variation is lost:\n%s", text)
	}
}
