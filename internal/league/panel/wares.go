package panel

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

// waresHeight is the strip's while the shop is open, where there is room.
const waresHeight = 132

// wares sets out the pieces that the shop sells.
func (p *panel) wares(r draw.Rect) {
	all := p.question().wares
	for i := range all {
		p.ware(r.Column(i, len(all), 0).Inset(2, 0), &all[i])
	}
}

// ware draws a piece's portrait and its price. A tall strip also has room to say what is lacking.
func (p *panel) ware(r draw.Rect, w *ware) {
	const inset, coinSide, priceHeight = 3, 14, 20
	c := p.env.Widgets
	chosen := w.piece.Kind == p.buying
	tone := widget.Plain
	if chosen && w.forSale {
		tone = widget.Primary
	}
	if c.Cell(r, w.id, w.says, tone) {
		p.chooseWare(w.piece.Kind)
	}
	if chosen { // so that the choice does not rest on colour alone
		c.Stroke(r, widget.Radius, 1, c.Theme.Text)
	}
	r = r.Inset(inset, inset)
	style := chipStyle
	if !w.forSale {
		style.Color = c.Theme.Text.Fade(.6)
	}

	if r.H < 3*priceHeight {
		price := r.CutRight(priceHeight, 1).Middle(priceHeight, coinSide+captionHeight)
		coin(p.env, price.CutTop(coinSide, 0).Middle(coinSide, coinSide))
		c.Text(price, w.price, style.Centered())
	} else {
		c.Text(r.CutBottom(captionHeight, 0), w.standing, captionStyle.In(style.Color))
		price := r.CutBottom(priceHeight, 0).Middle(coinSide+inset+c.Width(w.price, style)+1, priceHeight)
		coin(p.env, price.CutLeft(coinSide, inset).Middle(coinSide, coinSide))
		c.Text(price, w.price, style)
	}

	opacity := c.Opacity
	if !w.forSale {
		c.Opacity *= .55
	}
	p.emblems.painter(p.env).Piece(r, w.piece)
	c.Opacity = opacity
}
