package play

import (
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/rules"
)

// LastTurnOf returns the first action of a side's latest turn, which is where its takeback would
// begin. It is nil if that side has not acted.
func (g *Game) LastTurnOf(side rules.Color) *game.Node {
	for node := g.latest; node.Parent() != nil; node = node.Parent() {
		before := node.Parent()
		if before.OpensTurn() && before.After.Turn() == side {
			return node
		}
	}
	return nil
}

// CanAskTakeback reports whether the person has a turn to take back, and no request stands.
func (l *Link) CanAskTakeback() bool {
	g := l.game
	if !g.Remote() || !l.Allows(online.Takebacks) || l.State.Outcome().Over() {
		return false
	}
	asked := l.State.TakebackOffer != "" || l.Unanswered(online.OfferTakeback)
	return !asked && g.LastTurnOf(g.Side) != nil
}

// AskTakeback asks the friend to let the person's latest turn be played again. It calls off any
// premove, which would otherwise end the request as soon as the friend moved.
func (t *Table) AskTakeback() {
	l := t.link
	switch {
	case l == nil || !l.CanAskTakeback():
	case l.ply() < l.nextTakeback:
		t.notify("You have asked already. You can again after the next move.")
	default:
		t.dropIntentions()
		l.nextTakeback = l.ply() + 1
		l.sendSurely(online.OfferTakeback)
	}
}

// AcceptTakeback agrees to the friend's request.
func (l *Link) AcceptTakeback() { l.sendSurely(online.AcceptTakeback) }

// DeclineTakeback turns down the friend's request, or withdraws one's own.
func (l *Link) DeclineTakeback() { l.sendSurely(online.DeclineTakeback) }

// followTakebacks goes back with the server, and reports whether the board has changed. What was
// agreed away is not kept, and neither is an action that was still on its way.
func (t *Table) followTakebacks(state *online.State, now time.Time) bool {
	g := t.game
	agreed := state.Takebacks > g.takebacks
	g.takebacks = state.Takebacks
	if !agreed {
		return false
	}
	t.link.nextOffer = 0
	t.link.nextTakeback = 0
	shared := g.sharedWith(state.Actions)
	t.replaceAfter(shared, state.Actions[shared.Ply():], now)
	return true
}
