package game_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/rules"
)

func TestEdits(t *testing.T) {
	arrow := game.Shape{Color: game.Green, From: rules.SquareAt(3, 1), To: rules.SquareAt(3, 3)}
	redArrow := game.Shape{Color: game.Red, From: arrow.From, To: arrow.To}
	play := func(e *game.Editor, moves string) {
		if err := e.Play(gametest.Actions(moves)...); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		name, text string
		at         game.Path
		edit       func(*game.Editor)
		want       string
	}{
		{"another move is a variation", "1. e4 e5 1-0", game.Path{0}, func(e *game.Editor) { play(e, "c7c5") }, "1. e4 e5 (1... c5) 1-0"},
		{"a line joins where it is new", "1. e4 e5 *", nil, func(e *game.Editor) { play(e, "e2e4 c7c5 g1f3") }, "1. e4 e5 (1... c5 2. Nf3) *"},
		{"an open game goes on", "1. e4 *", game.Path{0}, func(e *game.Editor) { play(e, "e7e5") }, "1. e4 e5 *"},
		{"a finished game does not", "1. e4 1-0", game.Path{0}, func(e *game.Editor) { play(e, "e7e5") }, "1. e4 (1. e4 e5) 1-0"},
		{"its last move is repeated once", "1. e4 (1. e4 e5) 1-0", game.Path{0}, func(e *game.Editor) { play(e, "c7c5") }, "1. e4 (1. e4 e5 (1... c5)) 1-0"},
		{"a new main line has no result", "1. e4 (1. d4) 1-0", game.Path{1}, (*game.Editor).Promote, "1. d4 (1. e4) *"},
		{"promoting goes one level", "1. e4 (1. d4 d5 (1... f5)) 1-0", game.Path{1, 1}, (*game.Editor).Promote, "1. e4 (1. d4 f5 (1... d5)) 1-0"},
		{"or all the way", "1. e4 (1. d4 d5 (1... f5)) *", game.Path{1, 1}, (*game.Editor).MakeMain, "1. d4 (1. e4) 1... f5 (1... d5) *"},
		{"deleting a variation", "1. e4 (1. d4 d5) 1-0", game.Path{1}, (*game.Editor).Delete, "1. e4 1-0"},
		{"a comment keeps its commands", "1. e4 {Old [%eval 0.2] words} *", game.Path{0}, func(e *game.Editor) { e.SetComment("New\nwords ", false) }, "1. e4 {[%eval 0.2] New words} *"},
		{"typed text is no command", "1. e4 *", game.Path{0}, func(e *game.Editor) { e.SetComment("[%csl Ge4]", false) }, "1. e4 {[ %csl Ge4]} *"},
		{"a glyph replaces its kind", "1. e4 $1 $14 *", game.Path{0}, func(e *game.Editor) { e.ToggleGlyph(4) }, "1. e4 $4 $14 *"},
		{"the same glyph goes", "1. e4 $1 $14 *", game.Path{0}, func(e *game.Editor) { e.ToggleGlyph(14) }, "1. e4 $1 *"},
		{"a shape changes colour", "1. e4 {[%cal Gd2d4]} *", game.Path{0}, func(e *game.Editor) { e.ToggleShape(redArrow) }, "1. e4 {[%cal Rd2d4]} *"},
		{"the same shape goes", "1. e4 {[%cal Gd2d4]} *", game.Path{0}, func(e *game.Editor) { e.ToggleShape(arrow) }, "1. e4 *"},
	} {
		g := gametest.Parse(t, c.text)
		g.Seek(g.At(c.at))
		c.edit(game.NewEditor(g))
		if got, want := gametest.Text(t, g), gametest.Text(t, gametest.Parse(t, c.want)); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, want)
		}
	}
}

func TestWalkingOrAnIllegalLineIsNoEdit(t *testing.T) {
	g := gametest.Parse(t, "1. e4 e5 *")
	e := game.NewEditor(g)
	if err := e.Play("e2e4"); err != nil || g.Cursor().Name != "e4" {
		t.Errorf("playing the next move: %v, at %q", err, g.Cursor().Name)
	}
	if err := e.Play("c7c5", "a1a8"); err == nil {
		t.Error("an illegal line was played")
	}
	if e.CanUndo() || e.Version() != 0 || strings.Contains(gametest.Text(t, g), "c5") {
		t.Errorf("the game has changed: %s", gametest.Text(t, g))
	}
}

func TestEveryEditCanBeUndoneAndRedone(t *testing.T) {
	for seed := range uint64(10) {
		g := gametest.Parse(t, "1. e4 {Best by test} e5 (1... c5 2. Nf3) 2. Nf3 1-0")
		e := game.NewEditor(g)
		random := rand.New(rand.NewPCG(seed, 0))
		texts := []string{gametest.Text(t, g)}
		for len(texts) < 40 {
			gametest.Annotate(t, random, g, e)
			if e.Version() == len(texts) {
				texts = append(texts, gametest.Text(t, g))
			}
		}
		check := func(step string, want string) {
			if got := gametest.Text(t, g); got != want || g.At(g.Cursor().Path()) != g.Cursor() {
				t.Fatalf("seed %d, after %s: got\n%s\nwant\n%s", seed, step, got, want)
			}
		}
		for i := len(texts) - 2; i >= 0; i-- {
			e.Undo()
			check("undo", texts[i])
		}
		for _, text := range texts[1:] {
			e.Redo()
			check("redo", text)
		}
	}
}
