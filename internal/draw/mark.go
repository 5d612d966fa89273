package draw

import "github.com/go-gl/mathgl/mgl32"

// Shape is the figure that a Mark shows.
type Shape float32

// The shapes of a Mark. The mark shader numbers them the same way.
const (
	Box      Shape = iota // rounded by Radius, hollow with a Border
	Brackets              // only the corners of a hollow Box
	Arrow                 // pointing along U; Border is the shaft's width
	Bead                  // a lit ball
)

// Mark is a flat translucent figure in the world: a highlight, a petal, a halo.
// It shows from the side where V is counter-clockwise from U.
type Mark struct {
	Center, U, V mgl32.Vec3 // U and V reach from the centre to the edges
	Color        Color
	Shape        Shape
	Radius       float32
	Border       float32
	Soft         float32 // the width of the edge's fade
	OnTop        float32 // 1 shows it over the meshes
	Additive     float32 // 1 adds its colour as light, and 0 covers what is behind
}

// Contact is the round shadow under something that stands on the plane y = 0, or just above it.
type Contact struct {
	At       mgl32.Vec2 // x and z
	Radius   float32
	Soft     float32 // the width of the edge's fade
	Strength float32 // 0 to 1
}
