package ui

import (
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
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

// aim is what the player is about to do on the board.
type aim struct {
	situation
	selected, at rules.Square
}

// preview is what would come of it.
type preview struct {
	text           string
	danger, doomed draw.Squares
}

func (a *arena) position() *league.Position { return variant.Arena(a.table.Shown()) }

func (a *arena) on() bool { return a.position() != nil }

// acting reports whether a person is to act in the position shown, with nothing in the way.
func (a *arena) acting() bool {
	t := a.table
	return a.on() && a.top() == nil && t.Live() && (t.Phase() == play.Player || t.Phase() == play.Promotion)
}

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

var wares = [...]rules.Kind{rules.Pawn, rules.Knight, rules.Bishop, rules.Rook}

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
		why = words.Stuck(p, to)
	}
	if why != "" {
		a.reply(why)
	}
	return why != ""
}

// looking returns the square that the pointer or the keyboard is on.
func (a *arena) looking() rules.Square {
	switch {
	case a.hand.hover != rules.NoSquare && !a.scene.Busy():
		return a.hand.hover
	case a.c.Focus() == boardStop:
		return a.cursor()
	}
	return rules.NoSquare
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

func (a *arena) preview(at rules.Square) preview {
	if !a.on() || a.top() != nil {
		return preview{}
	}
	return a.previews.of(aim{a.situation(), a.hand.selected, at}, func(aim aim) preview { return aim.preview(a.question()) })
}

// squareTip says what would happen on a square, or else what is there.
func (a *arena) squareTip(sq rules.Square) string { return a.preview(sq).text }

func (aim aim) preview(q question) (v preview) {
	p := aim.position
	var ways []league.Action
	for _, action := range p.Actions() {
		moves := action.Kind == league.Move && action.From == aim.selected && q.final()
		if !moves && (action.Kind != league.Purchase || action.Piece != aim.buying) {
			continue
		}
		if slices.ContainsFunc(words.Losses(p, action), func(e league.Event) bool { return e.At == action.To }) {
			v.danger.Add(action.To)
		}
		if moves && action.To == aim.at && (action.Piece == rules.NoKind || action.Piece == rules.Queen) {
			ways = append(ways, action)
		}
	}
	if action, ok := q.answers[aim.at]; ok {
		ways = []league.Action{action}
	}
	for _, way := range ways {
		after, _ := p.Play(way)
		for _, e := range after.Events() {
			if e.Kind == league.Captured {
				v.doomed.Add(e.At)
			}
		}
	}
	switch state := p.State(); {
	case len(ways) > 1:
		v.text = "Lands beside several pieces that it can take, and you choose one. " + words.Warning(p, ways[0])
	case len(ways) == 1:
		v.text = words.Preview(p, ways[0])
	case aim.at == rules.NoSquare || q.text != "": // an open question stays in view
	case aim.selected != rules.NoSquare && state.Board[aim.at].Kind == rules.NoKind && p.Refusal(aim.selected, aim.at) != "":
		v.text = p.Refusal(aim.selected, aim.at)
	default:
		v.text = words.SquareTip(&state, aim.at)
	}
	return v
}

// decorate marks the question's answers, and what the move in hand would cost either side.
func (a *arena) decorate(marks *draw.Highlights) {
	if a.hand.choices = 0; !a.on() {
		return
	}
	q, v := a.question(), a.preview(a.looking())
	for sq := range q.answers {
		a.hand.choices.Add(sq)
	}
	marks.Danger, marks.Doomed, marks.Choices = v.danger, v.doomed, a.hand.choices
	switch state := a.position().State(); {
	case a.shopping():
		marks.Targets, marks.Choices = a.hand.choices, 0
		marks.Ghost = rules.Piece{Color: a.shop.Actor(), Kind: a.buying}
	case !q.final():
		marks.Sketches = append(slices.Clip(marks.Sketches), a.table.Promoting())
	case state.Phase == league.ExtraPhase && a.acting() && marks.Selected == rules.NoSquare:
		marks.Choices = marks.Selectable
	}
	// A hint with no arrow circles its square.
	if hint, err := league.ParseAction(string(a.table.Hint().Action)); err == nil && max(hint.Victim, hint.To) != rules.NoSquare && hint.Kind != league.Move {
		sq := max(hint.Victim, hint.To)
		marks.Sketches = append(slices.Clip(marks.Sketches), rules.Move{From: sq, To: sq})
	}
}
