package result

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

const (
	touch = ui.Touch
	gap   = ui.Gap

	headlineHeight = 40
	leastPicture   = 80
)

// Layout implements ui.Screen. Each part takes its room in order of importance, and one that finds
// too little is left out: the buttons, the headline, a message, the rating, the players, the
// moments in words, a rival's last word, the moments' diagrams, and the picture if there is no last word.
func (c *Card) Layout(window draw.Rect) {
	w := c.env.Widgets
	stage := c.config.Stage(window)
	w.Reach = widget.PointerOnly // the board has nothing for Tab to stop at
	c.config.Board.Layout(stage)
	w.Reach = widget.Anyhow
	if c.env.Portrait() {
		c.layoutPortrait(window, stage)
	} else {
		c.layoutLandscape(window, stage)
	}
	w.Opacity = 1
}

// surface paints a panel, and returns the room in it. The panel is there at once, since another was
// there before, and what is on it fades in.
func (c *Card) surface(r draw.Rect) draw.Rect {
	w := c.env.Widgets
	w.Opacity = 1
	w.Panel(r, 1)
	w.Stroke(r, 14, 1, w.Theme.Text.Fade(.1))
	w.Opacity = ease.Out(c.entrance())
	padding := c.env.Margin()
	return r.Inset(padding, padding)
}

func (c *Card) layoutLandscape(window, stage draw.Rect) {
	window.CutLeft(stage.W, c.env.Margin())
	r := c.surface(window)
	top := r
	c.buttons(&r)
	verdictHeight := c.verdictHeight(r.W)
	r.CutTop(verdictHeight, c.env.Margin())
	c.message(&r)
	r = c.config.Emote(r)

	standingHeight := c.standingHeight(r.H)
	details := r.CutBottom(c.detailsHeight(c.besideLastWord(r.H-standingHeight)), 0)
	standing := r.CutBottom(standingHeight, 0)
	top.H = verdictHeight + r.H
	switch {
	case c.config.LastWord.Text != "" && r.H >= lastWordHeight:
		top.H = verdictHeight
		r.Y -= c.env.Margin() / 2 // midway between the headline and the rating
		c.lastWord(r)
	case r.H >= leastPicture:
		c.picture(top.CutTop(top.H-verdictHeight-gap, gap))
	}
	c.verdict(top.Middle(top.W, verdictHeight))
	c.layoutStanding(standing)
	c.details(details)
	c.corners(window.Inset(c.env.Margin(), c.env.Margin()))
}

func (c *Card) layoutPortrait(window, stage draw.Rect) {
	above := window.CutTop(stage.Y-window.Y-gap, gap)
	window.CutTop(stage.H, gap)
	r := c.surface(window)
	c.buttons(&r)
	c.message(&r)
	r = c.config.Emote(r)
	standingHeight := c.standingHeight(r.H)
	height := standingHeight + c.detailsHeight(c.besideLastWord(r.H-standingHeight))
	if c.config.LastWord.Text != "" && r.H-height >= lastWordHeight+gap {
		c.lastWord(r.CutTop(min(r.H-height-gap, 2*lastWordHeight), gap))
	}
	r = r.Middle(r.W, height)
	c.layoutStanding(r.CutTop(standingHeight, 0))
	c.details(r)

	banner := c.surface(above)
	c.verdict(banner.Middle(banner.W, c.verdictHeight(banner.W)))
	c.corners(banner)
}

// standingHeight says how much of some room the rating takes, with the gap under it.
func (c *Card) standingHeight(room float32) float32 {
	if !c.standing.Shown || room < standingBoxHeight {
		return 0
	}
	return min(standingBoxHeight+gap, room)
}

func (c *Card) layoutStanding(r draw.Rect) {
	if !r.Empty() {
		c.standing.layout(r.CutTop(standingBoxHeight, 0), c.elapsed(rewardTime))
	}
}

