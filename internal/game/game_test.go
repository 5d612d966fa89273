package game_test

import (
	"errors"
	"slices"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/rules"
)

const branching = "1. e4 (1. d4 d5 (1... f5 2. g3)) (1. c4) 1... e5 (1... c5) 2. Nf3 1-0"

func wantMoves(t *testing.T, g *game.Game, want string) {
	t.Helper()
	if got := gametest.Moves(t, g); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWalking(t *testing.T) {
	g := gametest.Parse(t, branching)
	g3 := g.At(game.Path{1, 1, 0})
	if g3.Name != "g3" || g3.Ply() != 3 || g3.OnMainLine() || g3.Line()[0].End().Name != "d5" || !slices.Equal(g3.Path(), game.Path{1, 1, 0}) {
		t.Errorf("got %+v", g3)
	}
	if len(g.Root().Next().Alternatives()) != 2 || len(g3.Line()[0].Alternatives()) != 0 || len(g.MainLine()) != 3 {
		t.Error("the lines are not as written")
	}
	if g.At(game.Path{3}) != nil || g.At(game.Path{-1}) != nil {
		t.Error("a path that leaves the tree found a node")
	}
}

func TestAdd(t *testing.T) {
	g := gametest.Parse(t, "1. e4 *")
	n, err := g.Add(nil, "e2e4")
	if err != nil || n != g.End() {
		t.Errorf("adding the same move gave %v, %v", n, err)
	}
	if _, err := g.Add(nil, "d2d4"); err != nil {
		t.Error(err)
	}
	if _, err := g.Add(nil, "e2e5"); err == nil {
		t.Error("an illegal move was added")
	}
	if _, err := g.Add(game.Path{5}, "e7e5"); !errors.Is(err, game.ErrNoNode) {
		t.Errorf("got %v", err)
	}
	wantMoves(t, g, "1. e4 (1. d4) *")
}

func TestPromoteGoesUpOneLevel(t *testing.T) {
	g := gametest.Parse(t, branching)
	g3 := g.At(game.Path{1, 1, 0})
	g.Promote(g3.Path())
	wantMoves(t, g, "1. e4 (1. d4 f5 (1... d5) 2. g3) (1. c4) 1... e5 (1... c5) 2. Nf3 1-0")
	for range 2 {
		g.Promote(g3.Path())
		wantMoves(t, g, "1. d4 (1. e4 e5 (1... c5) 2. Nf3) (1. c4) 1... f5 (1... d5) 2. g3 1-0")
	}
}

func TestDeleteMovesTheCursorOut(t *testing.T) {
	g := gametest.Parse(t, branching)
	g.Seek(g.At(game.Path{1, 1, 0}))
	g.Delete(game.Path{2})
	g.Delete(nil)
	if g.Cursor().Name != "g3" {
		t.Errorf("the cursor went to %q", g.Cursor().Name)
	}
	g.Delete(game.Path{1, 1})
	if g.Cursor().Name != "d4" {
		t.Errorf("the cursor went to %q", g.Cursor().Name)
	}
	wantMoves(t, g, "1. e4 (1. d4 d5) 1... e5 (1... c5) 2. Nf3 1-0")
}

func TestUntil(t *testing.T) {
	g := gametest.Parse(t, branching)
	wantMoves(t, g.Until(g.At(game.Path{1, 1})), "1. d4 (1. e4 e5 (1... c5) 2. Nf3) (1. c4) 1... f5 (1... d5) *")
	wantMoves(t, g.Until(g.Root().Next()), "1. e4 (1. d4 d5 (1... f5 2. g3)) (1. c4) *")
	wantMoves(t, g, branching)
	if !g.Until(g.Root()).Unbegun() || g.Unbegun() {
		t.Error("only the game without moves is unbegun")
	}
}

func TestACloneSharesNothing(t *testing.T) {
	g := gametest.Parse(t, `[White "Ann"] 1. e4 $1 {[%csl Ge4]} e5 *`)
	g.Seek(g.Root().Next())
	before := gametest.Text(t, g)
	clone := g.Clone()
	clone.Tags.Set("White", "Bob")
	clone.Cursor().Glyphs[0] = 2
	clone.Cursor().Shapes[0].Color = game.Red
	clone.Delete(clone.End().Path())
	clone.Result = rules.Draw
	if after := gametest.Text(t, g); after != before {
		t.Errorf("the original became\n%s", after)
	}
}

// BenchmarkLargeTree works on a game of 5,000 nodes.
func BenchmarkLargeTree(b *testing.B) {
	g := gametest.Parse(b, "1. e4 *")
	editor := gametest.NewEditor(1)
	for len(slices.Collect(g.Nodes())) < 5000 {
		n := editor.Node(g)
		for range 10 {
			editor.Play(g, n)
			n = n.End()
		}
	}
	same := g.Clone()
	for name, work := range map[string]func(){
		"clone": func() { g.Clone() },
		"merge": func() { g.Merge(same) },
		"write": func() { gametest.Text(b, g) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
