package learn

import (
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const (
	gap = ui.Gap

	leastWidth, leastHeight, mostHeight = 108, 112, 200 // of a tile
	headingHeight                       = 24
	figureShare                         = .7 // of its disc
)

// tile is a chapter, a drill or the first rival.
type tile struct {
	trainview.Entry
	says    string
	share   float32         // how much of a begun chapter is done
	current bool            // the leading button opens it
	paint   func(draw.Rect) // unless nil, it takes the place of the entry's picture
}

func newTile(entry trainview.Entry) tile {
	t := tile{Entry: entry, says: words.Join(", ", entry.Title, entry.Detail)}
	if entry.Most > 0 {
		t.says += fmt.Sprintf(", %d of %d stars", entry.Stars, entry.Most)
	}
	return t
}

// grid returns how to set some tiles out in a width, in rows that are as even as they can be.
func grid(count int, width float32) (columns, rows int) {
	most := max(1, int((width+gap)/(leastWidth+gap)))
	rows = (count + most - 1) / most
	columns = (count + rows - 1) / rows
	if columns > 6 {
		return grid(count, width-leastWidth)
	}
	return columns, rows
}

// layoutParts makes the tiles as tall as the room allows.
func layoutParts(env *ui.Env, r *draw.Rect, parts []part) {
	allRows := 0
	for _, part := range parts {
		_, rows := grid(len(part.tiles), r.W)
		allRows += rows
	}
	height := (r.H+gap-float32(len(parts))*headingHeight)/float32(allRows) - gap
	height = float32(int(max(leastHeight, min(height, mostHeight))))

	for _, part := range parts {
		env.Heading(r, part.title)
		columns, _ := grid(len(part.tiles), r.W)
		var row draw.Rect
		for i := range part.tiles {
			if i%columns == 0 {
				row = r.CutTop(height, gap)
			}
			part.tiles[i].layout(env, row.Column(i%columns, columns, gap))
		}
	}
}

func (t *tile) layout(env *ui.Env, r draw.Rect) {
	c := env.Widgets
	if c.Cell(r, t.ID, t.says, widget.Plain) {
		t.Press()
	}
	if t.current {
		c.Fill(r, widget.Radius, c.Gold().Fade(.13))
		c.Stroke(r, widget.Radius, 1, c.Gold())
	}
	r = r.Inset(gap/2, gap)
	t.standing(env, r.CutBottom(18, 2))
	if t.Most > 0 && t.Detail != "" && r.H >= 130 {
		c.Lines(r.CutBottom(38, 0), t.Detail, c.Quiet().Centered())
	}
	c.Text(r.CutBottom(22, 2), t.Title, widget.Strong.Centered())
	side := min(r.H, r.W-2*gap, 104)
	t.picture(env, r.Middle(side, side))
}

// standing shows how far the player has come.
func (t *tile) standing(env *ui.Env, r draw.Rect) {
	c := env.Widgets
	switch {
	case t.share > 0:
		bar := r.Middle(56, 6)
		c.Fill(bar, 3, c.Theme.Panel)
		c.Fill(bar.CutLeft(bar.W*t.share, 0), 3, c.Gold())
	case t.Most > 0:
		tiles.Stars(env, r, t.Stars, t.Most)
	default:
		c.Text(r, t.Detail, c.Quiet().Centered())
	}
}

// picture is a piece on a disc, with any icon as a badge; or else the icon on the disc.
func (t *tile) picture(env *ui.Env, r draw.Rect) {
	c := env.Widgets
	if t.paint != nil {
		t.paint(r)
		return
	}
	disc := c.Theme.Action
	if t.Piece.Color == rules.Black {
		disc = c.Theme.Light
	}
	c.Fill(r, r.H/2, disc)
	if t.Piece.Kind == rules.NoKind {
		c.Icon(r, t.Icon, r.H*.56, c.Theme.Text)
		return
	}
	figure := env.Figure(t.Piece)
	figure.Edge = c.Theme.Panel
	c.Figure(r, figure, r.H*figureShare)
	if t.Icon != nil {
		side := max(24, r.H*.38)
		badge := draw.Rect{X: r.Right() - side*.7, Y: r.Bottom() - side, W: side, H: side}
		c.Fill(badge.Inset(-2, -2), side, c.Theme.Control)
		c.Fill(badge, side, c.Gold())
		c.Icon(badge, t.Icon, side*.7, c.Theme.Panel)
	}
}