// corners sets the ways out at the top of r.
func (c *Card) corners(r draw.Rect) {
	r = r.CutTop(touch, 0)
	menu := widget.Button{ID: "pause", Label: "Menu", Icon: icons.NavigationMenu, Terse: true, Tone: widget.Flat}
	c.env.Button(r.CutLeft(touch, 0), menu, c.config.Menu)
	leave := widget.Button{ID: "view-board", Label: "Back to the moves", Icon: icons.NavigationClose, Terse: true, Tone: widget.Flat}
	if c.env.Widgets.Button(r.CutRight(touch, 0), leave) {
		c.Leave()
	}
}

func (c *Card) verdictHeight(width float32) float32 {
	w := c.env.Widgets
	return headlineHeight + w.Height(c.how, widget.Body, width)
}

// verdict says who won and how. It is gold unless the player has lost or drawn.
func (c *Card) verdict(r draw.Rect) {
	w := c.env.Widgets
	g := c.config.Game
	style := widget.Style{Size: 30, Bold: true, Align: .5}
	if winner, decided := g.Outcome.Result.Winner(); decided && g.Setup.Person(winner) {
		style.Color = w.Gold()
	}
	headline := r.CutTop(headlineHeight, 0).Inset(touch, 0)
	for style.Size > widget.Body.Size && w.Width(c.Title, style) > headline.W {
		style.Size -= 2
	}
	w.Text(headline, c.Title, style)
	w.Paragraph(&r, c.how, widget.Body.Centered())
}

// buttons cuts the ways on off the bottom of r.
func (c *Card) buttons(r *draw.Rect) {
	height := float32(touch + 4)
	if c.env.Roomy() {
		height += gap
	}
	leading := r.CutBottom(height, gap)
	others := r.CutBottom(height+6, c.env.Margin())

	rematch := c.config.Rematch()
	rematch.Tone = widget.Leading
	next := c.config.Next
	switch {
	case next.Press == nil:
		c.env.Button(leading, rematch.Button, rematch.Press)
	case next.Leads:
		rematch.Tone = widget.Plain
		c.env.Button(leading.Column(0, 2, gap), rematch.Button, rematch.Press)
		c.nextButton(leading.Column(1, 2, gap), widget.Leading)
	default:
		c.env.Button(leading.Column(1, 2, gap), rematch.Button, rematch.Press)
		c.nextButton(leading.Column(0, 2, gap), widget.Plain)
	}
	for i, other := range c.config.Others {
		other.Stacked = true
		c.env.Button(others.Column(i, len(c.config.Others), gap/2), other.Button, other.Press)
	}
}

// nextButton offers the next level, or the next rival by its portrait.
func (c *Card) nextButton(r draw.Rect, tone widget.Tone) {
	w := c.env.Widgets
	next := c.config.Next
	if next.Rival == nil {
		next.Says = next.Label
		next.Label = "Next level"
		c.env.Button(r, next.Button, next.Press)
		return
	}
	if w.Cell(r, next.ID, next.Says, tone) {
		next.Press()
	}
	r = r.Inset(gap/2, gap/2)
	c.tiles.Rival(r.CutLeft(r.H, 10), next.Rival.ID)
	r = r.Middle(r.W, 38)
	w.Text(r.CutTop(16, 0), "Next rival", widget.Small.In(w.Ink(tone).Fade(.8)))
	w.Text(r, next.Rival.Name, widget.Style{Size: 18, Bold: true, Color: w.Ink(tone)})
}

// message cuts a notice, or else news of a friend, off the bottom of r.
func (c *Card) message(r *draw.Rect) {
	w := c.env.Widgets
	note := c.Note()
	message := ui.Message{Text: note.Text, Urgent: true}
	button := note.Button
	if notice := c.env.Notices.Shown(); notice != "" {
		message = ui.Message{Text: notice, Urgent: true, Notice: true}
		button = ui.Option{}
	}
	if message.Text == "" {
		return
	}
	const buttonWidth, textPadding = 104, 24
	width := r.W - textPadding - message.Margins()
	if button.Press != nil {
		width -= buttonWidth + gap
	}
	height := max(touch, w.Height(message.Text, ui.NoteStyle, width)+2*gap)
	box := r.CutBottom(min(height, r.H), gap)
	if button.Press != nil {
		c.env.Button(box.CutRight(buttonWidth, gap), button.Button, button.Press)
	}
	c.env.Notices.LayoutText(box, "result-message", message)
}
