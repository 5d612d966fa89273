package gamepanel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
)

// tool is a button that has no face of its own, unless it is to stand out.
func (p *Panel) tool(r draw.Rect, b widget.Button, press func()) {
	if b.Tone == widget.Plain {
		b.Tone = widget.Flat
	}
	p.env.Button(r, b, press)
}

func (p *Panel) undoButtons(r draw.Rect) {
	if p.actions.Analyse != nil && p.model.Game.Chess() != nil {
		p.tool(r, widget.Button{ID: "analyse", Label: "Analyse", Icon: icons.ActionTimeline}, p.actions.Analyse)
		return
	}
	if takeback := &p.model.Takeback; takeback.Press != nil {
		p.tool(r, takeback.Button, takeback.Press)
		return
	}
	redo := r.CutRight(max(touch, r.W-140), gap/2)
	p.tool(r, widget.Button{ID: "undo", Label: "Undo", Icon: icons.ContentUndo, Disabled: !p.model.CanUndo}, p.actions.Undo)
	p.tool(redo, widget.Button{ID: "redo", Label: "Redo", Icon: icons.ContentRedo, Terse: redo.W < 80, Disabled: !p.model.CanRedo}, p.actions.Redo)
}

func (p *Panel) hintButton(r draw.Rect) {
	if emotes := &p.model.Emotes; emotes.Press != nil {
		p.tool(r, emotes.Button, emotes.Press)
		return
	}
	b := widget.Button{ID: "hint", Label: "Hint", Icon: icons.ActionLightbulbOutline, Disabled: !p.model.CanHint}
	switch {
	case p.model.CanReview:
		b = ReviewButton
	case p.model.HintStep == ruleset.HintIdea:
		b = p.nextHint(b, r, "Show piece", "Piece")
	case p.model.HintStep == ruleset.HintPiece:
		b = p.nextHint(b, r, "Show move", "Move")
	}
	p.tool(r, b, p.actions.Advise)
}

// nextHint makes the hint's button say what comes next, in as many words as fit.
func (p *Panel) nextHint(b widget.Button, r draw.Rect, label, short string) widget.Button {
	b.Says = label
	b.Label = label
	const iconAndMargins = 34
	if p.env.Widgets.Width(label, widget.Strong)+iconAndMargins > r.W {
		b.Label = short
	}
	if p.env.Widgets.Width(b.Label, widget.Strong)+iconAndMargins > r.W {
		b.Icon = nil
	}
	return b
}

func (p *Panel) flipButton(r draw.Rect) {
	p.tool(r, widget.Button{ID: "flip", Label: "Flip", Icon: icons.ActionSwapVert}, p.board.Camera.Flip)
}

func (p *Panel) viewButton(r draw.Rect) {
	camera := p.board.Camera
	p.tool(r, widget.Button{ID: "view", Label: "View", Says: camera.Preset().Says, Icon: icons.AVVideocam}, camera.NextPreset)
}

func (p *Panel) pauseButton(r draw.Rect, terse bool) {
	b := widget.Button{ID: "pause", Label: "Menu", Icon: icons.NavigationMenu, Terse: terse}
	if p.model.CanPause {
		b.Label = "Pause"
		b.Icon = icons.AVPause
	}
	p.tool(r, b, p.actions.Menu)
}

func (p *Panel) newButton(r draw.Rect) {
	b := widget.Button{ID: "new", Label: "New game", Icon: icons.ContentAdd, Tone: widget.Flat}
	switch {
	case p.model.Game.Outcome.Over(): // until then the next step is on the board
		b.Tone = widget.Primary
	case p.env.Portrait():
		b.Tone = widget.Plain
	}
	p.env.Button(r, b, p.actions.NewGame)
}
