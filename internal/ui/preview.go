package ui

import (
	"cmp"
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
	text           string
	danger, doomed draw.Squares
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
		if slices.ContainsFunc(sentences.Losses(p, action), func(e league.Event) bool { return e.At == action.To }) {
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
		v.text = "Lands beside several pieces that it can take, and you choose one. " + sentences.Warning(p, ways[0])
	case len(ways) == 1:
		v.text = sentences.Preview(p, ways[0])
	case aim.at == rules.NoSquare || q.text != "": // an open question stays in view
	case aim.selected != rules.NoSquare && state.Board[aim.at].Kind == rules.NoKind && p.Refusal(aim.selected, aim.at) != "":
		v.text = p.Refusal(aim.selected, aim.at)
	default:
		v.text = sentences.SquareTip(&state, aim.at)
	}
	return v
}

// explain makes text the tip while the pointer or the focus is on a part of the panel.
func (a *arena) explain(r draw.Rect, id, text string) {
	if focused, ok := a.c.Focused(); a.c.Hovering(r) || ok && focused.ID == id && a.pointed == "" {
		a.pointed = text
	}
}

// findTip follows a layout. The note shows the tip, so a new one calls for another layout.
func (a *arena) findTip() {
	tip := ""
	if at := a.attended(); a.top() == nil {
		tip = cmp.Or(a.pointed, a.squareTip(at))
	}
	a.c.Stale = a.c.Stale || tip != a.tip
	a.tip, a.pointed = tip, ""
}
