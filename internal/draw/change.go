package draw

import (
	"image"
	"math"
)

// Change returns a box of pixels outside which the two lists give the same picture.
func Change(before, after []Quad) (box image.Rectangle) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for _, quads := range [...][]Quad{before, after} {
		for i := range quads {
			box = box.Union(quads[i].Area.pixels())
		}
	}
	return box
}

// AppendTouching appends the quads that reach into a box of pixels.
func AppendTouching(list, quads []Quad, box image.Rectangle) []Quad {
	for i := range quads {
		if quads[i].Area.pixels().Overlaps(box) {
			list = append(list, quads[i])
		}
	}
	return list
}

// pixels returns all that the box touches.
func (r Rect) pixels() image.Rectangle {
	down := func(v float32) int { return int(math.Floor(float64(v))) }
	return image.Rect(down(r.X), down(r.Y), -down(-r.Right()), -down(-r.Bottom()))
}
