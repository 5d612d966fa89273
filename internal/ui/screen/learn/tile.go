package learn

import (
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

const (
	gap = ui.Gap

	leastWidth, leastHeight, mostHeight = 108, 112, 232 // of a tile
	headingHeight                       = 24
)

// tile is a chapter, a drill or the first rival.
type tile struct {
	trainview.Entry
	says    string
	share   float32 // how much of a begun chapter is done
	current bool    // the leading button opens it

	// Unless nil, either takes the place of the entry's picture.
	emblem   ruleset.Emblem
	portrait func(draw.Rect)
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
	most := max(1, min(int((width+gap)/(leastWidth+gap)), 6))
	rows = (count + most - 1) / most
	columns = (count + rows - 1) / rows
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
	if t.portrait != nil {
		t.portrait(r.Middle(side, side))
		return
	}
	trainview.Medallion(env, r.Middle(side, side), t.Piece, t.Icon, t.emblem)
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
