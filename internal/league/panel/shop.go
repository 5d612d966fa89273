package panel

import (
	"cmp"
	"fmt"
	"strconv"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var kindsSold = [...]rules.Kind{rules.Pawn, rules.Knight, rules.Bishop, rules.Rook}

// ware is a piece as the shop offers it.
type ware struct {
	piece           rules.Piece
	id, says, price string
	standing        string // its name, or the gold that is lacking
	forSale         bool
}

func (p *panel) shopping() bool { return p.turn.Acting && p.shopAt == p.position }

// purchases returns where the side to act could place a bought piece.
func purchases(position *league.Position, kind rules.Kind) (squares draw.Squares) {
	for _, action := range position.Actions() {
		if action.Kind == league.Purchase && action.Piece == kind {
			squares.Add(action.To)
		}
	}
	return squares
}

// cheapest returns the cheapest piece that can be bought now, or NoKind.
func cheapest(position *league.Position) rules.Kind {
	for _, kind := range kindsSold {
		if purchases(position, kind) != 0 {
			return kind
		}
	}
	return rules.NoKind
}

// toggleShop opens the shop even to a player who cannot buy, who then sees what it sells and what is lacking.
func (p *panel) toggleShop() {
	switch {
	case p.shopping():
		p.shopAt = nil
	case !p.turn.Acting || p.board.Pending() != (rules.Move{}) || p.position.State().Phase != league.MainPhase:
		p.env.Notices.Reply("A purchase takes the place of a move, so the shop opens only when you are to move")
		p.env.Sound(cue.Refused)
	default:
		p.shopAt = p.position
		p.board.Deselect()
		p.chooseWare(cmp.Or(cheapest(p.position), rules.Pawn))
	}
}

func (p *panel) chooseWare(kind rules.Kind) {
	p.buying = kind
	p.env.Notices.WithdrawReply()
	p.env.Notices.Announce(p.question().Text)
}

// refusePurchase says, in the rules' own words, why the piece cannot be placed on a square.
func (p *panel) refusePurchase(sq rules.Square) {
	purchase := league.Action{Kind: league.Purchase, From: rules.NoSquare, To: sq, Victim: rules.NoSquare, Piece: p.buying}
	if _, err := p.position.Play(purchase); err != nil {
		p.env.Notices.Reply(err.Error())
		p.env.Sound(cue.Refused)
	}
}

func askToBuy(position *league.Position, buying rules.Kind) question {
	q := question{answers: map[rules.Square]variant.Action{}, revocable: true}
	for _, action := range position.Actions() {
		if action.Kind == league.Purchase && action.Piece == buying {
			q.answers[action.To] = variant.Action(action.String())
		}
	}
	q.Refusal = len(q.answers) == 0
	q.Text = sentences.Offer(position, buying, !q.Refusal)
	for _, kind := range kindsSold {
		q.wares = append(q.wares, newWare(position, kind, kind == buying))
	}
	return q
}

func newWare(position *league.Position, kind rules.Kind, chosen bool) ware {
	side := position.Actor()
	w := ware{
		piece: rules.Piece{Color: side, Kind: kind}, id: "buy-" + kind.String(), price: strconv.Itoa(league.Price(kind)),
		standing: kind.String(), forSale: purchases(position, kind) != 0,
	}
	w.says = fmt.Sprintf("%s, %s gold", kind, w.price)
	if lacking := league.Price(kind) - position.State().Sides[side].Gold; lacking > 0 {
		w.standing = fmt.Sprint(lacking, " short")
		w.says += ", " + w.standing
	}
	if chosen {
		w.says += ", chosen"
	}
	return w
}
