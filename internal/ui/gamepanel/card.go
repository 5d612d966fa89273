package gamepanel

import (
	"cmp"
	"strconv"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Card is what one player's card shows beside the name.
type Card struct {
	ToMove   bool
	Role     string     // under the name; the side's colour if empty
	Presence draw.Color // a light on the badge, unless transparent

	Rival    *rival.Rival // unless nil, it gives the badge, the name and the role
	Thinking bool

	Scored bool // there is a score across rematches
	Points float32

	Clock   timecontrol.Clock // if the game is timed
	Running bool
}

// card keeps the texts of one player's card from frame to frame.
type card struct {
	role     memo.Last[*rival.Rival, string]
	points   memo.Last[float32, string]
	clock    clockTexts
	material memo.Last[*game.Node, material]
}

// material is what a side has taken, and by how many pawns it leads.
type material struct {
	taken [rules.King + 1]int
	lead  string
}

func (p *Panel) playerCard(r draw.Rect, side rules.Color) {
	c := p.env.Widgets
	model := &p.model.Cards[side]
	if model.ToMove {
		c.Fill(r, widget.Radius, c.Theme.Control)
		c.Stroke(r, widget.Radius, 1, c.Gold())
	}
	r = r.Inset(10, 0)
	size := float32(36)
	if p.env.Roomy() && p.model.Cards[0].Rival != p.model.Cards[1].Rival { // a portrait needs more, and the names stay in line
		size = 48
		r.X -= 4
		r.W += 4
	}
	p.badge(r.CutLeft(size, 10).Middle(size, size), side)
	if p.model.Game.Setup.Timed() {
		p.clock(r.CutRight(92, gap).Middle(92, min(r.H-8, touch)), side)
	}
	if model.Scored {
		points := p.cards[side].points.Of(model.Points, words.Points)
		width := max(26, c.Width(points, widget.Strong)+12)
		pill := r.CutRight(width, gap).Middle(width, 26)
		c.Stroke(pill, 13, 1, c.Theme.Quiet)
		c.Text(pill, points, widget.Strong.Centered())
	}
	p.names(r.Middle(r.W, min(42, r.H-6)), side)
}

// portrait shows a rival, or else a knight of the side.
func (p *Panel) portrait(r draw.Rect, side rules.Color) {
	c := p.env.Widgets
	if who := p.model.Cards[side].Rival; who != nil {
		p.tiles.Rival(r, who.ID)
		return
	}
	c.Fill(r, widget.Radius, [...]draw.Color{c.Theme.Dark, c.Theme.Light}[side])
	c.Figure(r, widget.Figure{Mesh: models.Piece(p.env.PieceStyle, rules.Knight), Color: c.Theme.Pieces[side]}, r.W*7/9)
}

func (p *Panel) badge(r draw.Rect, side rules.Color) {
	c := p.env.Widgets
	model := &p.model.Cards[side]
	p.portrait(r, side)
	if model.Thinking {
		p.thought(r)
	}
	if model.Presence.A > 0 {
		dot := draw.Rect{X: r.Right() - 9, Y: r.Bottom() - 9, W: 14, H: 14}
		c.Fill(dot, 7, c.Theme.Panel)
		c.Fill(dot.Inset(2, 2), 5, model.Presence)
	}
}

// rivalRole names the side, since a portrait's own colour need not be that.
func rivalRole(who *rival.Rival, side rules.Color) string {
	return words.Join("  ·  ", side.String(), "about "+strconv.Itoa(who.Rating))
}

// names writes the name on the first line. The role goes on the second if that is free, and else
// beside the name if it fits.
func (p *Panel) names(r draw.Rect, side rules.Color) {
	c := p.env.Widgets
	name := p.model.Game.Setup.Name(side)
	role := cmp.Or(p.model.Cards[side].Role, side.String())
	if who := p.model.Cards[side].Rival; who != nil {
		name = who.Name
		role = p.cards[side].role.Of(who, func(who *rival.Rival) string { return rivalRole(who, side) })
	}
	first := r.CutTop(r.H/2, 0)
	taken := p.cards[side].material.Of(p.model.Game.Shown(), func(node *game.Node) material { return materialAt(node, side) })
	wanted := taken.piecesWidth() + p.leadWidth(taken)
	first, second := p.Variant.Holdings(first, r, wanted, side)
	p.captures(second, taken, side)
	secondUsed := wanted > 0 || second.W < r.W
	if role == name { // a player with no name is called by the side
		if !secondUsed {
			first.Y += first.H / 2
		}
		c.Text(first, name, widget.Strong)
		return
	}
	c.Text(first, name, widget.Strong)
	if !secondUsed {
		c.Text(r, role, c.Quiet())
		return
	}
	first.CutLeft(c.Width(name, widget.Strong), gap)
	if c.Width(role, c.Quiet()) <= first.W {
		c.Text(first, role, c.Quiet())
	}
}

func materialAt(node *game.Node, side rules.Color) (m material) {
	m.taken = gameview.LayoutAt(node).Taken[side.Other()]
	lead := 0
	for _, piece := range node.After.Board() {
		if piece.Color == side {
			lead += piece.Kind.Value()
		} else {
			lead -= piece.Kind.Value()
		}
	}
	if lead > 0 {
		m.lead = "+" + strconv.Itoa(lead)
	}
	return m
}

// Captured pieces of one kind are stacked, and the kinds stand apart.
const takenSize, takenStacked, takenApart = 18, 6, 15

var leadStyle = widget.Style{Size: 13, Bold: true}

// piecesWidth is what the captured pieces take where there is room.
func (m *material) piecesWidth() (width float32) {
	for _, count := range m.taken {
		if count > 0 {
			width += takenApart + takenStacked*float32(count-1)
		}
	}
	return width
}

// leadWidth includes a space on each side.
func (p *Panel) leadWidth(m material) float32 {
	if m.lead == "" {
		return 0
	}
	return p.env.Widgets.Width(m.lead, leadStyle) + gap
}

// captures shows what a side has taken and its lead in material. The pieces close up where room is short.
func (p *Panel) captures(r draw.Rect, m material, side rules.Color) {
	c := p.env.Widgets
	// The last piece keeps its whole width, so only what comes before it is squeezed.
	squeeze := min(1, max(r.W-p.leadWidth(m)-takenApart, 0)/max(m.piecesWidth()-takenApart, 1))
	x := r.X - 3
	end := x
	for kind := rules.Queen; kind >= rules.Pawn; kind-- {
		for range m.taken[kind] {
			c.Figure(draw.Rect{X: x, Y: r.Y, W: takenSize, H: r.H}, p.env.Figure(rules.Piece{Color: side.Other(), Kind: kind}), takenSize)
			end = x + takenApart
			x += takenStacked * squeeze
		}
		if m.taken[kind] > 0 {
			x += (takenApart - takenStacked) * squeeze
		}
	}
	if m.lead != "" {
		c.Text(draw.Rect{X: end + 6, Y: r.Y, W: 32, H: r.H}, m.lead, leadStyle.In(c.Theme.Accent))
	}
}
