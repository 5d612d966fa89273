package panel

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

const (
	touch = ui.Touch
	gap   = ui.Gap
)

// panel is League's part of the interface during one game.
type panel struct {
	env   *ui.Env
	board *boardview.View

	position *league.Position // the one shown
	turn     ruleset.Turn
	covered  bool

	shopAt *league.Position // the position in which the shop was opened
	buying rules.Kind

	tips      tips
	emblems   emblems
	dashboard memo.Last[*league.Position, *dashboard]
	questions memo.Last[situation, question]
	previews  memo.Last[aim, preview]
	explain   func(rules.Square) string // squareTip, bound once so that a frame allocates nothing
}

func newPanel(env *ui.Env, board *boardview.View) ruleset.Panel {
	p := &panel{env: env, board: board}
	p.explain = p.squareTip
	return p
}

// Decorate marks the question's answers, and what the move in hand would cost either side.
func (p *panel) Decorate(state *boardview.State, turn ruleset.Turn) {
	p.position = variant.LeagueOf(state.Position)
	p.turn = turn
	p.covered = state.Covered

	q := p.question()
	state.Answers = q.answers
	state.Asking = q.revocable
	state.Explain = p.explain

	marks := &state.Marks
	preview := p.preview(p.board.Looking())
	marks.Danger = preview.danger
	marks.Doomed = preview.doomed
	for sq := range q.answers {
		marks.Choices.Add(sq)
	}
	switch {
	case p.shopping():
		marks.Targets = marks.Choices
		marks.Choices = 0
		marks.Ghost = rules.Piece{Color: p.position.Actor(), Kind: p.buying}
	case q.revocable:
		marks.Sketches = append(marks.Sketches, p.board.Pending())
	case turn.Acting && p.position.State().Phase == league.ExtraPhase && p.board.Selected() == rules.NoSquare:
		for _, action := range state.Actions {
			if m := action.Move(); m.From != m.To {
				marks.Choices.Add(m.From)
			}
		}
	}
	if sq := hintSquare(turn.Hint); sq != rules.NoSquare {
		marks.Sketches = append(marks.Sketches, rules.Move{From: sq, To: sq})
	}
}

// hintSquare returns the square to circle for a hint that has no arrow, or NoSquare.
func hintSquare(hint variant.Action) rules.Square {
	if hint == "" {
		return rules.NoSquare
	}
	action, err := league.ParseAction(string(hint))
	if err != nil || action.Kind == league.Move {
		return rules.NoSquare
	}
	return max(action.Victim, action.To)
}

func (p *panel) Question() ruleset.Question { return p.question().Question }

func (p *panel) Heard(choice boardview.Choice) {
	switch {
	case choice.Kind == boardview.Pending && !p.board.Promoting():
		p.env.Notices.Announce(p.question().Text)
	case choice.Kind != boardview.Missed:
	case p.shopping() && choice.Move.To != rules.NoSquare && p.position.Board()[choice.Move.To].Kind == rules.NoKind:
		p.refusePurchase(choice.Move.To)
	case p.Cancel():
	default:
		p.explainMiss(choice)
	}
}

// explainMiss says why a move that looks like chess is not allowed. For a tap on the player's own
// piece, it says why that cannot be picked up.
func (p *panel) explainMiss(miss boardview.Choice) {
	from, to := miss.Move.From, miss.Move.To
	if !p.turn.Acting || from == to || to == rules.NoSquare {
		return
	}
	piece := p.position.Board()[to]
	own := piece.Kind != rules.NoKind && piece.Color == p.position.Actor()
	why := ""
	switch {
	case own && !miss.Dropped:
		why = p.position.Stuck(to)
	case !own && from != rules.NoSquare:
		why = p.position.Refusal(from, to)
	}
	if why == "" {
		return
	}
	p.env.Notices.Reply(why)
	if !miss.Refused {
		p.env.Sound(cue.Refused)
	}
}

// Cancel leaves the shop, or takes back a move whose victim has not been named.
func (p *panel) Cancel() bool {
	if !p.question().revocable {
		return false
	}
	p.shopAt = nil
	p.board.Deselect()
	return true
}

func (p *panel) Shortcut(letter rune) func() {
	if letter == 's' {
		return p.toggleShop
	}
	return nil
}
