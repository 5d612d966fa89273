package variant

import (
	"fmt"

	"grandmastergrid/rules/league"
)

// LeaguePosition is a position of League.
type LeaguePosition struct{ *league.Position }

// LeagueOf returns the position if it is one of League, and otherwise nil.
func LeagueOf(p Position) *league.Position {
	position, _ := p.(LeaguePosition)
	return position.Position
}

// Variant returns League.
func (LeaguePosition) Variant() Name { return League }

// MoveNumber counts pairs of turns, as chess does.
func (p LeaguePosition) MoveNumber() int { return (p.State().Turn + 1) / 2 }

// FEN gives only the pieces, the side to move and the move number.
func (p LeaguePosition) FEN() string {
	return fmt.Sprintf("%s %c - - 0 %d", p.Board().Placement(), "wb"[p.Turn()], p.MoveNumber())
}

// Actions returns the legal actions.
func (p LeaguePosition) Actions() (actions []Action) {
	for _, a := range p.Position.Actions() {
		actions = append(actions, Action(a.String()))
	}
	return actions
}

// Play plays a legal action.
func (p LeaguePosition) Play(a Action) (Step, error) {
	action, err := league.ParseAction(string(a))
	if err != nil {
		return Step{}, err
	}
	after, err := p.Position.Play(action)
	if err != nil {
		return Step{}, err
	}
	return Step{Action: a, Name: string(a), After: LeaguePosition{after}, Effects: LeagueEffects(after)}, nil
}
