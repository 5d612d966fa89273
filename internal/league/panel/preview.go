package panel

import (
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// aim is what the player is about to do on the board.
type aim struct {
	situation
	selected, at rules.Square
}

// preview is what would come of it.
type preview struct {
	text   string
	danger draw.Squares // the targets where a monster would destroy the piece
	doomed draw.Squares // the pieces that would be captured
}

func (p *panel) preview(at rules.Square) preview {
	if p.covered || p.board.Promoting() {
		return preview{}
	}
	now := aim{situation: p.situation(), selected: p.board.Selected(), at: at}
	return p.previews.Of(now, func(a aim) preview { return a.preview(p.question()) })
}

// squareTip says what would happen on a square, or else what is there.
func (p *panel) squareTip(sq rules.Square) string { return p.preview(sq).text }

func (a aim) preview(q question) (v preview) {
	var ways []league.Action // those that a tap on the square could lead to
	for _, action := range a.position.Actions() {
		moves := action.Kind == league.Move && action.From == a.selected && !q.revocable
		buys := action.Kind == league.Purchase && action.Piece == a.buying
		if (moves || buys) && a.endangers(action) {
			v.danger.Add(action.To)
		}
		if moves && action.To == a.at && (action.Piece == rules.NoKind || action.Piece == rules.Queen) {
			ways = append(ways, action)
		}
	}
	if answer, err := league.ParseAction(string(q.answers[a.at])); err == nil {
		ways = []league.Action{answer}
	}
	for _, way := range ways {
		v.doomed |= a.victims(way)
	}
	v.text = a.describe(ways, q)
	return v
}

// endangers reports whether the piece that an action places would be lost where it lands.
func (a aim) endangers(action league.Action) bool {
	return slices.ContainsFunc(sentences.Losses(a.position, action), func(e league.Event) bool { return e.At == action.To })
}

func (a aim) victims(action league.Action) (squares draw.Squares) {
	after, err := a.position.Play(action)
	if err != nil {
		return 0
	}
	for _, e := range after.Events() {
		if e.Kind == league.Captured {
			squares.Add(e.At)
		}
	}
	return squares
}

func (a aim) describe(ways []league.Action, q question) string {
	state := a.position.State()
	switch {
	case len(ways) > 1:
		return "Lands beside several pieces that it can take, and you choose one. " + sentences.Warning(a.position, ways[0])
	case len(ways) == 1:
		return sentences.Preview(a.position, ways[0])
	case a.at == rules.NoSquare || q.Text != "":
		return "" // an open question stays in view
	case a.selected != rules.NoSquare && state.Board[a.at].Kind == rules.NoKind:
		if refusal := a.position.Refusal(a.selected, a.at); refusal != "" {
			return refusal
		}
	}
	return sentences.SquareTip(&state, a.at)
}
