package gamepanel

import (
	"strconv"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// clockTexts keeps the texts of one clock from frame to frame.
type clockTexts struct {
	digits  memo.Last[reading, string]
	caption memo.Last[caption, string]
}

type reading struct {
	left   time.Duration
	tenths bool
}

func (r reading) String() string { return words.Clock(r.left, r.tenths) }

// caption is the line under a clock's digits. At most one of its fields is set.
type caption struct {
	added time.Duration // by the time control that the side's last move reached
	toGo  int           // moves until the next one
	delay delaySeconds
}

// delaySeconds is what remains of a delay, if there is one.
type delaySeconds struct {
	shown bool
	left  int
}

func (c caption) String() string {
	switch {
	case c.added > 0:
		return "+" + words.Clock(c.added, false)
	case c.toGo > 0:
		return words.MovesLeft(c.toGo)
	}
	return "delay " + strconv.Itoa(c.delay.left)
}

// captionOf puts a running delay first, then time that has just been added, then the moves to go.
func captionOf(schedule timecontrol.Schedule, card *Card) caption {
	period, toGo := schedule.After(card.Clock.Moves)
	added := schedule.AddedAt(card.Clock.Moves)
	delay := delaySeconds{shown: true, left: int((card.Clock.Delay + time.Second - 1) / time.Second)}
	switch {
	case card.Running && card.Clock.Delay > 0:
		return caption{delay: delay}
	case added > 0:
		return caption{added: added}
	case toGo > 0:
		return caption{toGo: toGo}
	case period.Delay > 0:
		return caption{delay: delay}
	}
	return caption{}
}

func (p *Panel) clock(r draw.Rect, side rules.Color) {
	c := p.env.Widgets
	model := &p.model.Cards[side]
	setup := p.model.Game.Setup
	texts := &p.cards[side].clock
	low := model.Clock.Left < setup.LowTime(side)
	face := c.Theme.Control
	ink := c.Theme.Quiet
	switch {
	case low && (model.Running || model.Clock.Left == 0):
		face = c.Theme.Danger
		ink = c.Theme.Text
	case model.Running:
		face = c.Theme.Text
		ink = c.Theme.Panel
	case low:
		ink = c.Theme.Danger.Mix(c.Theme.Text, .45)
	}
	c.Fill(r, gap, face)

	digits := widget.Style{Size: 23, Bold: true, Color: ink, Align: .5}
	if line := captionOf(setup.Clock[side], model); line != (caption{}) {
		r = r.Middle(r.W, min(r.H, 40))
		p.clockCaption(r.CutBottom(min(16, r.H*.4), 0).Inset(4, 0), side, line, ink)
		digits.Size = min(21, r.H-3)
	}
	digit := time.Second
	if low {
		digit /= 10
	}
	now := reading{left: model.Clock.Left.Truncate(digit), tenths: low}
	c.Text(r.Inset(4, 0), texts.digits.Of(now, reading.String), digits)
}

// clockCaption sets added time on gold, and a running delay on a bar that drains with it.
func (p *Panel) clockCaption(r draw.Rect, side rules.Color, line caption, ink draw.Color) {
	c := p.env.Widgets
	model := &p.model.Cards[side]
	style := widget.Style{Size: 12, Color: ink, Align: .5}
	period, _ := p.model.Game.Setup.Clock[side].After(model.Clock.Moves)
	switch {
	case line.added > 0:
		c.Fill(r, gap/2, c.Gold())
		style.Color = c.Theme.Panel
		style.Bold = true
	case model.Running && line.delay.left > 0:
		const tick = time.Second / 10 // the bar moves no more often, so that frames between are not drawn
		bar := r
		bar.W *= min(1, float32(model.Clock.Delay.Truncate(tick)+tick)/float32(max(period.Delay, tick)))
		c.Fill(r, gap/2, ink.Fade(.1))
		c.Fill(bar, min(gap/2, bar.W/2), ink.Fade(.25))
		style.Bold = true
	}
	c.Text(r, p.cards[side].clock.caption.Of(line, caption.String), style)
}
