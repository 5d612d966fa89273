package profile

import (
	"math"
	"slices"
	"strconv"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui/widget"
)

const (
	lineWidth   = 2
	axisWidth   = 36
	mostDotted  = 30 // points of a line that are marked singly
	datePattern = "2 Jan"
)

// plot is a figure, and how it has changed from game to game.
type plot struct {
	title, figure, aside string
	empty                string // stands in place of a line that has no points

	line, dots []float32
	unit       string
	leastSpan  float32 // of the scale, so that a small change looks small

	low, high   float32
	marks       [2]string // of low and high
	first, last string    // dates
}

// frame chooses round numbers for the scale, and names the dates of the games at its ends.
func (p *plot) frame(games []progress.Game) {
	values := slices.Concat(p.line, p.dots)
	step := float64(p.leastSpan / 2)
	p.low = float32(step * math.Floor(float64(slices.Min(values))/step))
	p.high = float32(step * math.Ceil(float64(slices.Max(values))/step))
	p.low = min(p.low, max(p.high-p.leastSpan, 0))
	p.high = max(p.high, p.low+p.leastSpan)
	p.marks = [2]string{strconv.Itoa(int(p.low)) + p.unit, strconv.Itoa(int(p.high)) + p.unit}

	first := games[0].Ended
	last := games[len(games)-1].Ended
	pattern := datePattern
	if first.Year() != last.Year() {
		pattern += " 2006"
	}
	p.last = last.Format(pattern)
	if p.last != first.Format(pattern) {
		p.first = first.Format(pattern)
	}
}

func (p *plot) layout(c *widget.Context, r draw.Rect, color draw.Color) {
	r = card(c, r)
	figure := widget.Style{Size: 26, Bold: true}
	row := r.CutTop(28, gap)
	c.Text(row.CutLeft(c.Width(p.title, widget.Strong)+1, 10), p.title, widget.Strong)
	c.Text(row.CutLeft(c.Width(p.figure, figure)+1, gap), p.figure, figure.In(color))
	c.Text(row, p.aside, rightAligned(c.Quiet()))
	if len(p.line) == 0 {
		p.layoutEmpty(c, r, color)
		return
	}

	small := widget.Style{Size: 12, Color: c.Theme.Quiet}
	dates := r.CutBottom(14, 6)
	axis := r.CutLeft(axisWidth, 4)
	dates.CutLeft(axisWidth, 4)
	c.Text(dates, p.first, small)
	c.Text(axis.CutTop(12, 0), p.marks[1], small)
	c.Text(axis.CutBottom(12, 0), p.marks[0], small)
	small.Align = 1
	c.Text(dates, p.last, small)

	r = r.Inset(0, 6)
	for i := range 3 {
		c.Rule(draw.Rect{X: r.X, Y: r.Y + r.H*float32(i)/2, W: r.W})
	}
	p.layoutPoints(c, r.Inset(4, 0), color)
}

// layoutEmpty shows a dotted line that is waiting to be drawn.
func (p *plot) layoutEmpty(c *widget.Context, r draw.Rect, color draw.Color) {
	c.Lines(r.CutBottom(38, 0), p.empty, c.Quiet())
	r = r.Inset(4, 4)
	for x := float32(0); x <= r.W; x += 10 {
		share := x / r.W
		rise := .85*share + .15*float32(math.Sin(float64(share*9)))
		dot(c, draw.Point{r.X + x, r.Bottom() - r.H*rise}, 3, color.Fade(.5-.4*share))
	}
	dot(c, draw.Point{r.X, r.Bottom()}, 8, color)
}

func (p *plot) layoutPoints(c *widget.Context, r draw.Rect, color draw.Color) {
	steps := float32(len(p.line) - 1)
	at := func(i int, value float32) draw.Point {
		share := float32(1)
		if steps > 0 {
			share = float32(i) / steps
		}
		return draw.Point{r.X + r.W*share, p.height(r, value)}
	}
	faint := c.Theme.Text.Fade(min(.5, 12/float32(len(p.line))+.1)) // a crowd of dots must not hide the line
	for i, value := range p.dots {
		dot(c, at(i, value), 4, faint)
	}
	p.stroke(c, r, color)
	if len(p.dots) == 0 && len(p.line) <= mostDotted {
		for i, value := range p.line {
			dot(c, at(i, value), 6, color)
		}
	}
	end := at(len(p.line)-1, p.line[len(p.line)-1])
	dot(c, end, 16, color.Fade(.25))
	dot(c, end, 8, color)
}

func (p *plot) height(r draw.Rect, value float32) float32 {
	return r.Bottom() - r.H*(value-p.low)/(p.high-p.low)
}

// valueAt returns the line's value at a share of its length.
func (p *plot) valueAt(share float32) float32 {
	position := min(share, 1) * float32(len(p.line)-1)
	i := int(position)
	return ease.Mix(p.line[i], p.line[min(i+1, len(p.line)-1)], position-float32(i))
}

// stroke paints the line and the area under it, one column of pixels at a time, since the canvas has only boxes.
func (p *plot) stroke(c *widget.Context, r draw.Rect, color draw.Color) {
	pixel := 1 / c.Scale
	for x := float32(0); x < r.W; x += pixel {
		from := p.height(r, p.valueAt(x/r.W))
		to := p.height(r, p.valueAt((x+pixel)/r.W))
		middle := (from + to) / 2
		// A slope's column is taller than the line is wide.
		half := min(lineWidth*float32(math.Hypot(1, float64((to-from)/pixel))), max(from, to)-min(from, to)+2*lineWidth) / 2
		c.Fill(draw.Rect{X: r.X + x, Y: middle, W: pixel, H: r.Bottom() - middle}, 0, color.Fade(.1))
		column(c, r.X+x, middle-half, middle+half, color)
	}
}

// column paints part of a column of pixels, and fades the two that it only partly covers.
func column(c *widget.Context, x, top, bottom float32, color draw.Color) {
	pixel := 1 / c.Scale
	first := float32(math.Ceil(float64(top/pixel))) * pixel
	last := float32(math.Floor(float64(bottom/pixel))) * pixel
	c.Fill(draw.Rect{X: x, Y: first - pixel, W: pixel, H: pixel}, 0, color.Fade((first-top)/pixel))
	c.Fill(draw.Rect{X: x, Y: first, W: pixel, H: last - first}, 0, color)
	c.Fill(draw.Rect{X: x, Y: last, W: pixel, H: pixel}, 0, color.Fade((bottom-last)/pixel))
}

func dot(c *widget.Context, at draw.Point, size float32, color draw.Color) {
	c.Fill(draw.Rect{X: at[0], Y: at[1]}.Middle(size, size), size/2, color)
}
