// Package variant is the one interface through which the turn machine and the server meet a set of
// rules. It asks who acts now and what they may do, since a turn can have several actions and a
// choice can fall to the opponent.
package variant

import (
	"fmt"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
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
}

// Start returns the position in which a game begins. The seed settles whatever is left to chance.
func (n Name) Start(seed uint64) (Position, error) {
	switch n {
	case Standard:
		return ChessPosition{rules.Start()}, nil
	}
	return nil, fmt.Errorf("there is no variant %.40q; give standard or league", string(n))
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

// Step is an action that was played.
type Step struct {
	Action Action
	Name   string // as the move list writes it
	After  Position
	Taken  []rules.Piece // what left the board
}

// ChessPosition is a position of standard chess.
type ChessPosition struct{ *rules.Position }

// Variant returns Standard.
func (ChessPosition) Variant() Name { return Standard }

// Actor returns the side to move.
func (p ChessPosition) Actor() rules.Color { return p.Turn() }

// Actions returns the legal moves.
func (p ChessPosition) Actions() (actions []Action) {
	for _, m := range p.Moves() {
		actions = append(actions, Action(m.String()))
	}
	return actions
}

// Play plays a legal move.
func (p ChessPosition) Play(a Action) (Step, error) {
	m := a.Move()
	if m.From == m.To || m.String() != string(a) {
		return Step{}, fmt.Errorf("%.40q is not a move such as e2e4 or e7e8q", string(a))
	}
	move, err := pgn.NewMove(p.Position, m)
	if err != nil {
		return Step{}, err
	}
	return p.step(&move), nil
}

func (p ChessPosition) step(m *pgn.Move) Step {
	s := Step{Action: Action(m.Move.String()), Name: m.SAN, After: ChessPosition{m.Position}}
	if sq := p.Captured(m.Move); sq != rules.NoSquare {
		s.Taken = []rules.Piece{p.Board()[sq]}
	}
	return s
}
