package widget

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

// Arrow returns the way that a key points on screen, which is zero for any but the four arrows.
func Arrow(key event.Key) (way draw.Point) {
	switch key {
	case event.Left:
		way[0] = -1
	case event.Right:
		way[0] = 1
	case event.Up:
		way[1] = -1
	case event.Down:
		way[1] = 1
	}
	return way
}

// stride returns how far a key goes along a row or down a column.
func stride[T int | float32](key event.Key, step, page, whole T) T {
	switch key {
	case event.Left, event.Up:
		return -step
	case event.Right, event.Down:
		return step
	case event.PageUp:
		return -page
	case event.PageDown:
		return page
	case event.Home:
		return -whole
	case event.End:
		return whole
	}
	return 0
}
