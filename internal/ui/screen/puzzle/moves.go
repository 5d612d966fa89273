package puzzle

import (
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// blank stands for the move that is asked for.
const blank = "?"

// moveRow is a move of White's and one of Black's. Either may be missing.
type moveRow struct {
	number string
	names  [2]string
}

// moveRows lists the moves that lead to a node, and a blank after them if one more is asked for.
func moveRows(shown *game.Node, asking bool) (rows []moveRow) {
	add := func(before *game.Node, name string) {
		side := before.After.Turn()
		if side == rules.White || len(rows) == 0 {
			rows = append(rows, moveRow{number: fmt.Sprint(before.After.MoveNumber(), "."), names: [2]string{"…"}})
		}
		rows[len(rows)-1].names[side] = name
	}
	for _, node := range shown.Line() {
		add(node.Parent(), node.Name)
	}
	if asking {
		add(shown, blank)
	}
	return rows
}

// layoutMoves shows as many of the last rows as fit.
func layoutMoves(c *widget.Context, r draw.Rect, rows []moveRow) {
	const height = 32
	fit := max(int(r.H/height), 0)
	r = r.Inset(ui.Gap, 0)
	for _, row := range rows[max(len(rows)-fit, 0):] {
		line := r.CutTop(height, 0)
		c.Text(line.CutLeft(36, 0), row.number, c.Quiet())
		line.W = min(line.W, 280)
		for side, name := range row.names {
			cell := line.Column(side, 2, ui.Gap).Inset(0, 2)
			style := widget.Strong
			if name == blank {
				c.Stroke(cell, widget.Radius, 1, c.Gold().Fade(.7))
				style.Color = c.Gold()
			}
			c.Text(cell.Inset(12, 0), name, style)
		}
	}
}
