package places

import (
	"slices"

	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
)

// prop is a part of a place that is tall enough to come between the camera and a square.
type prop struct {
	points []vec // along its edges, above the board's level
}

// pointSpacing is the farthest apart that a prop's points are along an edge.
const pointSpacing = 0.25

func newProp(mesh *models.Mesh) prop {
	var p prop
	seen := map[vec]bool{}
	for triangle := range slices.Chunk(mesh.Indices, 3) {
		for i, index := range triangle {
			from, to := mesh.Vertices[index].Position, mesh.Vertices[triangle[(i+1)%3]].Position
			steps := 1 + int(to.Sub(from).Len()/pointSpacing)
			for step := range steps {
				// Written so that the two triangles on an edge give the very same points.
				point := from.Mul(float32(steps-step) / float32(steps)).Add(to.Mul(float32(step) / float32(steps)))
				if point.Y() > 0 && !seen[point] {
					seen[point] = true
					p.points = append(p.points, point)
				}
			}
		}
	}
	return p
}

// opacity falls to 0 as the prop's outline comes up to the squares, as seen from an eye, and as the eye
// comes up to the prop.
func (p prop) opacity(eye vec) float32 {
	const gone, whole = 4 + pointSpacing/2, 4.4
	const touching, apart = 1.2, 2.2
	nearest := float32(whole)
	squaredDistance := float32(apart * apart)
	for _, point := range p.points {
		nearest = min(nearest, sightDistance(eye, point))
		squaredDistance = min(squaredDistance, point.Sub(eye).LenSqr())
	}
	return ease.Smooth(min(ease.Span(nearest, gone, whole), ease.Span(squaredDistance, touching*touching, apart*apart)))
}

// sightDistance follows a line of sight on from a point, down through the heights at which pieces stand. It
// returns how near that comes to the board's centre, measured so that the squares end at 4.
func sightDistance(eye, point vec) float32 {
	const pieceHeight, never = 0.9, 100
	along := point.Sub(eye)
	if along.Y() >= 0 {
		return never
	}
	high := point.Add(along.Mul(min(pieceHeight-point.Y(), 0) / along.Y()))
	low := point.Sub(along.Mul(point.Y() / along.Y()))
	nearest := min(boardDistance(high), boardDistance(low))
	// Between its ends, a line is nearest where it crosses one of the board's diagonals.
	for _, sign := range [...]float32{1, -1} {
		from, to := high.X()+sign*high.Z(), low.X()+sign*low.Z()
		if from*to < 0 {
			nearest = min(nearest, boardDistance(high.Add(low.Sub(high).Mul(from/(from-to)))))
		}
	}
	return nearest
}

// boardDistance is half the side of the square round the board's centre that a place lies on.
func boardDistance(at vec) float32 { return max(at.X(), -at.X(), at.Z(), -at.Z()) }
