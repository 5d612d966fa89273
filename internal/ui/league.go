package ui

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// arena is all that League adds to the interface. In standard chess its methods do nothing.
type arena struct {
	*UI
	shop    *league.Position // the position in which the shop was opened
	buying  rules.Kind
	tip     string // explains what is pointed at or focused
	pointed string // the same for the panel, found while it is laid out
	latest  bulletin
	rested  rules.Move // the selection and the square looked at when that came

	gauges   memo[*league.Position, *dashboard]
	asked    memo[situation, question]
	previews memo[aim, preview]
}

// bulletin is what the note has to tell: a turn, or a hint.
type bulletin struct {
	position *league.Position
	hint     variant.Action
}

func (a *arena) position() *league.Position { return variant.LeagueOf(a.table.Shown()) }

func (a *arena) on() bool { return a.position() != nil }

// acting reports whether a person is to act in the position shown, with nothing in the way.
func (a *arena) acting() bool {
	t := a.table
	return a.on() && a.top() == nil && t.Live() && (t.Phase() == play.Player || t.Phase() == play.Promotion)
}

// touch reports whether a tap on a square answered the question being asked, or called it off.
func (a *arena) touch(sq rules.Square) bool {
	q := a.question()
	if action, ok := q.answers[sq]; ok {
		a.act(variant.Action(action.String()))
		return true
	}
	if q.final() {
		return false
	}
	if a.shopping() && sq != rules.NoSquare && a.shown().Board()[sq].Kind == rules.NoKind {
		_, err := a.position().Play(league.Action{Kind: league.Purchase, From: rules.NoSquare, To: sq, Victim: rules.NoSquare, Piece: a.buying})
		a.reply(err.Error())
		a.sound(cue.Refused)
		return true
	}
	return a.cancel()
}

// cancel leaves the shop, or takes back a move whose victim has not been named.
func (a *arena) cancel() bool {
	if a.question().final() {
		return false
	}
	a.shop, a.hand.selected = nil, rules.NoSquare
	a.table.CancelPromotion()
	return true
}

// refuses says why a move that looks like chess is not allowed, and reports whether it did. For a
// tap on the player's own piece, it says why that cannot be picked up.
func (a *arena) refuses(from, to rules.Square) bool {
	if !a.acting() || from == to || to == rules.NoSquare {
		return false
	}
	p, why := a.position(), ""
	state := p.State()
	switch piece := state.Board[to]; {
	case piece.Kind == rules.NoKind || piece.Color != p.Actor():
		if from != rules.NoSquare {
			why = p.Refusal(from, to)
		}
	case to == a.hand.pressed || to == a.hand.cursor:
		why = p.Stuck(to)
	}
	if why != "" {
		a.reply(why)
	}
	return why != ""
}

// attended is looking, except that a new turn or hint has the note until the player looks elsewhere.
func (a *arena) attended() rules.Square {
	now := rules.Move{From: a.hand.selected, To: a.looking()}
	if latest := (bulletin{a.position(), a.table.Hint().Action}); latest != a.latest && a.hand.selected == rules.NoSquare {
		a.latest, a.rested = latest, now
	}
	if now == a.rested {
		return rules.NoSquare
	}
	a.rested.To = rules.NoSquare
	return now.To
}
