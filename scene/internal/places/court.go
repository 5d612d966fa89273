package places

import (
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// A court lies along the board on its captor's right, in the half farther from them. That leaves the
// ground beside a5 and h4 to League's monsters. These are the bounds of the court on the h-file's side.
const (
	courtInner, courtOuter = 4.58, 5.36
	courtNear, courtFar    = -0.1, -2.9
	courtLevel             = -0.07
)

// Seat returns where a captured piece of a colour stands: the nth of count, from 0. They fill the row
// beside the board from its far end, then a second row, and close up when that is full.
func Seat(color rules.Color, nth, count int) lowpoly.Vec {
	const margin, rowGap = 0.2, 0.38
	perRow := max(5, (count+1)/2)
	step := (courtNear - courtFar - 2*margin) / float32(perRow-1)
	x := courtInner + margin + rowGap*float32(nth/perRow)
	z := courtFar + margin + step*float32(nth%perRow)
	if color == rules.White {
		return vec{-x, courtLevel, -z}
	}
	return vec{x, courtLevel, z}
}

// courts sets a floor, modelled round the origin with its top at y = 0, in both courts.
func courts(floor shape) shape {
	return floor.Move((courtInner+courtOuter)/2, courtLevel, (courtNear+courtFar)/2).Around(2)
}

// courtSlabs is a court's floor, as count slabs in a row with a gap between them.
func courtSlabs(count int, gap float32) shape {
	const thickness = courtLevel - groundLevel
	step := (courtNear - courtFar) / float32(count)
	var slabs shape
	for i := range count {
		slab := lowpoly.Box(courtOuter-courtInner, thickness, step-gap)
		slabs = append(slabs, slab.Move(0, -thickness, step*(float32(i)-float32(count-1)/2))...)
	}
	return slabs
}
