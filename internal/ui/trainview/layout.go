package trainview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/widget"
)

const (
	touch = ui.Touch
	gap   = ui.Gap

	panelWidth   = 344
	stripHeight  = 14
	buttonHeight = touch + 4
	leastPrompt  = 72
	// In portrait the board leaves room for a prompt of three lines, the buttons and the tools.
	leastBelow = 112 + buttonHeight + touch + 4*gap
)

// Layout draws the panel, and fits the board into the rest of the window.
func (p *Panel) Layout(window draw.Rect, model Model) {
	c := p.env.Widgets
	reach := c.Reach
	if p.board.Promoting() {
		c.Reach = widget.Inert
	}
	if p.env.Portrait() {
		p.board.Layout(p.layoutPortrait(window, &model))
	} else {
		p.board.Layout(p.layoutLandscape(window, &model))
	}
	c.Reach = reach
}

func (p *Panel) layoutLandscape(window draw.Rect, model *Model) (stage draw.Rect) {
	sheet := window.CutRight(panelWidth, p.env.Margin())
	p.env.Widgets.Panel(sheet, ui.PanelOpacity)
	sheet.CutTop(p.env.Margin()/2, 0)
	p.heading(sheet.CutTop(touch+stripHeight, 0), model)
	p.content(sheet, model)
	return window
}

// layoutPortrait has one sheet above the board, and one below.
func (p *Panel) layoutPortrait(window draw.Rect, model *Model) (stage draw.Rect) {
	c := p.env.Widgets
	above := window.CutTop(touch+stripHeight+gap, gap)
	c.Panel(above, ui.PanelOpacity)
	p.heading(above.Inset(0, gap/2), model)

	stage = window.CutTop(min(p.env.BoardHeight(), window.H-leastBelow-model.BodyHeight), gap)
	c.Panel(window, ui.PanelOpacity)
	p.content(window, model)
	return p.env.FullWidth(stage)
}

func (p *Panel) heading(r draw.Rect, model *Model) {
	c := p.env.Widgets
	strip(c, r.CutBottom(stripHeight, 0).Inset(2*gap, 0), model.Steps, model.Share)
	r.CutRight(2*gap, 0)
	if back := p.config.Back; back.Press != nil {
		r.CutLeft(gap/2, 0)
		back.Icon = icons.NavigationArrowBack
		back.Terse = true
		back.Tone = widget.Flat
		p.env.Button(r.CutLeft(touch, gap/2), back.Button, back.Press)
	} else {
		r.CutLeft(2*gap, 0)
	}

	style := widget.Title.In(c.Gold())
	if model.AsideAlarm {
		style.Color = c.Theme.Alarm()
	}
	c.Text(r.CutRight(c.Width(model.Aside, style)+1, gap/2), model.Aside, style)
	if model.AsideIcon != nil {
		c.Icon(r.CutRight(22, gap), model.AsideIcon, 22, style.Color)
	}
	r = r.Middle(r.W, 40)
	if model.Detail != "" {
		c.Text(r.CutBottom(18, 0), model.Detail, c.Quiet())
	}
	c.Text(r, model.Title, widget.Style{Size: 17, Bold: true})
}

// content fills a sheet, from the prompt down to the tools.
func (p *Panel) content(r draw.Rect, model *Model) {
	r.CutTop(gap, 0)
	r.CutBottom(gap/2, 0)
	tools := r.CutBottom(touch, gap/2).Inset(gap/2, 0)
	r = r.Inset(gap, 0)
	buttons := r.CutBottom(buttonHeight, gap)

	p.prompts(&r, model)
	covered := p.note(&r, buttons.Y-gap)
	if p.config.Body != nil && r.H > 0 && !covered {
		p.config.Body(r)
	}
	p.config.Buttons(buttons)
	p.tools(tools)
}

// prompts cuts the prompt and the model's note off the top of r.
func (p *Panel) prompts(r *draw.Rect, model *Model) {
	room := min(max(leastPrompt, r.H-model.BodyHeight-gap), r.H)
	p.prompt.show(model.Prompt)
	if model.Note.Text == "" {
		p.prompt.layout(r.CutTop(min(p.prompt.height(r.W), room), gap))
		return
	}
	p.second.show(model.Note)
	if height := p.prompt.height(r.W); height+gap+p.second.height(r.W) <= room {
		p.prompt.layout(r.CutTop(height, gap))
	}
	p.second.layout(r.CutTop(min(p.second.height(r.W), room), gap))
}

// note shows a move being typed or a notice, if there is one, down to a height. It takes its room from
// the body, and reports whether it has taken too much for the body to show.
func (p *Panel) note(body *draw.Rect, bottom float32) (covered bool) {
	env := p.env
	var message ui.Message
	typed, typing := p.board.Typed()
	switch {
	case typing:
		message = movelist.Typing(typed).Message
	case env.Notices.Shown() != "" && env.Stack.Dialogs() == 0 && !p.board.Promoting():
		message = ui.Message{Text: env.Notices.Shown(), Urgent: true, Notice: true}
	default:
		return false
	}
	c := env.Widgets
	height := c.Height(message.Text, ui.NoteStyle, body.W-message.Margins()-24) + 12
	height = max(touch, min(height, max(leastPrompt, body.H)))
	box := draw.Rect{X: body.X, Y: bottom - height, W: body.W, H: height}
	c.Fill(box, widget.Radius, c.Theme.Panel) // in a small window it lies over the prompt
	env.Notices.LayoutText(box, "note", message)
	body.CutBottom(height, gap)
	return body.H < touch
}

func (p *Panel) tools(r draw.Rect) {
	camera := p.board.Camera
	exits := &p.config.Exits
	tool := func(column int, b widget.Button) bool {
		b.Tone = widget.Flat
		return p.env.Widgets.Button(r.Column(column, 4, 0), b)
	}
	if tool(0, widget.Button{ID: "pause", Label: "Menu", Icon: icons.NavigationMenu}) {
		exits.Menu()
	}
	if tool(1, widget.Button{ID: "home", Label: "Home", Icon: icons.ActionHome}) {
		exits.Home()
	}
	if tool(2, widget.Button{ID: "flip", Label: "Flip", Icon: icons.ActionSwapVert}) {
		camera.Flip()
	}
	if tool(3, widget.Button{ID: "view", Label: "View", Says: camera.Preset().Says, Icon: icons.AVVideocam}) {
		camera.NextPreset()
	}
}
