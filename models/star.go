package models

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

var star = once(func() solid.Solid {
	const points, notch, thickness = 5, .52, .4
	var rim solid.Ring
	for i := range 2 * points {
		radius := float32(1)
		if i%2 == 1 {
			radius = notch
		}
		sin, cos := math.Sincos(float64(i) * math.Pi / points)
		rim = append(rim, solid.Vertex{Position: mgl32.Vec3{-radius * float32(sin), radius * float32(cos), 0}, Shade: 1})
	}
	tip := func(z float32) solid.Ring { return solid.Ring{{Position: mgl32.Vec3{0, 0, z}, Shade: 1}} }
	return solid.Skin(solid.Faceted, []solid.Ring{tip(-thickness), rim, tip(thickness)}).Move(0, 1, 0)
})

// Star returns a cut star of radius 1 round y = 1, with a point up and its faces towards ±Z.
// Callers do not modify it.
func Star() *Mesh { return star() }
