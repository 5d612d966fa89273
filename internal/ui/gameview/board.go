package gameview

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Positions turns nodes into states for the board. It keeps what takes a walk through the game to
// find, so that a frame costs the same however long the game is.
type Positions struct {
	layout  memo.Last[*game.Node, draw.Layout]
	outcome memo.Last[*game.Node, rules.Outcome]
	actions memo.Last[*game.Node, []variant.Action]
	tension memo.Last[*game.Node, float64]
}

// State shows a node, with its last move and any mate or stalemate marked, and allows nothing yet.
func (p *Positions) State(node *game.Node, colors *theme.Theme) boardview.State {
	state := boardview.State{Layout: variant.Ended(p.Layout(node), node.After, p.Outcome(node)), Position: node.After}
	if parent := node.Parent(); parent != nil {
		state.Before = parent.After
		state.Step = &node.Step
		state.Marks.Last = lastMove(node)
	}
	state.Marks.Mood = colors.Outer.Fade(.14 * float32(node.After.Turn()))
	if node.After.InCheck() {
		state.Marks.Mood = draw.Hex(0xf0a0a4).Fade(.6)
	}
	return state
}

// Layout is where the pieces are at a node, with the kings still standing.
func (p *Positions) Layout(node *game.Node) draw.Layout { return p.layout.Of(node, LayoutAt) }

// Outcome says whether the rules end the game at a node.
func (p *Positions) Outcome(node *game.Node) rules.Outcome {
	return p.outcome.Of(node, func(node *game.Node) rules.Outcome { return node.After.Outcome() })
}

// Actions returns all that can be done at a node.
func (p *Positions) Actions(node *game.Node) []variant.Action {
	return p.actions.Of(node, func(node *game.Node) []variant.Action { return node.After.Actions() })
}

// Music says how the game stands at a node.
func (p *Positions) Music(node *game.Node) cue.Music {
	return cue.Music{Check: node.After.InCheck(), Tension: p.tension.Of(node, tension)}
}

// LayoutAt is Layout, worked out afresh.
func LayoutAt(node *game.Node) draw.Layout {
	layout := variant.Layout(node.After)
	for _, move := range node.Line() {
		for _, victim := range move.Taken() {
			layout.Taken[victim.Color][victim.Kind]++
		}
	}
	return layout
}

// Steps returns the steps that lead to a node, the game's first one first.
func Steps(node *game.Node) []variant.Step {
	steps := make([]variant.Step, 0, node.Ply())
	for _, move := range node.Line() {
		steps = append(steps, move.Step)
	}
	return steps
}

// lastMove is the latest action of a turn that moved a piece.
func lastMove(node *game.Node) rules.Move {
	m := node.Action.Move()
	if m.From == m.To && !node.Parent().OpensTurn() {
		return lastMove(node.Parent())
	}
	return m
}

// tension grows with the captures on offer, and with those of the last few moves.
func tension(node *game.Node) float64 {
	const recentMoves = 6
	score := 0.0
	board := node.After.Board()
	for _, action := range node.After.Actions() {
		if m := action.Move(); m.From != m.To && board[m.To].Kind != rules.NoKind {
			score += .06 + .02*float64(board[m.To].Kind.Value())
		}
	}
	for move := node; move.Parent() != nil && move.Ply() > node.Ply()-recentMoves; move = move.Parent() {
		if len(move.Taken()) > 0 || move.After.InCheck() {
			score += .13
		}
	}
	return min(score, 1)
}
