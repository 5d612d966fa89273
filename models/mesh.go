// Package models makes the game's meshes from code. Units are squares and +Y is up.
package models

import "github.com/go-gl/mathgl/mgl32"

// Vertex is a point of a surface.
type Vertex struct {
	Position, Normal mgl32.Vec3
	Shade            float32 // baked ambient light: 1 in the open, 0 in the dark
}

// Mesh is a list of triangles, counter-clockwise seen from outside.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint16
	Paint    []mgl32.Vec3 // the sRGB colour of each vertex, or nil for a mesh that has no colours of its own
	Accent   []float32    // how much of an instance's accent colour each vertex takes, from 0 to 1, or nil
	Sway     []float32    // how far the wind moves each vertex, or nil
	Haze     []float32    // how much of the sky's colour each vertex takes, from 0 to 1, or nil
	Group    []uint8      // which group each vertex is in, for fading one group apart from the rest, or nil
}
