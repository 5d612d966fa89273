package ui

import (
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const promotionLetters = "qrbn"

var promotions = [...]rules.Kind{rules.Queen, rules.Rook, rules.Bishop, rules.Knight}

// askHow follows a move that can be made in several ways. The piece to promote to is asked for in a
// dialog, and anything else on the panel.
func (u *UI) askHow() {
	if m := u.table.Promoting(); m.Promotion == rules.NoKind && play.Promotes(u.shown(), m) {
		u.openPromotion()
	} else {
		u.announce(u.arena.question().text)
	}
}

func (u *UI) openPromotion() {
	m, side := u.table.Promoting(), u.table.Shown().Turn()
	promote := func(m rules.Move) {
		u.closeNamed(promotionDialog)
		u.hand.selected = m.From
		u.move(m)
	}
	u.open(&dialog{
		name: promotionDialog, title: "Promote to", place: atSquare, width: 4*72 + 3*gap + 2*dialogPadding, focus: "promote-q",
		closed: func() {
			u.table.CancelPromotion()
			u.hand.selected = rules.NoSquare
		},
		letter: func(letter rune) bool {
			if i := strings.IndexRune(promotionLetters, letter); i >= 0 {
				promote(rules.Move{From: m.From, To: m.To, Promotion: promotions[i]})
			}
			return true
		},
		body: func(r *draw.Rect) { u.promotionButtons(r.CutTop(72, gap), m, side, promote) },
	})
}

func (u *UI) promotionButtons(r draw.Rect, m rules.Move, side rules.Color, promote func(rules.Move)) {
	for i, kind := range promotions {
		b := widget.Button{ID: "promote-" + promotionLetters[i:i+1], Label: kind.String(), Figure: u.figure(rules.Piece{Color: side, Kind: kind})}
		if m.Promotion = kind; u.c.Button(r.Column(i, len(promotions), gap), b) {
			promote(m)
		}
	}
}
