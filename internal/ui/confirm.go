package ui

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

// ConfirmName is the name of every question's dialog.
const ConfirmName = "confirm"

// Confirm asks before something that cannot be taken back lightly. Cancel has the focus.
func (e *Env) Confirm(title, question string, yes widget.Button, action func()) {
	yes.ID = "confirm"
	e.Ask(title, question, Option{Button: yes, Press: action})
}

// Ask is Confirm with several answers. The first stands beside Cancel, and the others above.
func (e *Env) Ask(title, question string, answers ...Option) {
	d := NewDialog(e, Dialog{Name: ConfirmName, Title: title, Says: question, Width: 400, Focus: "cancel", Passing: true})
	answer := func(r draw.Rect, o Option) {
		if e.Widgets.Button(r, o.Button) {
			d.Leave()
			o.Press()
		}
	}
	d.Body = func(r *draw.Rect) {
		e.Widgets.Paragraph(r, question, widget.Body)
		for _, other := range answers[1:] {
			answer(Row(r), other)
		}
	}
	d.Buttons = func(r draw.Rect) {
		e.Button(r.Column(0, 2, Gap), widget.Button{ID: "cancel", Label: "Cancel"}, d.Leave)
		answer(r.Column(1, 2, Gap), answers[0])
	}
	e.Stack.Open(d)
}
