package models

import "github.com/go-gl/mathgl/mgl32"

// Tile returns a flat square of side 1, centred on the origin and facing up. Callers do not modify it.
func Tile() *Mesh { return tile }

var tile = &Mesh{
	Vertices: []Vertex{
		{mgl32.Vec3{-.5, 0, .5}, mgl32.Vec3{0, 1, 0}, 1},
		{mgl32.Vec3{.5, 0, .5}, mgl32.Vec3{0, 1, 0}, 1},
		{mgl32.Vec3{.5, 0, -.5}, mgl32.Vec3{0, 1, 0}, 1},
		{mgl32.Vec3{-.5, 0, -.5}, mgl32.Vec3{0, 1, 0}, 1},
	},
	Indices: []uint16{0, 1, 2, 0, 2, 3},
}
