package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
)

// Material is how a mesh is shaded.
type Material uint8

// The materials. Opaque meshes are drawn in this order, which is meant to be nearest first.
const (
	// Lit takes all the lights, has an outline, casts a shadow and shows in the mirror.
	Lit Material = iota
	// Tile is for models.Tile. It takes shadows, and its rim fades into Edge, which smooths the joins.
	Tile
	// Satin takes the key light with a soft sheen, and shadows.
	Satin
	// Floor is Baked, and takes shadows.
	Floor
	// Baked shows the mesh's Paint and Shade as they are, swaying in the wind and hazed by distance.
	Baked

	// Materials is their number.
	Materials = iota
)

// Instance is one placed copy of a mesh.
type Instance struct {
	Mesh     *models.Mesh
	Model    mgl32.Mat4
	Material Material
	Color    Color // multiplies the mesh's Paint; an alpha below 1 makes it translucent
	Edge     Color // the outline; its alpha scales the width
	Glow     Color // light that a Lit mesh gives off, scaled by its alpha

	// Accent shows, as far as its alpha, on the mesh's accent vertices. It replaces the colour of a
	// Lit mesh, and adds light to a Baked one.
	Accent Color
	// Bend curves a Lit mesh's y axis towards its x and z, in radians for each unit of height.
	Bend mgl32.Vec2
	// Faded lets the props of a merged Baked mesh fade one by one, at the cost of one more draw call for all.
	// Such a mesh has only one instance.
	Faded Faded

	Shadowless bool
	Moving     bool // lets cheaper tiers leave it out of the shadow map, and so keep that map
}

// Faded is how far each group of a mesh's vertices has faded away, from 0 to 1.
type Faded [8]float32

// Point returns where a point of the mesh is in the world. The piece shaders bend in the same way.
func (in *Instance) Point(p mgl32.Vec3) mgl32.Vec3 {
	if in.Bend != (mgl32.Vec2{}) {
		p = bent(p, in.Bend)
	}
	m := &in.Model
	return mgl32.Vec3{
		m[0]*p[0] + m[4]*p[1] + m[8]*p[2] + m[12],
		m[1]*p[0] + m[5]*p[1] + m[9]*p[2] + m[13],
		m[2]*p[0] + m[6]*p[1] + m[10]*p[2] + m[14],
	}
}

// bent lays the y axis along a circle, and turns each level slice with it.
func bent(p mgl32.Vec3, bend mgl32.Vec2) mgl32.Vec3 {
	curvature := float64(bend.Len())
	if curvature < 1e-3 {
		return p
	}
	way := mgl32.Vec3{bend[0], 0, bend[1]}.Normalize()
	radius := 1/curvature - float64(p.Dot(way))
	sin, cos := math.Sincos(curvature * float64(p[1]))
	p = p.Add(way.Mul(float32(radius * (1 - cos))))
	p[1] = float32(radius * sin)
	return p
}
