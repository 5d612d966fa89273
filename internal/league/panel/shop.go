package panel

import (
	"fmt"
	"strconv"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var wares = [...]rules.Kind{rules.Pawn, rules.Knight, rules.Bishop, rules.Rook}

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
	for _, kind := range wares {
		if purchases(position, kind) != 0 {
			return kind
		}
	}
	return rules.NoKind
}

func (p *panel) toggleShop() {
	if p.shopping() {
		p.shopAt = nil
		return
	}
	if why := p.whyClosed(); why != "" {
		p.env.Notices.Reply(why)
		p.env.Sound(cue.Refused)
		return
	}
	p.env.Notices.WithdrawReply()
	p.shopAt = p.position
	p.buying = cheapest(p.position)
	p.board.Deselect()
	p.env.Notices.Announce(p.question().Text)
}

// whyClosed is empty if something can be bought now.
func (p *panel) whyClosed() string {
	state := p.position.State()
	side := p.position.Actor()
	switch {
	case !p.turn.Acting || p.board.Pending() != (rules.Move{}) || state.Phase != league.MainPhase:
		return "A purchase takes the place of your move, so it has to wait for the start of your turn"
	case state.Sides[side].Gold < league.Price(rules.Pawn):
		return "The cheapest piece is a pawn, for 2 gold. Each capture pays 1"
	case !state.ShopOpen(side):
		return "The shop is open only while your king is on its starting square"
	case cheapest(p.position) == rules.NoKind:
		return "There is no square on which a piece could be placed now"
	}
	return ""
}

// refusePurchase says, in the rules' own words, why the piece cannot be placed on a square.
func (p *panel) refusePurchase(sq rules.Square) {
	purchase := league.Action{Kind: league.Purchase, From: rules.NoSquare, To: sq, Victim: rules.NoSquare, Piece: p.buying}
	if _, err := p.position.Play(purchase); err != nil {
		p.env.Notices.Reply(err.Error())
		p.env.Sound(cue.Refused)
	}
}

func (p *panel) askToBuy(position *league.Position, buying rules.Kind) question {
	side := position.Actor()
	q := question{answers: map[rules.Square]variant.Action{}, revocable: true}
	q.Text = fmt.Sprintf("You have %d gold. Place a %s on a marked square for %d, or choose another piece.",
		position.State().Sides[side].Gold, buying, league.Price(buying))
	for _, action := range position.Actions() {
		if action.Kind == league.Purchase && action.Piece == buying {
			q.answers[action.To] = variant.Action(action.String())
		}
	}
	for _, kind := range wares {
		price := strconv.Itoa(league.Price(kind))
		q.Options = append(q.Options, ui.Option{
			Button: widget.Button{ID: "buy-" + kind.String(), Label: kind.String() + ", " + price + " gold", Caption: price, Disabled: purchases(position, kind) == 0},
			Piece:  rules.Piece{Color: side, Kind: kind},
			Chosen: kind == buying,
			Press:  func() { p.buying = kind },
		})
	}
	q.Options = append(q.Options, p.cancelOption("Leave the shop"))
	return q
}
