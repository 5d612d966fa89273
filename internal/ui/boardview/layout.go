package boardview

import (
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// LayoutBehind draws what lies under every panel: during a battle, when the board reaches beyond its
// stage, a shade over all the rest.
func (v *View) LayoutBehind() {
	c := v.env.Widgets
	_, _, presence := v.scene.Battle()
	shade := c.Theme.Panel.Mix(c.Theme.Outer, .4).Fade(min(presence*5, 1))
	window := c.Window()
	var open draw.Rect
	if v.env.Portrait() {
		c.Fill(window.CutTop(v.env.Stage.Y, 0), 0, shade)
		open = window.CutTop(v.env.Stage.H, 0)
	} else {
		open = window.CutLeft(v.env.Stage.Right(), 0)
	}
	c.Fill(window, 0, shade)

	v.uncovered = draw.Rect{}
	if shade.A == 1 {
		v.uncovered = open.Scale(c.Scale).Inset(-3, -3)
	}
}

// Layout fits the board into a stage, and gives it its place in the Tab order.
func (v *View) Layout(stage draw.Rect) {
	c := v.env.Widgets
	v.env.Stage = stage
	v.scene.Resize(c.Size, stage)
	v.banner(stage)
	c.Stop(Stop, v.cursor.label(), stage)
}

// LayoutAbove draws what lies over every panel, once the stage is settled.
func (v *View) LayoutAbove(window draw.Rect) {
	v.scene.Resize(v.env.Widgets.Size, v.showcase.follow(v.env.Stage))
	if v.Promoting() {
		v.promotion.dialog.Anchor = v.scene.Locate(v.selection.pending.To)
		v.promotion.dialog.Layout(window)
	}
}

// banner names the match-up of a battle.
func (v *View) banner(stage draw.Rect) {
	const versus, figure = 56, 44
	attacker, defender, presence := v.scene.Battle()
	if presence == 0 {
		return
	}
	c := v.env.Widgets
	style := widget.Title.Centered()
	left := pieceNames[attacker.Kind]
	right := pieceNames[defender.Kind]

	r := stage.CutTop(56, 0)
	r = r.Middle(c.Width(left, style)+c.Width(right, style)+versus+2*figure+2*ui.Gap+2, r.H)
	r.Y += ui.Gap * presence
	c.Opacity = presence
	c.Fill(r, 28, c.Theme.Panel.Fade(ui.PanelOpacity))
	c.Stroke(r, 28, 1, c.Theme.Accent)
	r = r.Inset(ui.Gap, 0)
	c.Figure(r.CutLeft(figure, 0), v.env.Figure(attacker), 32)
	c.Figure(r.CutRight(figure, 0), v.env.Figure(defender), 32)
	c.Text(r.CutLeft(c.Width(left, style)+1, 0), left, style)
	c.Text(r.CutLeft(versus, 0), "takes", widget.Body.In(c.Theme.Accent).Centered())
	c.Text(r, right, style)
	c.Opacity = 1
}

var pieceNames = [...]string{
	rules.Pawn: "Pawn", rules.Knight: "Knight", rules.Bishop: "Bishop", rules.Rook: "Rook", rules.Queen: "Queen", rules.King: "King",
}

// Marks returns all that is marked on the board: the screen's marks and the board's own.
func (v *View) Marks() draw.Highlights {
	s := &v.selection
	p := &v.pointer
	marks := s.state.Marks
	marks.Selected = s.selected
	marks.Selectable = s.selectable
	marks.Targets |= s.targets
	marks.Dragging = p.gesture == carrying
	marks.Pointer = p.at
	marks.Mood = v.mood
	marks.Lamp = v.lamp

	marks.Hover = rules.NoSquare
	if s.pending != (rules.Move{}) {
		marks.Hover = s.pending.To
	} else if !v.Busy() && !s.state.Covered {
		marks.Hover = p.hover
	}
	marks.Cursor = rules.NoSquare
	if v.cursor.shown() {
		marks.Cursor = v.cursor.at()
	}
	marks.Check = rules.NoSquare
	if position := s.state.Position; position != nil && position.InCheck() {
		marks.Check = s.state.Layout.Board.King(position.Turn())
	}

	v.annotations = v.appendShapes(append(v.annotations[:0], marks.Annotations...))
	marks.Annotations = v.annotations
	marks.Sketches = append(slices.Clip(marks.Sketches), s.sketches...)
	if p.isSketching() && !s.state.KeepsShapes {
		marks.Sketches = append(slices.Clip(marks.Sketches), rules.Move{From: p.pressed, To: p.hover})
	}
	return marks
}

// Highlight hands the marks to the scene. The light stays as it is through a battle and until an
// ending's climax, so that it does not give the end away.
func (v *View) Highlight() {
	if attacker, _, _ := v.scene.Battle(); attacker.Kind == rules.NoKind && !v.Suspense() {
		v.mood = v.selection.state.Marks.Mood
		v.lamp = v.selection.state.Marks.Lamp
	}
	v.scene.Highlight(v.Marks())
}

// Draw fills a world with the picture of this moment.
func (v *View) Draw(world *draw.World) {
	v.scene.Draw(world)
	world.Uncovered = v.uncovered
	v.aims.camera = world.ViewProjection
}
