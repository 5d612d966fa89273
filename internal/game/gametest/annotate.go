package gametest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Actions splits actions that are a space apart.
func Actions(text string) (actions []variant.Action) {
	for word := range strings.FieldsSeq(text) {
		actions = append(actions, variant.Action(word))
	}
	return actions
}

// Annotate goes to a random move of a game, and does one thing there that a person could.
func Annotate(t testing.TB, random *rand.Rand, g *game.Game, e *game.Editor) {
	nodes := slices.Collect(g.Nodes())
	g.Seek(nodes[random.IntN(len(nodes))])
	switch random.IntN(10) {
	case 0:
		e.Delete()
	case 1:
		e.Promote()
	case 2:
		e.MakeMain()
	case 3:
		comments := []string{"", "Good", "Good, but slow", "slow", "A } and a [%clk 0:01:00]", "Très bien"}
		e.SetComment(comments[random.IntN(len(comments))], false)
	case 4:
		e.ToggleGlyph([]uint8{1, 2, 4, 10, 14}[random.IntN(5)])
	case 5:
		color := []game.Color{game.Green, game.Red}[random.IntN(2)]
		e.ToggleShape(game.Shape{Color: color, From: rules.Square(random.IntN(2)), To: rules.Square(random.IntN(2))})
	default:
		actions := g.Cursor().After.Actions()
		if len(actions) == 0 {
			return
		}
		if err := e.Play(actions[random.IntN(min(len(actions), 3))]); err != nil {
			t.Fatal(err)
		}
	}
}

// Grow returns a game of random moves and variations with so many nodes. Every tenth has a comment.
func Grow(t testing.TB, size int) *game.Game {
	random := rand.New(rand.NewPCG(1, 2))
	g := game.New(variant.ChessPosition{Position: rules.Start()})
	nodes := []*game.Node{g.Root()}
	for at := g.Root(); len(nodes) < size; {
		actions := at.After.Actions()
		if len(actions) == 0 || len(nodes) > 100 && random.IntN(8) == 0 {
			at = nodes[random.IntN(len(nodes))]
			continue
		}
		next, err := g.Add(at.Path(), actions[random.IntN(len(actions))])
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(nodes, next) {
			nodes = append(nodes, next)
		}
		if len(nodes)%10 == 0 {
			next.Comment = "The knight has no good square, and the pawn is weak."
		}
		at = next
	}
	return g
}
