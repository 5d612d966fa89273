package panel

import (
	"cmp"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// tips is the explanation of what the player is pointing at, on the panel or on the board.
type tips struct {
	shown   string
	pointed string // on the panel, found while it is laid out

	latest news
	rested rules.Move // the selection and the square looked at when that news came
}

// news is what the note has to tell: a turn, or a hint.
type news struct {
	position *league.Position
	hint     variant.Action
}

func (p *panel) Tip() string { return p.tips.shown }

// FindTip asks for another layout if the tip has changed, since the note shows it.
func (p *panel) FindTip() {
	at := p.attended()
	tip := ""
	if !p.covered {
		tip = cmp.Or(p.tips.pointed, p.squareTip(at))
	}
	if tip != p.tips.shown {
		p.env.Widgets.Stale = true
	}
	p.tips.shown = tip
	p.tips.pointed = ""
}

// attended is the square that the player is looking at, except that a new turn or hint has the note
// until the player looks elsewhere.
func (p *panel) attended() rules.Square {
	t := &p.tips
	now := rules.Move{From: p.board.Selected(), To: p.board.Looking()}
	latest := news{position: p.position, hint: p.turn.Hint}
	if latest != t.latest && now.From == rules.NoSquare {
		t.latest = latest
		t.rested = now
	}
	if now == t.rested {
		return rules.NoSquare
	}
	t.rested.To = rules.NoSquare
	return now.To
}

// offerTip makes text the tip while the pointer or the focus is on a part of the panel.
func (p *panel) offerTip(r draw.Rect, id, text string) {
	c := p.env.Widgets
	focused, keyboard := c.Focused()
	if c.Hovering(r) || keyboard && focused.ID == id && p.tips.pointed == "" {
		p.tips.pointed = text
	}
}
