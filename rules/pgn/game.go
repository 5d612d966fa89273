// Package pgn reads and writes chess games in Portable Game Notation.
//
// A [Reader] streams games from files as people really save, paste or type
// them. [List] indexes a large file without replaying it, and [Write] produces
// the standard's export format.
package pgn

import (
	"slices"
	"strings"
	"time"

	"grandmastergrid/rules"
)

// Game is a game with its annotations. The zero value is one with no moves from
// the usual start.
type Game struct {
	Tags    Tags
	Start   *rules.Position // nil means rules.Start(); written as the SetUp and FEN tags
	Comment string          // stands before the first move
	Moves   Line            // the main line
	Result  rules.Result    // written as the Result tag and after the moves
	Notes   []string        // what reading skipped or had to decide, a sentence each; never written
}

// Line is a series of moves, each played in the position that the last left.
type Line []Move

// Move is a move with what was said about it.
type Move struct {
	Move       rules.Move      // the zero value is the null move
	SAN        string          // in standard form, however the file spelled it
	Position   *rules.Position // after the move
	Preface    string          // a comment before the move, as at the start of a variation
	Comment    string          // the comments after the move, without [%clk]
	NAGs       []uint8         // numeric annotation glyphs: 1 is "!", 2 is "?"
	Clock      time.Duration   // the mover's time left after the move, if HasClock
	HasClock   bool
	Variations []Line // each is played instead of this move
}

// NewMove plays a legal move, or the null move, and fills in SAN and Position.
func NewMove(from *rules.Position, m rules.Move) (Move, error) {
	var next *rules.Position
	var err error
	if m == (rules.Move{}) {
		next, err = from.Pass()
	} else {
		next, err = from.Play(m)
	}
	if err != nil {
		return Move{}, err
	}
	return Move{Move: m, SAN: from.SAN(m), Position: next}, nil
}

// Append plays a move at the end of the main line. The pointer that it returns
// is for annotating the move, and is good until the next Append.
func (g *Game) Append(m rules.Move) (*Move, error) {
	move, err := NewMove(g.Last(), m)
	if err != nil {
		return nil, err
	}
	g.Moves = append(g.Moves, move)
	return &g.Moves[len(g.Moves)-1], nil
}

// Last returns the position at the end of the main line.
func (g *Game) Last() *rules.Position {
	if len(g.Moves) > 0 {
		return g.Moves[len(g.Moves)-1].Position
	}
	return g.start()
}

func (g *Game) start() *rules.Position {
	if g.Start == nil {
		return rules.Start()
	}
	return g.Start
}

// Tag is a named fact about a game, such as White or Date.
type Tag struct {
	Name, Value string
}

// Tags is a game's tags in the order read. Names match in any letter case.
type Tags []Tag

// Get returns a tag's value, or "" if there is no such tag.
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set replaces a tag's value, or adds the tag.
func (t *Tags) Set(name, value string) {
	if i := t.index(name); i >= 0 {
		(*t)[i].Value = value
		return
	}
	*t = append(*t, Tag{name, value})
}

func (t Tags) index(name string) int {
	return slices.IndexFunc(t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}
