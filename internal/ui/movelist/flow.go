package movelist

import (
	"strconv"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const (
	indentStep     = 14
	mostIndents    = 6    // deeper variations are set no further in
	cellPadding    = 7    // on each side of a move
	numberSpace    = 4    // between a move's number and its name
	longestComment = 8000 // letters; the rest stays in the game but is not shown
)

var (
	variationStyle = widget.Style{Size: 14}
	commentStyle   = widget.Style{Size: 14}
)

// flow is a game set as text for one width. Moves run on as words do. A comment starts a new row,
// and so does a variation, which is set further in.
type flow struct {
	canvas *widget.Canvas
	width  float32

	rows   []row
	cells  []cell
	height float32

	open  bool    // the last row can take more moves
	pen   float32 // where in it the next one goes
	first bool    // the next row begins a variation
}

// row holds either moves or a comment.
type row struct {
	top, height float32
	depth       int  // 0 on the main line
	first       bool // of its variation
	from, to    int  // its cells
	comment     string
}

type cell struct {
	node         *game.Node
	number, name string // the number may be empty
	x, width     float32
	row          int
	id, label    string // made when it is first shown
}

func (r *row) indent() float32 { return indentStep * float32(min(r.depth, mostIndents)) }

func moveStyle(depth int) widget.Style {
	if depth == 0 {
		return widget.Strong
	}
	return variationStyle
}

// set lays out a game, in the memory of the last one.
func (f *flow) set(canvas *widget.Canvas, g *game.Game, width float32) {
	*f = flow{canvas: canvas, width: width, rows: f.rows[:0], cells: f.cells[:0]}
	f.addComment(g.Root().Comment, 0)
	f.addLine(g.Root().Next(), 0)
}

func (f *flow) addLine(first *game.Node, depth int) {
	for node := first; node != nil; node = node.Next() {
		f.addComment(node.Preface, depth)
		f.addMove(node, depth)
		f.addComment(node.Comment, depth)
		for _, other := range node.Alternatives() {
			f.open = false
			f.first = true
			f.addLine(other, depth+1)
			f.open = false
		}
	}
}

func (f *flow) addRow(depth int) *row {
	f.rows = append(f.rows, row{top: f.height, depth: depth, first: f.first, from: len(f.cells), to: len(f.cells)})
	f.first = false
	return &f.rows[len(f.rows)-1]
}

func (f *flow) addComment(comment string, depth int) {
	if comment == "" {
		return
	}
	text := words.Shorten(game.Prose(comment), longestComment)
	if text == "" {
		return
	}
	r := f.addRow(depth)
	r.comment = text
	r.height = f.commentHeight(r)
	f.height += r.height
	f.open = false
}

func (f *flow) commentWidth(r *row) float32 { return f.width - r.indent() - 2*cellPadding }

func (f *flow) commentHeight(r *row) float32 {
	return f.canvas.Height(r.comment, commentStyle, f.commentWidth(r)) + gap/2
}

// addMove keeps White's move in one row with the reply.
func (f *flow) addMove(node *game.Node, depth int) {
	before := node.Parent().After
	white := before.Turn() == rules.White
	c := cell{node: node, name: node.Name + gameview.Glyphs(node)}
	if white {
		c.number = strconv.Itoa(before.MoveNumber()) + "."
	}
	c.width = f.cellWidth(&c, depth)
	needed := c.width
	if next := node.Next(); white && next != nil {
		needed += f.cellWidth(&cell{name: next.Name + gameview.Glyphs(next)}, depth)
	}
	if !f.open || f.pen+needed > f.width {
		r := f.addRow(depth)
		r.height = touch
		f.height += touch
		f.pen = r.indent()
		f.open = true
		if !white {
			c.number = strconv.Itoa(before.MoveNumber()) + "…"
			c.width = f.cellWidth(&c, depth)
		}
	}
	c.x = f.pen
	c.row = len(f.rows) - 1
	f.pen += c.width
	f.cells = append(f.cells, c)
	f.rows[c.row].to++
}

func (f *flow) cellWidth(c *cell, depth int) float32 {
	return max(touch, f.textWidth(c, depth)+2*cellPadding)
}

func (f *flow) textWidth(c *cell, depth int) float32 {
	return f.numberWidth(c) + f.canvas.Width(c.name, moveStyle(depth)) + 1
}

func (f *flow) numberWidth(c *cell) float32 {
	if c.number == "" {
		return 0
	}
	return f.canvas.Width(c.number, widget.Small) + numberSpace
}
