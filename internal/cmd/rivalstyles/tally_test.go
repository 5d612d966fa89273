package main

import (
	"io"
	"strings"
	"testing"

	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/rival"
)

func TestEachMoveIsCountedForItsOwnSide(t *testing.T) {
	g := board.NewGame(board.Start())
	// 3. Qxf7+ throws the queen away, which is no sacrifice.
	for text := range strings.FieldsSeq("e2e4 e7e5 d1h5 b8c6 h5f7 e8f7") {
		if err := g.PlayText(text); err != nil {
			t.Fatal(err)
		}
	}
	var all tally
	all.add(t.Context(), engine.New(engine.Options{}), g, board.White, 0)
	var row strings.Builder
	all.write(&row, rival.ByName("Zaza"))
	const want = "| Zaza | 3 | 0% | 100 / 100 | 0 / 100 | 100 / 0 | 200 / 0 | 0 / 0 | 0 / 0 | 0 / 0 | 0 / 0 | 0 / 0 | 0 / 0 |"
	if !strings.HasPrefix(row.String(), want) {
		t.Errorf("got\n%swant it to begin\n%s", &row, want)
	}
}

func TestTheSameFlagsGiveTheSameFigures(t *testing.T) {
	m := match{games: 2, seed: 1, log: io.Discard}
	first := m.run(t.Context(), rival.ByName("Tansy"))
	again := m.run(t.Context(), rival.ByName("Tansy"))
	if *first != *again || first.games != 2 || first.rival == (counts{}) {
		t.Errorf("got %v and then %v", *first, *again)
	}
}
