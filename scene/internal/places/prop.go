package places

import (
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
)

// prop is a part of a place that is tall enough to come between the camera and a square.
type prop struct {
	mesh    *models.Mesh
	corners []vec // those above the board's level, each once
}

func newProp(mesh *models.Mesh) prop {
	p := prop{mesh: mesh}
	seen := map[vec]bool{}
	for _, v := range mesh.Vertices {
		if v.Position.Y() > 0 && !seen[v.Position] {
			seen[v.Position] = true
			p.corners = append(p.corners, v.Position)
		}
	}
	return p
}

// opacity falls to 0 as the prop's outline comes up to the squares, as seen from an eye.
func (p prop) opacity(eye vec) float32 {
	const gone, whole = 4.08, 4.4
	nearest := float32(whole)
	for _, corner := range p.corners {
		nearest = min(nearest, passes(eye, corner))
	}
	return ease.Smooth(ease.Span(nearest, gone, whole))
}

// passes follows a line of sight on from a point, down through the heights at which pieces stand. It
// returns how near that comes to the board's centre, measured so that the squares end at 4.
func passes(eye, point vec) float32 {
	const pieceHeight, never = 0.9, 100
	along := point.Sub(eye)
	if along.Y() >= 0 {
		return never
	}
	nearest := float32(never)
	for _, y := range [...]float32{0, min(pieceHeight/2, point.Y()), min(pieceHeight, point.Y())} {
		at := point.Add(along.Mul((y - point.Y()) / along.Y()))
		nearest = min(nearest, max(at.X(), -at.X(), at.Z(), -at.Z()))
	}
	return nearest
}
