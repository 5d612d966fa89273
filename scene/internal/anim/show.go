package anim

import (
	"slices"

	"grandmastergrid/rules"
)

// ShowTime is how long Show takes.
const ShowTime = .26

// mostJourneys is how many pieces may cross the board at once. More could not be followed by eye, nor
// kept from running through each other.
const mostJourneys = 4

// change is a piece that is not where it was. It has no from if it is new, and no to if it goes.
type change struct {
	from, to Pose
	square   rules.Square // on which it ends, or NoSquare
}

func (c *change) travels() bool { return c.from.Size > 0 && c.to.Size > 0 }

// Show changes from before to any layout. A few pieces go from the nearest place that one like them has
// left, courts included. Any others fade out and in where they stand.
func (b *Board) Show(before *Before) {
	var leaving []Pose
	var arriving []change
	others := slices.Clone(b.Bulks)
	for sq := range rules.Square(64) {
		was := before.Poses[sq]
		now := b.Resting(sq)
		if was.Piece == now.Piece {
			others = append(others, Still(now))
			if now.Piece.Kind != rules.NoKind && (was.Lean != now.Lean || was.Signs != now.Signs) {
				b.Script.Cast(sq, ShowTime, Blend(was, now, 0, ShowTime))
			}
			continue
		}
		if was.Piece.Kind != rules.NoKind {
			leaving = append(leaving, was)
		}
		if now.Piece.Kind != rules.NoKind {
			arriving = append(arriving, change{to: now, square: sq})
		}
	}
	filled, emptied := b.shiftCourts(before.Layout.Taken, 0, ShowTime)
	for _, seat := range filled {
		arriving = append(arriving, change{to: seat, square: rules.NoSquare})
	}
	changes := pairUp(append(leaving, emptied...), arriving)

	ways := b.journeys(changes, others)
	for i, c := range changes {
		way := ways[i]
		if way == nil {
			way = c.fade()
		}
		b.Script.Cast(c.square, ShowTime, way)
	}
}

// fade is the change as a fade out and then a fade in.
func (c *change) fade() Actor {
	const half = ShowTime / 2
	return FadeOut(c.from, 0, half).Then(half, FadeIn(c.to, half, ShowTime))
}

// journeys returns the way of each change that travels. They are all nil if there are too many, or if one
// of them cannot be kept clear of the rest.
func (b *Board) journeys(changes []change, others []Actor) []Actor {
	var travellers []int
	for i, c := range changes {
		if c.travels() {
			travellers = append(travellers, i)
		} else {
			others = append(others, c.fade())
		}
	}
	ways := make([]Actor, len(changes))
	if len(travellers) > mostJourneys {
		return ways
	}
	for _, i := range travellers {
		way, ok := b.journey(changes[i].from, changes[i].to, others)
		if !ok {
			return make([]Actor, len(changes))
		}
		ways[i] = way
		others = append(others, way)
	}
	return ways
}

// journey slides a piece if the way is free, and otherwise flies it. It is false if neither is clear.
func (b *Board) journey(from, to Pose, others []Actor) (Actor, bool) {
	slide := Blend(from, to, 0, ShowTime)
	onBoard := from.Court == 0 && to.Court == 0
	if onBoard && b.Collisions(slide, 0, ShowTime, others) == 0 {
		return slide, true
	}
	flight, ok := b.Fly(from, to, 0, ShowTime, Flight{Height: .5}, others)
	return flight.Then(ShowTime, Still(to)), ok
}

// pairUp gives each arriving piece the nearest leaving one like it, and adds those that only leave.
func pairUp(leaving []Pose, arriving []change) []change {
	for i := range arriving {
		to := arriving[i].to
		nearest := -1
		for j, from := range leaving {
			if from.Piece == to.Piece && (nearest < 0 || from.At.Sub(to.At).Len() < leaving[nearest].At.Sub(to.At).Len()) {
				nearest = j
			}
		}
		if nearest >= 0 {
			arriving[i].from = leaving[nearest]
			leaving = slices.Delete(leaving, nearest, nearest+1)
		}
	}
	for _, from := range leaving {
		arriving = append(arriving, change{from: from, square: rules.NoSquare})
	}
	return arriving
}
