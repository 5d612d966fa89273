package lesson

import (
	"fmt"
	"slices"
	"strconv"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
)

// stepList lists a chapter's steps with their stars. Any of them can be chosen.
type stepList struct {
	env      *ui.Env
	progress *progress.Store
	choose   func(*lesson.Step)

	labels   memo.Last[labelBasis, []string]
	revealed *lesson.Step
}

type labelBasis struct {
	chapter  *lesson.Chapter
	revision int
}

func (l *stepList) stars(step *lesson.Step) int { return l.progress.Profile().Lessons.Stars(step.ID) }

func (l *stepList) writeLabels(basis labelBasis) (labels []string) {
	for _, step := range basis.chapter.Steps {
		labels = append(labels, fmt.Sprintf("%s, %d of %d stars", step.Title, l.stars(step), lesson.MostStars))
	}
	return labels
}

// layout cuts the list off the bottom of r. A chapter of one step has none.
func (l *stepList) layout(r *draw.Rect, current *lesson.Step) {
	c := l.env.Widgets
	steps := current.Chapter.Steps
	fitting := min(int(r.H/touch), len(steps))
	if fitting < 2 {
		return
	}
	rows := widget.Rows{ID: "step", Count: len(steps), Height: touch, Reveal: -1}
	if l.revealed != current {
		l.revealed = current
		rows.Reveal = slices.Index(steps, current)
	}
	labels := l.labels.Of(labelBasis{current.Chapter, l.progress.Revision()}, l.writeLabels)
	c.List(r.CutBottom(float32(fitting)*touch, 0), rows, func(i int, row draw.Rect) {
		if steps[i] == current {
			c.Fill(row, widget.Radius, c.Theme.Control.Fade(.6))
		}
		if c.Row(row, rows, i, labels[i]) {
			l.choose(steps[i])
		}
		l.paint(row.Inset(12, 0), i, steps[i], steps[i] == current)
	})
}

func (l *stepList) paint(r draw.Rect, i int, step *lesson.Step, current bool) {
	c := l.env.Widgets
	style := widget.Body.In(c.Theme.Quiet)
	if current {
		style = widget.Strong
	}
	c.Text(r.CutLeft(16, gap), strconv.Itoa(i+1), widget.Body.In(c.Theme.Quiet))
	tiles.Stars(l.env, r.CutRight(54, gap).Middle(54, 18), l.stars(step), lesson.MostStars)
	c.Text(r, step.Title, style)
}
