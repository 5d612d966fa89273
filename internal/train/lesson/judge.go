package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// fault is why a legal move is wrong, with Black's answer if one shows that. The zero value is none.
type fault struct {
	text   string
	answer variant.Action
}

// accepts reports whether a step does what a task of one move asks.
func (t *Task) accepts(before variant.Position, step variant.Step) bool {
	switch t.Goal {
	case Check:
		return step.After.InCheck() && punishment(step) == fault{}
	case Escape:
		return true
	case Mate:
		return step.After.Outcome().Reason == rules.Checkmate
	case Defend:
		return punishment(step) == fault{}
	case Cause:
		return causes(step, t.Event)
	case Avoid:
		return !causes(step, t.Event)
	}
	return slices.ContainsFunc(t.Moves, func(text string) bool { return names(before, text, step.Action) })
}

// names reports whether a text from a lesson's file stands for an action.
func names(p variant.Position, text string, action variant.Action) bool {
	parsed, err := p.Parse(text)
	return err == nil && parsed == action
}

// blame says why a step that the task does not accept is wrong. The task's sentence for that very move
// comes first, then what the rules show, and then the task's more general sentences.
func (t *Task) blame(before variant.Position, step variant.Step) fault {
	var general fault
	if variant.Chess(before) != nil {
		general = t.blameByRules(step)
	}
	for text, reason := range t.Reasons {
		if names(before, text, step.Action) {
			return fault{reason, general.answer}
		}
	}
	moved, _ := step.Effects.First(variant.Moved)
	general.text = cmp.Or(general.text, t.Reasons[letterOf(moved.Piece.Kind)], t.Wrong)
	return general
}

func (t *Task) blameByRules(step variant.Step) fault {
	after := variant.Chess(step.After)
	if after.Outcome().Reason == rules.Stalemate {
		return fault{text: "Stalemate! Black has no move but is not in check, so the game is only a draw."}
	}
	if t.Goal == Mate && after.InCheck() {
		return wayOut(after)
	}
	if punished := punishment(step); punished != (fault{}) && t.cares(step, punished) {
		return punished
	}
	taken := step.Taken()
	switch {
	case t.Goal == Mate:
		return fault{text: "That is not check, so it cannot be checkmate. Attack the king."}
	case t.Goal == Check:
		return fault{text: "Nothing attacks the black king yet, so that is not check."}
	case t.Goal == Win && len(taken) > 0:
		return fault{text: fmt.Sprintf("That takes a %s, worth %d. You can win more.", taken[0].Kind, taken[0].Kind.Value())}
	}
	return fault{}
}

// cares reports whether a punishment is to the task's point. One that asks for certain moves would rather
// say so than tell of a pawn that is lost elsewhere.
func (t *Task) cares(step variant.Step, punished fault) bool {
	m := punished.answer.Move()
	takesAPawn := step.After.Board()[m.To].Kind == rules.Pawn
	mates := strings.HasSuffix(variant.Chess(step.After).SAN(m), "#")
	return t.Wrong == "" || mates || !takesAPawn || len(step.Taken()) > 0
}

// wayOut shows how Black answers a check that is no mate: by a capture if it can, and by a block only if it must.
func wayOut(p *rules.Position) fault {
	board := p.Board()
	moves := p.Moves()
	for _, m := range moves {
		if victim := p.Captured(m); victim != rules.NoSquare {
			return fault{fmt.Sprintf("Check, but not mate: the %s takes your %s.", board[m.From].Kind, board[victim].Kind), actionOf(m)}
		}
	}
	for _, m := range moves {
		if board[m.From].Kind == rules.King {
			return fault{fmt.Sprintf("Check, but not mate: the king steps away to %s.", m.To), actionOf(m)}
		}
	}
	m := moves[0]
	return fault{fmt.Sprintf("Check, but not mate: the %s blocks it on %s.", board[m.From].Kind, m.To), actionOf(m)}
}

// punishment returns the mate that a move of chess allows, or the capture by which it loses more than it took.
func punishment(step variant.Step) fault {
	p := variant.Chess(step.After)
	board := p.Board()
	for _, m := range p.Moves() {
		if strings.HasSuffix(p.SAN(m), "#") {
			return fault{fmt.Sprintf("That lets the %s checkmate you on %s.", board[m.From].Kind, m.To), actionOf(m)}
		}
	}
	won, captures := step.Effects.First(variant.Captured)
	m, loss := bestCapture(p, 0, allMaterial)
	if loss <= won.Piece.Kind.Value() {
		return fault{}
	}
	taker := board[m.From].Kind
	lost := board[p.Captured(m)].Kind
	text := fmt.Sprintf("Black's %s takes your %s on %s.", taker, lost, p.Captured(m))
	if captures && m.To == won.At {
		text = fmt.Sprintf("That %s was guarded. The %s takes back, and you have given a %s for it.", won.Piece.Kind, taker, lost)
	}
	return fault{text, actionOf(m)}
}

// allMaterial is more than any side has.
const allMaterial = 100

// bestCapture returns the capture that gains the most once all captures have been played out, and that
// gain. It is exact between least and most, and is least if no capture does better.
func bestCapture(p *rules.Position, least, most int) (best rules.Move, gain int) {
	board := p.Board()
	gain = max(least, 0)
	for _, m := range p.Moves() {
		victim := p.Captured(m)
		if victim == rules.NoSquare || gain >= most {
			continue
		}
		value := board[victim].Kind.Value()
		if value <= gain {
			continue
		}
		after, err := p.Play(m)
		if err != nil || after.Outcome().Reason == rules.Stalemate {
			continue
		}
		_, back := bestCapture(after, value-most, value-gain)
		if value-back > gain {
			best, gain = m, value-back
		}
	}
	return best, gain
}
