package review

import (
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// text is what the coach says about the board.
func (s *Screen) text() string {
	verdict := s.Verdict()
	switch {
	case s.trial.Begun():
		return s.trialText()
	case verdict != nil:
		return verdict.Sentence
	case s.view.Game.Shown().Ply() == 0:
		return "Step through the game, or move a piece to try an idea of your own."
	}
	return "The coach has not reached this move yet."
}

// trialText gives the moves tried, the coach's word on the last, and the best play after it.
func (s *Screen) trialText() string {
	text := "Trying " + gameview.Numbered(s.trial.First()) + ". "
	verdict := s.trial.Verdict
	if verdict == nil {
		return text + "Thinking…"
	}
	text += verdict.Sentence
	if reply := lineFrom(s.trial.End().After, verdict.Played.Moves[1:]); reply != nil {
		text += " Best play then: " + gameview.Numbered(reply) + " (" + verdict.Played.Score.String() + ")."
	}
	return text
}

// lineFrom plays moves from a position, and returns the first of them, or nil.
func lineFrom(position variant.Position, moves []rules.Move) *game.Node {
	tree := game.New(position)
	for _, m := range moves {
		if _, err := tree.Add(tree.End().Path(), variant.Action(m.String())); err != nil {
			break
		}
	}
	return tree.Root().Next()
}

// Tried returns the moves that are being tried beside the game.
func (s *Screen) Tried() (actions []variant.Action) {
	for node := s.trial.First(); node != nil; node = node.Next() {
		actions = append(actions, node.Action)
	}
	return actions
}
