package draw

import "github.com/go-gl/mathgl/mgl32"

// Point is a place or a size on the screen, with y growing downwards.
type Point = mgl32.Vec2

// Rect is a box on the screen.
type Rect struct{ X, Y, W, H float32 }

// Right returns the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center returns the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether the box has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p is inside.
func (r Rect) Contains(p Point) bool {
	return p[0] >= r.X && p[0] < r.Right() && p[1] >= r.Y && p[1] < r.Bottom()
}

// Holds reports whether o lies wholly inside, give or take rounding.
func (r Rect) Holds(o Rect) bool {
	r = r.Inset(-.1, -.1)
	return o.X >= r.X && o.Y >= r.Y && o.Right() <= r.Right() && o.Bottom() <= r.Bottom()
}

// Inset moves each side inwards.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Intersect returns the part that the two share.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, min(r.Right(), o.Right()) - x, min(r.Bottom(), o.Bottom()) - y}
}

// Middle returns a box of the given size with the same centre.
func (r Rect) Middle(w, h float32) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// Scale multiplies every coordinate.
func (r Rect) Scale(by float32) Rect { return Rect{r.X * by, r.Y * by, r.W * by, r.H * by} }

// CutTop takes a strip, and a gap after it, off the top and returns the strip.
func (r *Rect) CutTop(h, gap float32) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y = r.Y + h + gap
	r.H = r.H - h - gap
	return strip
}

// CutBottom is CutTop from below.
func (r *Rect) CutBottom(h, gap float32) Rect {
	r.H -= h + gap
	return Rect{r.X, r.Bottom() + gap, r.W, h}
}

// CutLeft is CutTop from the left.
func (r *Rect) CutLeft(w, gap float32) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X = r.X + w + gap
	r.W = r.W - w - gap
	return strip
}

// CutRight is CutTop from the right.
func (r *Rect) CutRight(w, gap float32) Rect {
	r.W -= w + gap
	return Rect{r.Right() + gap, r.Y, w, r.H}
}

// Column returns column i of n equal ones with gaps between them.
func (r Rect) Column(i, n int, gap float32) Rect {
	w := (r.W - gap*float32(n-1)) / float32(n)
	return Rect{r.X + float32(i)*(w+gap), r.Y, w, r.H}
}
