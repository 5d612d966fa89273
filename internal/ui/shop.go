package ui

import (
	"fmt"
	"slices"
	"strconv"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var wares = [...]rules.Kind{rules.Pawn, rules.Knight, rules.Bishop, rules.Rook}

func (a *arena) shopping() bool { return a.acting() && a.shop == a.position() }

// purchases returns where the side to act could place a bought piece.
func purchases(p *league.Position, kind rules.Kind) (squares draw.Squares) {
	for _, action := range p.Actions() {
		if action.Kind == league.Purchase && action.Piece == kind {
			squares.Add(action.To)
		}
	}
	return squares
}

func (a *arena) toggleShop() {
	if !a.on() {
		return
	}
	if a.shopping() {
		a.shop = nil
		return
	}
	if why := a.whyClosed(); why != "" {
		a.reply(why)
		a.sound(cue.Refused)
		return
	}
	a.withdraw(a.notices.reply)
	p := a.position()
	a.shop, a.hand.selected = p, rules.NoSquare
	a.buying = wares[slices.IndexFunc(wares[:], func(kind rules.Kind) bool { return purchases(p, kind) != 0 })]
	a.announce(a.question().text)
}

// whyClosed is empty if something can be bought now.
func (a *arena) whyClosed() string {
	p := a.position()
	switch state := p.State(); {
	case !a.acting() || a.table.Phase() != play.Player || state.Phase != league.MainPhase:
		return "A purchase takes the place of your move, so it has to wait for the start of your turn"
	case state.Sides[p.Actor()].Gold < league.Price(rules.Pawn):
		return "The cheapest piece is a pawn, for 2 gold. Each capture pays 1"
	case !state.ShopOpen(p.Actor()):
		return "The shop is open only while your king is on its starting square"
	case !slices.ContainsFunc(p.Actions(), func(action league.Action) bool { return action.Kind == league.Purchase }):
		return "There is no square on which a piece could be placed now"
	}
	return ""
}

func (a *arena) askToBuy(p *league.Position, buying rules.Kind) question {
	gold := p.State().Sides[p.Actor()].Gold
	q := question{answers: map[rules.Square]league.Action{}, revocable: true}
	q.text = fmt.Sprintf("You have %d gold. Place a %s on a marked square for %d, or choose another piece.", gold, buying, league.Price(buying))
	for _, action := range p.Actions() {
		if action.Kind == league.Purchase && action.Piece == buying {
			q.answers[action.To] = action
		}
	}
	for _, kind := range wares {
		price := strconv.Itoa(league.Price(kind))
		b := widget.Button{ID: "buy-" + kind.String(), Label: kind.String() + ", " + price + " gold", Caption: price, Disabled: purchases(p, kind) == 0}
		q.options = append(q.options, option{b, rules.Piece{Color: p.Actor(), Kind: kind}, kind == buying, func() { a.buying = kind }})
	}
	q.options = append(q.options, a.cancelOption("Leave the shop"))
	return q
}
