package trainview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
)

const (
	figureHeight = 60
	// GoalHeight is what each Goal takes.
	GoalHeight = 28
)

// Figure is a number with a word or two under it.
type Figure struct{ Value, Label string }

// Figures sets figures side by side at the top of r, if they fit, and takes that much off it.
func Figures(c *widget.Context, r *draw.Rect, figures []Figure) {
	if r.H < figureHeight {
		return
	}
	row := r.CutTop(figureHeight, gap)
	for i, figure := range figures {
		box := row.Column(i, len(figures), gap)
		c.Fill(box, widget.Radius, c.Theme.Control.Fade(.35))
		box = box.Inset(gap/2, 6)
		c.Text(box.CutBottom(18, 0), figure.Label, c.Quiet().Centered())
		c.Text(box, figure.Value, widget.Title.Centered())
	}
}

// Goal is what one star is for. It is still in reach while it is neither earned nor missed.
type Goal struct {
	Text           string
	Earned, Missed bool
}

// Goals lists goals at the top of r, if they fit, and takes that much off it.
func Goals(c *widget.Context, r *draw.Rect, goals []Goal) {
	height := GoalHeight * float32(len(goals))
	if r.H < height {
		return
	}
	list := r.CutTop(height, gap).Inset(gap, 0)
	for _, goal := range goals {
		icon := icons.ToggleStarBorder
		color := c.Gold()
		style := widget.Body
		if goal.Earned {
			icon = icons.ToggleStar
		} else if goal.Missed {
			icon = icons.ContentRemove
			color = c.Theme.Quiet
			style.Color = color
		}
		row := list.CutTop(GoalHeight, 0)
		c.Icon(row.CutLeft(24, 12), icon, 22, color)
		c.Text(row, goal.Text, style)
	}
}
