package camera

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// targetSize is the least width and height at which a legal target can be hit.
const targetSize = 44

const allSquares = ^draw.Squares(0)

// Solids is what stands on the squares.
type Solids interface {
	// Hit returns how far along a ray it meets what is on a square, or geom.Miss.
	Hit(r geom.Ray, sq rules.Square) float32
	// Middle is the middle of what is on a square, or of the square itself.
	Middle(sq rules.Square) geom.Vec
}

// Picker maps between points of the window and squares.
type Picker struct {
	Lens   *Lens
	Marks  *draw.Highlights
	Solids Solids
}

// Pick returns the square that a pointer means, or NoSquare: the first solid under it, or else the board.
// The highlighted targets can be reached through a piece in front and by a near miss.
func (p Picker) Pick(at draw.Point) rules.Square {
	ray := p.Lens.Ray(at)
	piece := p.firstSolid(ray, allSquares)
	floor := rules.NoSquare
	if point, ok := ray.AtHeight(0); ok {
		floor = geom.SquareUnder(point)
	}
	target, distance := p.nearestTarget(at)
	if p.Marks.Targets.Has(piece) || p.Marks.Selectable.Has(piece) && !p.Marks.Dragging {
		if distance < p.Locate(piece).Sub(at).Len() {
			return target
		}
		return piece
	}
	behind := p.firstSolid(ray, p.Marks.Targets)
	switch {
	case behind != rules.NoSquare && p.Locate(behind).Sub(at).Len() <= distance:
		return behind
	case target != rules.NoSquare:
		return target
	case p.Marks.Targets.Has(floor) || piece == rules.NoSquare:
		return floor
	}
	return piece
}

func (p Picker) nearestTarget(at draw.Point) (rules.Square, float32) {
	nearest := rules.NoSquare
	least := float32(geom.Miss)
	for sq := range rules.Square(64) {
		if !p.Marks.Targets.Has(sq) {
			continue
		}
		offset := p.Locate(sq).Sub(at)
		if max(geom.Abs(offset[0]), geom.Abs(offset[1])) <= targetSize/2 && offset.Len() < least {
			nearest = sq
			least = offset.Len()
		}
	}
	return nearest, least
}

func (p Picker) firstSolid(ray geom.Ray, among draw.Squares) rules.Square {
	first := rules.NoSquare
	least := float32(geom.Miss)
	for sq := range rules.Square(64) {
		if !among.Has(sq) {
			continue
		}
		distance := p.Solids.Hit(ray, sq)
		if distance < least {
			first = sq
			least = distance
		}
	}
	return first
}

// Locate returns where the middle of a square, or of what is on it, is in the window, hidden or not.
func (p Picker) Locate(sq rules.Square) draw.Point { return p.Lens.Project(p.Solids.Middle(sq)) }

// Aim returns the point that a person would aim at for a square: the middle of what can be seen of it.
func (p Picker) Aim(sq rules.Square) draw.Point {
	middle := p.Locate(sq)
	if p.clearance(sq, middle) == widestClearance {
		return middle
	}
	center := geom.Center(sq)
	squareWidth := p.Lens.Project(center.Add(p.Lens.Right())).Sub(p.Lens.Project(center)).Len()
	best := middle
	bestScore := float32(0)
	for row := -16; row <= 8; row++ {
		for column := -6; column <= 6; column++ {
			offset := draw.Point{float32(column), float32(row)}.Mul(1.0 / 14)
			nearness := 1 - offset.Len()/2
			if widestClearance+nearness <= bestScore {
				continue
			}
			at := middle.Add(offset.Mul(squareWidth))
			room := p.clearance(sq, at)
			if room > 0 && room+nearness > bestScore {
				best = at
				bestScore = room + nearness
			}
		}
	}
	return best
}

const widestClearance = 3

// clearance grades how far a pointer may stray from a point and still pick the square: 0 if the
// point itself does not.
func (p Picker) clearance(sq rules.Square, at draw.Point) float32 {
	if p.Pick(at) != sq {
		return 0
	}
	for grade, d := range [...]float32{1, 4} {
		for _, step := range [...]draw.Point{{d, d}, {d, -d}, {-d, d}, {-d, -d}} {
			if p.Pick(at.Add(step)) != sq {
				return float32(grade + 1)
			}
		}
	}
	return widestClearance
}

// Obstacles returns the squares whose solids hide a target, the hovered square or the keyboard's cursor.
func (p Picker) Obstacles() draw.Squares {
	var obstacles draw.Squares
	eye := p.Lens.Eye()
	for sq := range rules.Square(64) {
		if !p.Marks.Targets.Has(sq) && sq != p.Marks.Hover && sq != p.Marks.Cursor {
			continue
		}
		middle := p.Solids.Middle(sq)
		for _, stray := range [...]float32{0, .1} {
			sight := middle.Add(p.Lens.Near().Mul(stray)).Sub(eye)
			ray := geom.Ray{From: eye, Along: sight.Normalize()}
			for other := range rules.Square(64) {
				if other != sq && p.Solids.Hit(ray, other) < sight.Len() {
					obstacles.Add(other)
				}
			}
		}
	}
	return obstacles
}
