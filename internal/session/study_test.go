package session

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/explorer"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/rules"
)

const finishedGame = `[White "Ann"] [Black "Ben"] 1. e4 {Best by test} e5 (1... c5 2. Nf3) 2. Qh5 Ke7 3. Qxe5# 1-0`

var studyTime = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// newGames returns a library that must give no notice.
func newGames(t *testing.T) *Games {
	games := &Games{library: library.Open(t.TempDir(), func(notice string) { t.Errorf("notice: %s", notice) })}
	t.Cleanup(func() {
		if err := games.library.Close(); err != nil {
			t.Error(err)
		}
	})
	return games
}

// played stores a game as if it had been played here, and returns it as it loads.
func played(t *testing.T, games *Games, g *game.Game) (string, *game.Game) {
	id := games.library.New()
	games.library.Save(id, g)
	games.library.New()
	return id, load(t, games, id)
}

func load(t *testing.T, games *Games, id string) *game.Game {
	if err := games.library.Flush(); err != nil {
		t.Fatal(err)
	}
	g, err := games.Load(id)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func count(t *testing.T, games *Games) int {
	entries, err := games.List()
	if err != nil {
		t.Fatal(err)
	}
	return len(entries)
}

func TestWhereAnEditIsKept(t *testing.T) {
	comment := func(e *game.Editor) { e.SetComment("Noted", false) }
	for _, c := range []struct {
		name, text string
		edit       func(*game.Editor)
		want       Saved
		entries    int
	}{
		{"a note on a finished game", finishedGame, comment, InPlace, 1},
		{"a change to its moves", finishedGame, (*game.Editor).Delete, AsBranch, 2},
		{"a note on a game still in play", "1. e4 e5 *", comment, AsBranch, 2},
	} {
		games := newGames(t)
		id, g := played(t, games, gametest.Parse(t, c.text))
		original := g.Clone()
		study := games.Study(id, g)
		editor := game.NewEditor(g)
		g.Seek(g.End())
		c.edit(editor)
		if got := study.Save(g, studyTime); got != c.want {
			t.Errorf("%s went to %d", c.name, got)
		}
		editor.SetComment("Again", false)
		if got := study.Save(g, studyTime); got != InPlace || count(t, games) != c.entries {
			t.Errorf("%s: the next edit went to %d, with %d entries", c.name, got, count(t, games))
		}
		if kept := load(t, games, id); !kept.SameMoves(original) || kept.Result != original.Result || !kept.Holds(original) {
			t.Errorf("%s damaged the game:\n%s", c.name, gametest.Text(t, kept))
		}
		if resumed, _, ok := games.library.Resume(); ok && resumed != id {
			t.Errorf("%s: the analysis would be resumed", c.name)
		}
	}
}

func reviewed(t *testing.T) *game.Game {
	record := gametest.Parse(t, finishedGame).PGN()
	verdicts, err := coach.New(coach.Config{Percent: 2}).Review(context.Background(), record, nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.FromPGN(coach.Annotate(record, verdicts))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheFileFollowsEveryEdit(t *testing.T) {
	starts := []*game.Game{gametest.Parse(t, finishedGame), reviewed(t), gametest.Parse(t, "1. e4 ({Or} 1. d4 d5) e5 1-0")}
	for seed := range uint64(6) {
		games := newGames(t)
		id, g := played(t, games, starts[seed%3])
		study := games.Study(id, g)
		editor := game.NewEditor(g)
		random := rand.New(rand.NewPCG(seed, 0))
		for range 40 {
			before := gametest.Moves(t, g)
			gametest.Annotate(t, random, g, editor)
			if random.IntN(5) == 0 {
				editor.Undo()
			}
			study.Save(g, studyTime)
			want := g.Clone()
			want.Normalize()
			if got := load(t, games, study.id); gametest.Moves(t, got) != gametest.Moves(t, want) {
				t.Fatalf("seed %d: after\n%s\nthe file has\n%s\nfor\n%s", seed, before, gametest.Moves(t, got), gametest.Moves(t, want))
			}
		}
		if n := count(t, games); n > 2 {
			t.Errorf("seed %d: %d entries", seed, n)
		}
	}
}

func TestTheIndexOfMyGamesLeavesOutAnalyses(t *testing.T) {
	games := newGames(t)
	id, _ := played(t, games, gametest.Parse(t, finishedGame))
	analysis := gametest.Parse(t, "1. d4 *")
	games.Study("", analysis).Save(analysis, studyTime)

	database, err := games.Index(context.Background(), func(float32) {})
	if err != nil {
		t.Fatal(err)
	}
	report, err := database.Lookup(rules.Start(), explorer.Filter{})
	if err != nil || !slices.Equal([]int{len(report.Moves), len(report.Games)}, []int{1, 1}) {
		t.Fatalf("got %+v, %v", report, err)
	}
	if got, _, err := database.Load(report.Games[0].Number); got != id || err != nil {
		t.Errorf("the game is %q, %v", got, err)
	}
}
