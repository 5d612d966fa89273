package boardview

import (
	"strings"
	"unicode"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// PromotionName is the name of the dialog that asks what a pawn becomes.
const PromotionName = "promotion"

const (
	promotionLetters = "qrbn"
	promotionButton  = 72
)

var promotions = [...]rules.Kind{rules.Queen, rules.Rook, rules.Bishop, rules.Knight}

// promotion asks what a pawn becomes. Its dialog is the board's own and is not on the stack, so the
// game goes on and the screen beneath stays in view.
type promotion struct {
	env       *ui.Env
	selection *selection

	dialog      *ui.Dialog // nil while no pawn waits
	focusBefore string
}

// follow opens or closes the dialog, as the pending move calls for.
func (p *promotion) follow() {
	c := p.env.Widgets
	wanted := p.selection.promoting()
	switch {
	case wanted && p.dialog == nil:
		p.dialog = ui.NewDialog(p.env, ui.Dialog{
			Name: PromotionName, Title: "Promote to", Place: ui.AtAnchor,
			Width: 4*promotionButton + 3*ui.Gap + 2*ui.DialogPadding,
			Body:  p.buttons, Dismiss: p.selection.cancelPending,
		})
		p.focusBefore = c.Focus()
		c.SetFocus("promote-q")
		p.env.Notices.Announce(p.dialog.Greeting())
	case !wanted && p.dialog != nil:
		p.dialog = nil
		if strings.HasPrefix(c.Focus(), "promote-") || !p.selection.state.Covered {
			c.SetFocus(p.focusBefore)
		}
	}
}

func (p *promotion) choose(kind rules.Kind) {
	m := p.selection.pending
	m.Promotion = kind
	p.selection.move(m)
}

func (p *promotion) buttons(r *draw.Rect) {
	row := r.CutTop(promotionButton, ui.Gap)
	side := p.selection.state.Position.Turn()
	for i, kind := range promotions {
		figure := p.env.Figure(rules.Piece{Color: side, Kind: kind})
		b := widget.Button{ID: "promote-" + promotionLetters[i:i+1], Label: kind.String(), Figure: figure}
		if p.env.Widgets.Button(row.Column(i, len(promotions), ui.Gap), b) {
			p.choose(kind)
		}
	}
}

// handle takes a piece's letter, and leaves the rest to the dialog.
func (p *promotion) handle(e event.Event) bool {
	if e.Kind != event.Text {
		return p.dialog.Handle(e)
	}
	if i := strings.IndexRune(promotionLetters, unicode.ToLower(e.Rune)); i >= 0 {
		p.choose(promotions[i])
	}
	return true
}
