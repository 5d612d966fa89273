package ui

import (
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

func (u *UI) highlights() draw.Highlights {
	h, t, marks := &u.hand, u.table, draw.NoHighlights()
	if h.selectable, h.targets = u.options(h.selected); !h.selectable.Has(h.selected) {
		if h.selected = rules.NoSquare; h.gesture == carrying {
			h.gesture = idle
		}
	}
	marks.Selected, marks.Selectable, marks.Targets = h.selected, h.selectable, h.targets
	marks.Dragging, marks.Pointer = h.gesture == carrying, h.pointer
	if d := u.top(); !u.scene.Busy() && (u.atBoard() || d.editor != nil) {
		marks.Hover = h.hover
	}
	if u.c.Focus() == boardStop {
		marks.Cursor = u.cursor()
	}
	if d := u.top(); d != nil && d.board != nil {
		return marks
	}

	marks.Premove, marks.Hint, marks.Sketches = t.Premove(), t.Hint().Action.Move(), h.sketches
	marks.Mood, marks.Lamp = u.mood(), u.lamp()
	if h.gesture == sketching && h.pressed != rules.NoSquare && h.hover != rules.NoSquare {
		marks.Sketches = append(slices.Clip(h.sketches), rules.Move{From: h.pressed, To: h.hover})
	}
	if t.Phase() == play.Promotion {
		marks.Hover = t.Promoting().To
	}
	if t.View() > 0 {
		marks.Last = lastMove(t.Game(), t.View())
	}
	if p := u.shown(); p.InCheck() {
		marks.Check = p.Board().King(p.Turn())
	}
	u.arena.decorate(&marks)
	if d := u.top(); d != nil && d.study != nil {
		d.study.decorate(&marks)
	} else if d != nil && d.arrows != nil {
		marks.Sketches, marks.Hint = d.arrows, rules.Move{}
	}
	return marks
}

// lastMove is the latest action of a turn that moved a piece.
func lastMove(g *play.Game, plies int) rules.Move {
	m := g.Moves()[plies-1].Action.Move()
	if m.From == m.To && !g.OpensTurn(plies-1) {
		return lastMove(g, plies-1)
	}
	return m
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

// decorate adds the coach's marks to the board's.
func (s *study) decorate(marks *draw.Highlights) {
	if marks.Hint = s.arrow(); len(s.trial) > 0 {
		marks.Last = s.trial[len(s.trial)-1].Action.Move()
	} else if s.drill.on() {
		marks.Sketches = []rules.Move{s.verdicts[s.drill.ply()].Played.Move()}
	}
}
