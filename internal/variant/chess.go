package variant

import (
	"fmt"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// ChessPosition is a position of standard chess.
type ChessPosition struct{ *rules.Position }

// Chess returns the position if it is one of standard chess, and otherwise nil.
func Chess(p Position) *rules.Position {
	chess, _ := p.(ChessPosition)
	return chess.Position
}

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

// Parse reads SAN or UCI.
func (p ChessPosition) Parse(text string) (Action, error) {
	m, err := p.ParseMove(text)
	if err == nil {
		return Action(m.String()), nil
	}
	queening, queenErr := p.ParseMove(text + "=Q")
	if queenErr != nil {
		return "", err
	}
	queening.Promotion = rules.NoKind // The piece is still to be chosen.
	return Action(queening.String()), nil
}

// Spellings returns the move in UCI and in SAN.
func (p ChessPosition) Spellings(a Action) []string {
	return []string{string(a), p.SAN(a.Move())}
}

func (p ChessPosition) step(m *pgn.Move) Step {
	return Step{
		Action:  Action(m.Move.String()),
		Name:    m.SAN,
		After:   ChessPosition{m.Position},
		Effects: ChessEffects(p.Board(), m.Move),
	}
}

// Recorded returns the step for a move of a PGN game, which may be a null move. It replays the move
// only if the record lacks its name or its position.
func (p ChessPosition) Recorded(m *pgn.Move) (Step, error) {
	if m.SAN != "" && m.Position != nil {
		return p.step(m), nil
	}
	played, err := pgn.NewMove(p.Position, m.Move)
	if err != nil {
		return Step{}, err
	}
	return p.step(&played), nil
}
