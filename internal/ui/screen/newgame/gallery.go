package newgame

import (
	"cmp"
	"slices"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
)

const (
	perRow      = 6
	rivalPrefix = "rival-" // of each portrait's control

	tileInset  = 3
	namedTile  = 96 // a tile as wide as this has room for a name
	widestWing = 880
)

// gallery shows the chosen opponent in front, and every rival around it.
type gallery struct {
	env      *ui.Env
	choices  *store.Choices
	progress *progress.Store
	tiles    *tiles.Painter
	unrated  bool // the game will start from a position of the player's choosing

	turned  float32 // what the wheel has turned, short of a step
	greeted bool
}

// greet says who is in front, the first time that it is called.
func (g *gallery) greet() {
	if !g.greeted {
		g.env.Host.Announce(g.describe().String())
	}
	g.greeted = true
}

func (g *gallery) chosen() *rival.Rival { return rival.ByID(g.choices.Rival) }

// layoutWing draws the gallery as a card of its own in the middle of an area, with a row of rivals
// above the one in front and a row below.
func (g *gallery) layoutWing(area draw.Rect) {
	padding := g.env.Margin()
	width := min(area.W, widestWing)
	inner := width - 2*padding
	// The rows give way first, so that the portrait in front stays the largest by far.
	rowWidth := min(inner, max(area.H*1.2, perRow*ui.Touch))
	front := min(area.H-2*(rowHeight(rowWidth)+2*padding), tallestFront(inner))
	card := area.Middle(width, front+2*(rowHeight(rowWidth)+2*padding))
	g.env.Widgets.Card(card)
	g.followWheel(card)

	r := card.Inset(padding, padding)
	above := r.CutTop(rowHeight(rowWidth), padding)
	below := r.CutBottom(rowHeight(rowWidth), padding)
	c := g.env.Widgets
	reach := c.Reach
	for i, who := range rival.All {
		row := above
		if i >= perRow {
			row = below
		}
		// All are in view here and the arrows reach them, so Tab stops at only one.
		if who != g.origin() {
			c.Reach = max(reach, widget.PointerOnly)
		}
		g.tile(row.Middle(rowWidth, row.H).Column(i%perRow, perRow, 0), who)
		c.Reach = reach
	}
	g.front(r)
}

// layoutStacked draws the gallery within the card, with both rows under the one in front.
func (g *gallery) layoutStacked(r *draw.Rect) {
	top := r.Y
	g.front(r.CutTop(smallFront, gap/2))
	width := min(r.W, perRow*80)
	for rivals := range slices.Chunk(rival.All, perRow) {
		row := r.CutTop(rowHeight(width), 0).Middle(width, rowHeight(width))
		for i, who := range rivals {
			g.tile(row.Column(i, perRow, 0), who)
		}
	}
	g.followWheel(draw.Rect{X: r.X, Y: top, W: r.W, H: r.Y - top})
	r.CutTop(0, gap)
}

func rowHeight(width float32) float32 {
	side := ui.Round(width / perRow)
	if side >= namedTile {
		return side + 22
	}
	return side + 14
}

// tile is one rival's portrait and stars.
func (g *gallery) tile(r draw.Rect, who *rival.Rival) {
	c := g.env.Widgets
	chosen := who == g.chosen()
	tone := widget.Flat
	if chosen {
		tone = widget.Primary
	}
	if c.Cell(r, rivalPrefix+string(who.ID), g.label(who), tone) {
		g.choose(who)
	}

	named := r.W >= namedTile
	inset := float32(tileInset)
	if named {
		inset *= 2
	}
	side := ui.Round(r.W - 2*inset)
	face := draw.Rect{X: ui.Round(r.X + inset), Y: ui.Round(r.Y + inset), W: side, H: side}
	g.tiles.RivalAmongMany(face, who.ID)
	if chosen { // so that the choice does not rest on colour alone
		c.Stroke(face.Inset(-1, -1), widget.Radius-2, 2, c.Theme.Text)
	}

	profile := g.progress.Profile()
	label := draw.Rect{X: face.X, Y: face.Bottom(), W: face.W, H: r.Bottom() - face.Bottom()}
	if named {
		c.Text(label.CutLeft(label.W-42, 0).Inset(2, 0), who.Name, widget.Style{Size: 14, Bold: true})
	}
	stars := profile.Against(who).Stars()
	next := who == profile.NextRival()
	switch {
	case next && named:
		g.nextTag(draw.Rect{X: face.X + 4, Y: face.Bottom() - 22, W: 40, H: 18})
	case next && stars == 0: // a small portrait has no corner to spare
		g.nextTag(label.Middle(36, 14))
		return
	}
	tiles.Stars(g.env, label.Middle(label.W, 14), stars, progress.MostStars)
}

func (g *gallery) nextTag(r draw.Rect) {
	c := g.env.Widgets
	c.Fill(r, r.H/2, c.Gold())
	c.Text(r, "Next", widget.Style{Size: 12, Bold: true, Align: .5, Color: c.Ink(widget.Leading)})
}

// origin is the rival that a step starts from: the one with the focus, or the chosen one, or the next to beat.
func (g *gallery) origin() *rival.Rival {
	return cmp.Or(g.focused(), g.chosen(), g.progress.Profile().NextRival())
}

// label says all that the front does of the chosen rival, and less of the others.
func (g *gallery) label(who *rival.Rival) string {
	if who == g.chosen() {
		return strings.TrimSuffix(g.describe().String(), ".") + ", chosen"
	}
	profile := g.progress.Profile()
	label := who.Name + ", " + starsInWords(profile.Against(who).Stars())
	if who == profile.NextRival() {
		label += ", next to beat"
	}
	return label
}

// focused returns the rival whose portrait has the focus, or nil.
func (g *gallery) focused() *rival.Rival {
	return rival.ByID(rival.ID(strings.TrimPrefix(g.env.Widgets.Focus(), rivalPrefix)))
}

// choose brings a rival to the front. The focus goes with it if it is in the gallery.
func (g *gallery) choose(who *rival.Rival) {
	c := g.env.Widgets
	g.choices.Rival = who.ID
	c.Stale = true
	if g.focused() != nil {
		c.SetFocus(rivalPrefix + string(who.ID))
	}
	if _, heard := c.Focused(); !heard || g.focused() == nil {
		g.env.Notices.Announce(g.describe().String())
	}
}

// step goes along the cast, and reports whether there is anyone that far. From an opponent that is
// not a rival, the first step only chooses the origin.
func (g *gallery) step(by int) bool {
	to := slices.Index(rival.All, g.origin())
	if g.chosen() != nil {
		to += by
	}
	if to < 0 || to >= len(rival.All) {
		return false
	}
	g.choose(rival.All[to])
	return true
}

// key reports whether a key was the gallery's. Left and Right are from the moment that the card
// opens, with the focus on Start, and Up and Down once the focus is in the gallery.
func (g *gallery) key(key event.Key) bool {
	way := widget.Arrow(key)
	switch {
	case way[0] != 0 && (g.focused() != nil || g.env.Widgets.Focus() == startID):
		g.step(int(way[0]))
		return true
	case way[1] != 0 && g.focused() != nil:
		return g.step(perRow * int(way[1]))
	}
	return false
}

func (g *gallery) followWheel(over draw.Rect) {
	g.turned += widget.Wheel(g.env.Widgets, over)
	for ; g.turned >= 1; g.turned-- {
		g.step(-1)
	}
	for ; g.turned <= -1; g.turned++ {
		g.step(1)
	}
}
