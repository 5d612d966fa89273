package analysis

import (
	"cmp"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const (
	touch = ui.Touch
	gap   = ui.Gap

	barWidth    = 12
	leastPanel  = 2*touch + 3*touch + touch + toolHeight + 3*gap/2 // the engine, three rows, the steps and the tools
	leastListed = 4 * touch                                        // below this, the engine's lines share one row
)

// panel lays the screen out: the heading, the engine, the moves and the explorer, and the tools.
type panel struct {
	env    *ui.Env
	screen *Screen
	study  *study

	tree     *movelist.Tree
	tools    tools
	headings memo.Last[headingBasis, heading]
}

type heading struct{ title, detail string }

type headingBasis struct {
	node   *game.Node
	result rules.Result
	book   *openings.Book
}

func newPanel(s *Screen) *panel {
	tree := movelist.NewTree(s.env, s.study.game.Tree, s.study.look)
	return &panel{env: s.env, screen: s, study: s.study, tree: tree, tools: tools{env: s.env, screen: s, study: s.study}}
}

func (p *panel) layout(window draw.Rect) {
	c := p.env.Widgets
	reach := c.Reach
	if p.screen.board.Promoting() {
		c.Reach = widget.Inert
	}
	r := p.layoutBoard(window)
	c.Panel(r, ui.PanelOpacity)
	r = r.Inset(gap, gap/2)
	if p.env.Portrait() {
		top := window.CutTop(touch, 0)
		c.Panel(top, ui.PanelOpacity)
		p.heading(top.Inset(gap/2, 0))
	} else {
		p.heading(r.CutTop(touch+(p.env.Margin()-gap)/2, 2).Middle(r.W, touch))
		c.Rule(r.CutTop(1, 2).Inset(gap, 0))
	}
	tools := r.CutBottom(toolHeight, 0)
	steps := r.CutBottom(touch, 2)
	p.body(r)
	c.Rule(draw.Rect{X: r.X + gap, Y: r.Bottom(), W: r.W - 2*gap})
	p.tools.layoutSteps(steps)
	p.tools.layout(tools)
	c.Reach = reach
}

// layoutBoard places the board and its bar, and returns the panel's part of the window.
func (p *panel) layoutBoard(window draw.Rect) (panel draw.Rect) {
	env := p.env
	var stage, bar draw.Rect
	if env.Portrait() {
		window.CutTop(touch, gap/2)
		stage = env.FullWidth(window.CutTop(min(env.BoardHeight(), window.H-leastPanel-barWidth-gap), gap/2))
		bar = window.CutTop(barWidth-4, gap).Inset(2*gap, 0)
		panel = window
	} else {
		panel = window.CutRight(max(344, min(ui.Round(window.W/3), 432)), env.Margin())
		bar = window.CutLeft(barWidth+gap, 0).Middle(barWidth, window.H*.72)
		stage = window
	}
	p.screen.engine.LayoutBar(bar, p.screen.board.Camera.Side())
	p.screen.board.Layout(stage)
	return panel
}

func (p *panel) heading(r draw.Rect) {
	c := p.env.Widgets
	editor := p.study.editor
	if c.Button(r.CutLeft(touch, gap/2), iconButton("pause", "Menu", icons.NavigationMenu, true)) {
		p.screen.openMenu()
	}
	if back := p.screen.config.Back; back.Press != nil {
		button := widget.Button{ID: back.ID, Label: back.Label, Icon: icons.NavigationArrowBack, Terse: true, Tone: widget.Primary}
		p.env.Button(r.CutLeft(touch, gap), button, back.Press)
	}
	history := r.CutRight(2*touch, gap/2)
	if c.Button(history.Column(0, 2, 0), iconButton("undo", "Undo", icons.ContentUndo, editor.CanUndo())) {
		p.study.undo()
	}
	if c.Button(history.Column(1, 2, 0), iconButton("redo", "Redo", icons.ContentRedo, editor.CanRedo())) {
		p.study.redo()
	}
	basis := headingBasis{node: p.study.cursor(), result: p.study.game.Tree.Result, book: p.screen.config.Openings.Book()}
	h := p.headings.Of(basis, p.writeHeading)
	r = r.Middle(r.W, 39)
	c.Lines(r.CutTop(21, 0), h.title, widget.Strong)
	c.Lines(r, h.detail, c.Quiet())
}

func (p *panel) writeHeading(basis headingBasis) heading {
	tags := p.study.game.Tree.Tags
	h := heading{title: cmp.Or(words.Join(" – ", tags.Get("White"), tags.Get("Black")), "Analysis board")}
	h.detail = words.Join(", ", tags.Get("Event"), words.Date(tags.Get("Date")))
	if opening := p.screen.openingAt(basis.node); opening.ECO != "" {
		h.detail = opening.String()
	}
	if basis.result != rules.Undecided {
		h.detail = words.Join("  ·  ", words.Result(basis.result), h.detail)
	}
	if len(basis.node.After.Actions()) == 0 {
		h.detail = cmp.Or(h.detail, "The game has ended")
	}
	h.detail = cmp.Or(h.detail, words.Turn(basis.node.After))
	return h
}

func iconButton(id, label string, icon []byte, enabled bool) widget.Button {
	return widget.Button{ID: id, Label: label, Icon: icon, Terse: true, Tone: widget.Flat, Disabled: !enabled}
}

// body shares its height out. Where that is short the engine's lines shrink to one row, and the
// explorer takes the place of the moves and then of the lines.
func (p *panel) body(r draw.Rect) {
	c := p.env.Widgets
	engine := p.screen.engine
	exploring := p.screen.config.Explorer.Options.Shown
	wanted := float32(leastListed)
	if exploring {
		wanted = 2*touch + 5*touch
	}
	height := engine.Height(r.H-engine.Height(false) < wanted)
	if exploring && r.H-height < 4*touch {
		height = touch
	}
	engine.Layout(r.CutTop(height, 1))
	c.Rule(r.Inset(gap, 0))
	r.CutTop(0, 1)

	if exploring && r.H >= 6*touch {
		rows := max(4, int(r.H*.66/touch))
		p.moves(r.CutTop(r.H-float32(rows)*touch-2, 0))
		c.Rule(r.CutTop(1, 0).Inset(gap, 0))
	}
	p.note(&r)
	switch {
	case !exploring:
		p.moves(r)
	case r.H >= 2*touch:
		p.screen.explorer.Layout(r)
	}
}

// note cuts off room for a move being typed or a notice, if there is one.
func (p *panel) note(r *draw.Rect) {
	env := p.env
	board := p.screen.board
	var message ui.Message
	typed, typing := board.Typed()
	switch {
	case typing:
		message = movelist.Typing(typed).Message
	case env.Notices.Shown() != "" && env.Stack.Dialogs() == 0 && !board.Promoting():
		message = ui.Message{Text: env.Notices.Shown(), Urgent: true, Notice: true}
	case p.tools.pen != 0 && len(p.study.cursor().Shapes) == 0 && r.H >= 4*touch:
		message.Text = "Drag for an arrow, tap for a circle."
	default:
		return
	}
	height := max(touch, env.Widgets.Height(message.Text, ui.NoteStyle, r.W-touch-24)+12)
	r.CutBottom(0, gap/2)
	env.Notices.LayoutText(r.CutBottom(min(height, r.H), gap/2), "note", message)
}

func (p *panel) moves(r draw.Rect) {
	root := p.study.game.Tree.Root()
	switch {
	case r.H < touch:
	case root.Next() == nil && root.Comment == "":
		p.invitation(r)
	default:
		p.tree.Layout(r, p.study.editor.Version())
	}
}

// invitation stands in for a game with no moves.
func (p *panel) invitation(r draw.Rect) {
	c := p.env.Widgets
	config := &p.screen.config
	title := "Move a piece to begin"
	advice := "Try anything. Every move is kept, with your variations and notes."
	if len(p.screen.positions.Actions(p.study.cursor())) == 0 {
		title = "No move can be made"
		advice = "Open a game, or change this position."
	}
	if r.H < 2*touch+gap {
		c.Text(r, title, ui.NoteStyle.In(c.Theme.Quiet).Centered())
		return
	}
	r = r.Middle(min(r.W-2*gap, 340), min(r.H-gap, 240))
	buttons := r.CutBottom(touch, 0)
	if r.H >= 2*touch {
		p.env.Placeholder(r, icons.ActionTimeline, title, advice)
	} else {
		c.Text(r, title, ui.NoteStyle.In(c.Theme.Quiet).Centered())
	}
	p.env.Button(buttons.Column(0, 2, gap), widget.Button{ID: config.Open.ID, Label: "Open a game", Icon: config.Open.Icon}, config.Open.Press)
	p.env.Button(buttons.Column(1, 2, gap), widget.Button{ID: config.SetUp.ID, Label: "Set up", Icon: config.SetUp.Icon}, config.SetUp.Press)
}
