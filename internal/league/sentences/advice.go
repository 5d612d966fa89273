package sentences

import (
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Advice says what a recommended League action does, and what it is good for as far as the board shows.
func Advice(p *league.Position, a league.Action, forcesMate bool) string {
	text := Preview(p, a)
	after, err := p.Play(a)
	switch {
	case err != nil || after.Outcome().Over():
		return text
	case forcesMate:
		return text + " It leads to a forced mate."
	case p.InCheck():
		return text + " It answers the check."
	case p.State().Phase == league.MainPhase && after.State().Phase == league.MainPhase:
		return text + purpose(p, after, a)
	}
	return text
}

// purpose compares what each side could do before and after a turn of one action. Unless it is
// empty, it starts with a space.
func purpose(before, after *league.Position, a league.Action) string {
	was := before.State()
	now := after.State()
	ours, theirs := prospects(before)
	theirsAfter, oursAfter := prospects(after)
	if a.Kind == league.Move && was.Status[a.From].Exposed && now.Board[a.To].Kind != rules.NoKind {
		return fmt.Sprintf(" It saves the %s from the monster.", now.Board[a.To].Kind)
	}
	if a.Kind == league.Move && theirs.victims.Has(a.From) && !theirsAfter.victims.Has(a.To) && now.Board[a.To].Kind != rules.NoKind &&
		!now.Status[a.To].Exposed {
		return fmt.Sprintf(" It takes the %s out of danger.", was.Board[a.From].Kind)
	}
	for _, effect := range [...]struct {
		says    string
		side    rules.Color
		squares draw.Squares
	}{
		{" It threatens the %s on %s.", after.Turn(), oursAfter.victims &^ ours.victims},
		{" It lifts the threat to the %s on %s.", before.Turn(), theirs.victims &^ theirsAfter.victims},
		{" It frees the %s on %s.", before.Turn(), oursAfter.movers &^ ours.movers &^ pawns(&now.Board)},
	} {
		best := rules.NoSquare
		worth := 0
		for sq := range rules.Square(64) {
			piece := now.Board[sq]
			if effect.squares.Has(sq) && piece == was.Board[sq] && piece.Color == effect.side && !was.Status[sq].Stunned && piece.Kind.Value() > worth {
				best = sq
				worth = piece.Kind.Value()
			}
		}
		// A check holds every threat off for a turn, which is not the same as lifting it.
		if worth > 0 && (!after.InCheck() || effect.side == after.Turn()) {
			return fmt.Sprintf(effect.says, now.Board[best].Kind, best)
		}
	}
	return ""
}

func pawns(board *rules.Board) (squares draw.Squares) {
	for sq, piece := range board {
		if piece.Kind == rules.Pawn {
			squares.Add(rules.Square(sq))
		}
	}
	return squares
}

// prospect is which pieces a side could move, and which it could capture.
type prospect struct{ movers, victims draw.Squares }

// prospects returns the mover's at the start of a turn, and the other side's if the mover did nothing.
func prospects(p *league.Position) (mover, other prospect) {
	node, _ := p.Node()
	mover = prospectOf(&node)
	node.Apply(league.Action{Kind: league.Pass})
	return mover, prospectOf(&node)
}

func prospectOf(n *league.Node) (p prospect) {
	for _, a := range n.AppendActions(nil) {
		if a.Kind != league.Move {
			continue
		}
		p.movers.Add(a.From)
		if a.Victim != rules.NoSquare {
			p.victims.Add(a.Victim)
		} else if n.Board[a.To].Kind != rules.NoKind {
			p.victims.Add(a.To)
		}
	}
	return p
}
