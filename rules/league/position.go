package league

import (
	"slices"

	"grandmastergrid/rules"
)

// Position is a moment of a game at which somebody has to choose, or its end. It never changes and
// remembers those that led to it, so undoing an action is keeping the earlier pointer.
type Position struct {
	node     Node
	previous *Position
	actions  []Action
	events   []Event
	outcome  rules.Outcome
}

// Start returns the first position of a game (L2). The seed settles where the sword will appear.
func Start(seed uint64) *Position {
	s := State{Seed: seed, Turn: 1, Board: rules.Start().Board(), Sword: rules.NoSquare}
	d6 := rules.SquareAt(3, 5)
	d7 := rules.SquareAt(3, 6)
	s.Board[d6], s.Board[d7] = s.Board[d7], s.Board[d6]
	for c := range s.Sides {
		s.Sides[c].Castling = [2]bool{true, true}
	}
	return newPosition(nil, newNode(s), resolver.startTurn)
}

// newPosition makes a change to a node, and keeps what happened and what may follow.
func newPosition(previous *Position, node Node, change func(resolver)) *Position {
	p := &Position{node: node, previous: previous}
	change(resolver{&p.node, &p.events})
	var buffer [64]Action
	p.actions = slices.Clone(p.node.AppendActions(buffer[:0]))
	p.outcome = p.judge()
	if p.outcome.Over() {
		p.actions = nil
	}
	return p
}

// Play returns the position after one of the legal actions. It refuses any other, saying why.
func (p *Position) Play(a Action) (*Position, error) {
	if a.Kind == Pass {
		a = pass
	}
	if !slices.Contains(p.actions, a) {
		return nil, p.illegalError(a)
	}
	return newPosition(p, p.node, func(r resolver) { r.apply(a) }), nil
}

// State returns the position as plain data.
func (p *Position) State() State { return p.node.State }

// Board returns where the pieces stand.
func (p *Position) Board() rules.Board { return p.node.Board }

// Turn returns the mover: the side whose turn it is.
func (p *Position) Turn() rules.Color { return p.node.mover() }

// Actor returns the side that has to choose: the mover, except in a surrender (L50).
func (p *Position) Actor() rules.Color { return p.node.Actor() }

// InCheck reports whether the mover's king is attacked and not shielded (L32).
func (p *Position) InCheck() bool { return p.node.InCheck() }

// Attackers returns the pieces and the monsters' lairs that attack the mover's king, shielded or not (L31).
func (p *Position) Attackers() []rules.Square { return slices.Collect(p.node.attackers().all) }

// AttackersOn is Attackers for a mover's king that has stepped to a square, and taken any enemy there.
func (p *Position) AttackersOn(sq rules.Square) []rules.Square {
	n := &p.node
	return slices.Collect(n.attackersAfter(n.king(n.mover()), sq, only(sq)).all)
}

// Outcome returns what the rules say of the position (L51).
func (p *Position) Outcome() rules.Outcome { return p.outcome }

// Actions returns the legal actions, always in the same order. A game that is over has none.
func (p *Position) Actions() []Action { return slices.Clone(p.actions) }

// Events returns all that the action leading here caused, in order, up to the start of the next turn.
func (p *Position) Events() []Event { return slices.Clone(p.events) }

// Node returns a copy to search from, and the Key of each earlier position that could still recur.
func (p *Position) Node() (node Node, earlier []uint64) {
	for q := range p.earlier {
		earlier = append(earlier, q.node.Key())
	}
	slices.Reverse(earlier)
	return p.node, earlier
}
