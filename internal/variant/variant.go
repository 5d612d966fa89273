// Package variant is the one interface through which the turn machine and the server meet a set of
// rules. It asks who acts now and what they may do, since a turn can have several actions and a
// choice can fall to the opponent.
package variant

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Name is a set of rules. Its values are stored, and sent over the network.
type Name string

// The variants.
const (
	Standard Name = "standard"
	League   Name = "league"
)

// Names lists the variants, the default first.
var Names = []Name{Standard, League}

// Position is a legal position. It never changes, and equals only itself.
type Position interface {
	Variant() Name
	Board() rules.Board
	// Turn is whose turn it is, and Actor who has to act now.
	Turn() rules.Color
	Actor() rules.Color
	MoveNumber() int
	InCheck() bool
	Outcome() rules.Outcome
	// Flag is the outcome if that side runs out of time now.
	Flag(fallen rules.Color) rules.Outcome
	Actions() []Action
	// Play refuses any but those actions, with an error that says why.
	Play(Action) (Step, error)
	// Parse reads what a person typed. The answer may be a bare move that several actions make.
	Parse(text string) (Action, error)
	// Spellings returns the ways in which a person could type an action.
	Spellings(Action) []string
	// Castlings returns those that a side still has the right to, whether or not they are legal now.
	Castlings(side rules.Color) []Castling
	// FEN says as much of the position as a FEN can.
	FEN() string
}

// Start returns the position in which a game begins. The seed settles whatever is left to chance.
func (n Name) Start(seed uint64) (Position, error) {
	switch n {
	case Standard:
		return ChessPosition{rules.Start()}, nil
	case League:
		return LeaguePosition{league.Start(seed)}, nil
	}
	return nil, fmt.Errorf("there is no variant %.40q; give standard or league", string(n))
}

// SameStart reports whether two games that each begin at a variant's start are of the same kind.
func SameStart(a, b Position) bool {
	return a.Variant() == b.Variant() && (LeagueOf(a) == nil || LeagueOf(a).State() == LeagueOf(b).State())
}

// Action is something that a side does, in its one spelling: UCI for chess, and L57 for League.
type Action string

// Move returns where the action takes a piece, or the zero Move if it moves none.
func (a Action) Move() rules.Move {
	if len(a) < 4 {
		return rules.Move{}
	}
	from, fromOK := rules.ParseSquare(string(a[:2]))
	to, toOK := rules.ParseSquare(string(a[2:4]))
	if !fromOK || !toOK {
		return rules.Move{}
	}
	m := rules.Move{From: from, To: to}
	if rest := strings.TrimPrefix(string(a[4:]), "="); rest != "" {
		if i := strings.IndexByte("nbrqNBRQ", rest[0]); i >= 0 {
			m.Promotion = rules.Knight + rules.Kind(i%4)
		}
	}
	return m
}

// Layout returns how a position looks on the board. The caller adds the captured pieces and a fallen king.
func Layout(p Position) draw.Layout {
	return draw.Layout{Board: p.Board(), League: LeagueOf(p)}
}

// Ended returns the layout of a game's last position as its outcome leaves it: with the loser's king
// fallen, and with the reason for a mate or a stalemate marked.
func Ended(layout draw.Layout, p Position, o rules.Outcome) draw.Layout {
	if winner, ok := o.Result.Winner(); ok {
		layout.Fallen[winner.Other()] = true
	}
	layout.Trapped[p.Turn()] = o.Reason == rules.Checkmate || o.Reason == rules.Stalemate
	return layout
}
