// Package gametest makes games for tests: from text, and by random edits.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Parse reads the first game of some PGN.
func Parse(t testing.TB, text string) *game.Game {
	t.Helper()
	read, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	g, err := game.FromPGN(read)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return g
}

// Text returns a game in its stored form.
func Text(t testing.TB, g *game.Game) string {
	t.Helper()
	var text strings.Builder
	if err := pgn.Write(&text, g.PGN()); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// Moves returns a game's stored form without its tags, on one line.
func Moves(t testing.TB, g *game.Game) string {
	t.Helper()
	_, moves, _ := strings.Cut(Text(t, g), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// Facts lists each move, word of comment, glyph, shape and clock of a game, with the line that it
// stands in. It shares no code with merging, so that tests can judge that by it.
func Facts(g *game.Game) map[string]bool {
	facts := map[string]bool{}
	lines := map[*game.Node]string{}
	for n := range g.Nodes() {
		line := lines[n.Parent()] + " " + n.Name
		lines[n] = line
		facts[line] = true
		// Stored as PGN, a preface may become part of the comment before it.
		for word := range strings.FieldsSeq(n.Preface) {
			facts[lines[n.Parent()]+": "+word] = true
		}
		for word := range strings.FieldsSeq(n.Comment) {
			facts[line+": "+word] = true
		}
		for _, glyph := range n.Glyphs {
			facts[fmt.Sprint(line, ": $", glyph)] = true
		}
		for _, shape := range n.Shapes {
			facts[fmt.Sprint(line, ": ", shape)] = true
		}
		if n.HasClock {
			facts[line+": a clock"] = true
		}
	}
	return facts
}

// Editor makes random edits. Every word that it writes is a new one.
type Editor struct {
	*rand.Rand
	words int
}

// NewEditor returns an editor whose edits are settled by the seed.
func NewEditor(seed uint64) *Editor { return &Editor{Rand: rand.New(rand.NewPCG(seed, 0))} }

// Node picks any node of a game.
func (e *Editor) Node(g *game.Game) *game.Node {
	nodes := slices.Collect(g.Nodes())
	return nodes[e.IntN(len(nodes))]
}

// Play adds a legal action after a node, if there is one. It picks among few, so that two games
// often share a line.
func (e *Editor) Play(g *game.Game, n *game.Node) {
	actions := n.After.Actions()
	if len(actions) == 0 || n.After.Outcome().Over() {
		return
	}
	if _, err := g.Add(n.Path(), actions[e.IntN(min(3, len(actions)))]); err != nil {
		panic(err)
	}
}

// Annotate adds a variation or an annotation, and leaves the main line as it is.
func (e *Editor) Annotate(g *game.Game) {
	n := e.Node(g)
	isMove := n.Parent() != nil
	switch e.IntN(8) {
	case 0, 1:
		n.Comment = strings.TrimSpace(n.Comment + " " + e.word())
	case 2:
		if isMove && n.Parent().Next() != n {
			n.Preface = strings.TrimSpace(n.Preface + " " + e.word())
		}
	case 3:
		if isMove {
			n.Glyphs = append(n.Glyphs, uint8(7+e.IntN(200)))
		}
	case 4:
		n.Shapes = append(n.Shapes, game.Shape{Color: game.Red, From: rules.Square(e.IntN(4)), To: rules.Square(e.IntN(64))})
	default:
		if n != g.End() {
			e.Play(g, n)
		}
	}
}

// Edit makes any one edit, which may remove something.
func (e *Editor) Edit(g *game.Game) {
	n := e.Node(g)
	switch e.IntN(12) {
	case 0:
		g.Delete(n.Path())
	case 1:
		g.Promote(n.Path())
	case 2:
		n.Comment = e.word()
	case 3:
		n.Comment = ""
		n.Glyphs = nil
		n.Shapes = nil
	case 4:
		n.HasClock = n.Parent() != nil
		n.Clock = time.Duration(n.Ply()*e.IntN(1e6)) * time.Millisecond
	case 5, 6, 7:
		e.Play(g, n.End())
	default:
		e.Annotate(g)
	}
}

func (e *Editor) word() string {
	e.words++
	return fmt.Sprint("w", e.words)
}
