package game

import (
	"cmp"
	"io"
	"slices"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// FromPGN reads a game of any variant from the form in which games are stored, and shares nothing
// with it that can change. After a fault it also returns as much of the game as it could read.
//
// A variation that repeats another line's first move stays a line of its own. One that is nested at
// the first move of a variation becomes that variation's sibling.
func FromPGN(stored *pgn.Game) (*Game, error) {
	if VariantOf(stored.Tags) == variant.League {
		return unwrapLeague(stored)
	}
	g := New(variant.ChessPosition{Position: cmp.Or(stored.Start, rules.Start())})
	g.Tags = slices.Clone(stored.Tags)
	g.Result = stored.Result
	g.Notes = slices.Clone(stored.Notes)
	g.root.Comment, g.root.Shapes = cutShapes(stored.Comment)
	return g, addLine(g.root, stored.Moves)
}

func addLine(parent *Node, line pgn.Line) error {
	for i := range line {
		m := &line[i]
		step, err := variant.ChessPosition{Position: variant.Chess(parent.After)}.Recorded(m)
		if err != nil {
			return err
		}
		n := &Node{Step: step, Clock: m.Clock, HasClock: m.HasClock, Preface: m.Preface, Glyphs: slices.Clone(m.NAGs)}
		n.Comment, n.Shapes = cutShapes(m.Comment)
		parent.adopt(n)
		for _, variation := range m.Variations {
			if err := addLine(parent, variation); err != nil {
				return err
			}
		}
		parent = n
	}
	return nil
}

// PGN returns the form in which games are stored. It shares nothing with the tree that can change.
// That of a League game holds only the tags, the main line, its clocks and the result.
func (g *Game) PGN() *pgn.Game {
	if g.Variant() == variant.League {
		return g.wrapLeague()
	}
	return &pgn.Game{
		Tags:    slices.Clone(g.Tags),
		Start:   variant.Chess(g.root.After),
		Comment: withShapes(g.root.Comment, g.root.Shapes),
		Moves:   lineFrom(g.root.Next()),
		Result:  g.Result,
		Notes:   slices.Clone(g.Notes),
	}
}

func lineFrom(first *Node) pgn.Line {
	var line pgn.Line
	for n := first; n != nil; n = n.Next() {
		m := pgn.Move{
			Move: n.Action.Move(), SAN: n.Name, Position: variant.Chess(n.After),
			Clock: n.Clock, HasClock: n.HasClock,
			Preface: n.Preface, Comment: withShapes(n.Comment, n.Shapes), NAGs: slices.Clone(n.Glyphs),
		}
		for _, alternative := range n.Alternatives() {
			m.Variations = append(m.Variations, lineFrom(alternative))
		}
		line = append(line, m)
	}
	return line
}

// Export writes the game for other programs: as PGN, or as a League record.
func (g *Game) Export(out io.Writer) error {
	if g.Variant() == variant.League {
		_, err := io.WriteString(out, g.leagueRecord().String())
		return err
	}
	return pgn.Write(out, g.PGN())
}
