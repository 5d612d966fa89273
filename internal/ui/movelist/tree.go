package movelist

import (
	"slices"
	"sort"
	"strconv"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

const treeScroll = "tree"

// Tree lists a game with its comments and nested variations, and keeps the cursor in sight. A frame
// costs only what is visible.
type Tree struct {
	env  *ui.Env
	game *game.Game
	look func(*game.Node)

	flow     flow
	basis    flowBasis
	followed treePlace
}

// flowBasis is all that a flow depends on.
type flowBasis struct {
	version      int
	width, scale float32
}

// treePlace is all that decides where the tree should be scrolled to.
type treePlace struct {
	flowBasis
	cursor *game.Node
	height float32
}

// NewTree returns a tree that calls look when the player taps a move.
func NewTree(env *ui.Env, g *game.Game, look func(*game.Node)) *Tree {
	env.Widgets.Rewind(treeScroll)
	return &Tree{env: env, game: g, look: look}
}

// Scroll returns the id under which the tree scrolls.
func (t *Tree) Scroll() string { return treeScroll }

// Layout fills an area. The version must change whenever the game does.
func (t *Tree) Layout(area draw.Rect, version int) {
	c := t.env.Widgets
	basis := flowBasis{version: version, width: area.W, scale: c.Scale}
	if basis != t.basis {
		t.basis = basis
		t.flow.set(&c.Canvas, t.game, area.W)
	}
	reach := c.Reach
	c.Reach = max(reach, widget.PointerOnly) // the arrow keys do this job
	c.Scroll(treeScroll, area, func(r *draw.Rect) {
		t.layoutRows(area, r.Y)
		r.Y += t.flow.height + gap
	})
	c.Reach = reach

	place := treePlace{flowBasis: basis, cursor: t.game.Cursor(), height: area.H}
	if place != t.followed {
		t.followed = place
		t.reveal(place.cursor, area.H)
	}
}

// reveal shows a move, and as far as they fit the row after it, which may be its comment, and the row before.
func (t *Tree) reveal(node *game.Node, room float32) {
	c := t.env.Widgets
	rows := t.flow.rows
	i := slices.IndexFunc(t.flow.cells, func(c cell) bool { return c.node == node })
	if i < 0 {
		c.Reveal(treeScroll, 0, 0)
		return
	}
	at := t.flow.cells[i].row
	next := rows[min(at+1, len(rows)-1)]
	bottom := min(next.top+next.height, rows[at].top+room)
	top := rows[max(at-1, 0)].top
	if bottom-top > room {
		top = rows[at].top
	}
	c.Reveal(treeScroll, top, bottom)
}

// layoutRows draws the rows that show in an area, given where the first of all lies.
func (t *Tree) layoutRows(area draw.Rect, origin float32) {
	rows := t.flow.rows
	first := sort.Search(len(rows), func(i int) bool { return origin+rows[i].top+rows[i].height > area.Y })
	for i := first; i < len(rows) && origin+rows[i].top < area.Bottom(); i++ {
		row := &rows[i]
		r := draw.Rect{X: area.X, Y: origin + row.top, W: area.W, H: row.height}
		t.guides(r, row)
		if row.comment != "" {
			t.comment(r, row)
		}
		for j := row.from; j < row.to; j++ {
			cell := &t.flow.cells[j]
			at := draw.Rect{X: r.X + cell.x, Y: r.Y, W: cell.width, H: r.H}
			t.move(at, j, row.depth, area.Inset(0, -.01).Holds(at))
		}
	}
}

// guides draws a line down the side of each variation that holds a row, and a spur where one begins.
func (t *Tree) guides(r draw.Rect, row *row) {
	c := t.env.Widgets
	color := c.Theme.Panel.Mix(c.Theme.Quiet, .35)
	x := r.X
	for level := range min(row.depth, mostIndents) {
		x = r.X + cellPadding + indentStep*float32(level)
		c.Fill(draw.Rect{X: x, Y: r.Y, W: 2, H: r.H}, 0, color)
	}
	if row.first {
		c.Fill(draw.Rect{X: x, Y: r.Y + min(r.H, touch)/2 - 1, W: indentStep - cellPadding, H: 2}, 0, color)
	}
}

func (t *Tree) comment(r draw.Rect, row *row) {
	c := t.env.Widgets
	text := draw.Rect{X: r.X + row.indent() + cellPadding, Y: r.Y, W: t.flow.commentWidth(row)}
	c.Paragraph(&text, row.comment, commentStyle.In(c.Theme.Accent.Mix(c.Theme.Text, .55)))
	if t.flow.commentHeight(row) != row.height { // a font has arrived for its script
		t.basis = flowBasis{}
		c.Stale = true
	}
}

// move draws a cell. One that is partly scrolled away cannot be pressed, and so it is faint.
func (t *Tree) move(r draw.Rect, index, depth int, whole bool) {
	c := t.env.Widgets
	cell := &t.flow.cells[index]
	node := cell.node
	opacity := c.Opacity
	if !whole {
		c.Opacity *= .4
	}
	style := moveStyle(depth).In(t.nameColor(node, depth))
	numberStyle := c.Quiet()
	if node == t.game.Cursor() {
		c.Fill(r.Inset(0, 5), widget.Radius-2, c.Theme.Action)
		style.Color = c.Theme.Text
		numberStyle.Color = c.Theme.Text
	}
	if cell.id == "" {
		cell.id = cellID(node, index, depth)
		cell.label = words.Join(" ", cell.number, cell.name)
	}
	if whole && c.Cell(r, cell.id, cell.label, widget.Flat) {
		t.look(node)
	}
	if len(node.Shapes) > 0 {
		c.Fill(draw.Rect{X: r.Right() - 8, Y: r.Y + 9, W: 5, H: 5}, 3, c.Theme.Accent)
	}
	r = r.Middle(t.flow.textWidth(cell, depth), r.H)
	c.Text(r.CutLeft(t.flow.numberWidth(cell), 0), cell.number, numberStyle)
	c.Text(r, cell.name, style)
	c.Opacity = opacity
}

func cellID(node *game.Node, index, depth int) string {
	if depth == 0 {
		return "move-" + strconv.Itoa(node.Ply())
	}
	return "variation-" + strconv.Itoa(index+1)
}

func (t *Tree) nameColor(node *game.Node, depth int) draw.Color {
	theme := &t.env.Widgets.Theme
	if glyph, judged := gameview.Judgement(node); judged {
		return glyph.Color
	}
	if depth > 0 {
		return theme.Text.Mix(theme.Quiet, .45)
	}
	return theme.Text
}
