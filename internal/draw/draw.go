// Package draw holds the display lists that the scene and the interface fill and the renderer draws.
// They are plain comparable data, so "has the picture changed?" is an equality test.
package draw

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
)

// Instance is one placed copy of a mesh.
type Instance struct {
	Mesh       *models.Mesh
	Model      mgl32.Mat4
	Color      Color // an alpha below 1 makes it translucent
	Edge       Color // the outline; its alpha scales the width
	Glow       Color // light given off, scaled by its alpha
	Shadowless bool
	Moving     bool // lets cheaper tiers leave it out of the shadow map, and so keep that map
}

// Shape is the figure that a Mark shows.
type Shape float32

// The shapes of a Mark. The mark and badge shaders number them the same way.
const (
	Box      Shape = iota // rounded by Radius, hollow with a Border
	Brackets              // only the corners of a hollow Box
	Arrow                 // pointing along U; Border is the shaft's width
	Bead                  // a lit ball

	// These, and Box, are for a World's Badges.
	Diamond
	Star
	Warning
	Cross
	Shield
	Bolt
	Eye
	Coin
	Pointer
	Skull
	Chevrons
)

// Mark is a flat translucent figure in the world: a highlight, a contact shadow, a coordinate.
type Mark struct {
	Center, U, V mgl32.Vec3 // U and V reach from the centre to the edges
	Color        Color
	Shape        Shape
	Radius       float32
	Border       float32
	Soft         float32 // the width of the edge's fade
	OnTop        float32 // 1 shows it over the pieces
}

// Setting is everything about the world that is not a list.
type Setting struct {
	ViewProjection mgl32.Mat4
	Eye            mgl32.Vec3
	Key, Fill      mgl32.Vec3 // towards the lights
	Lamp           Color      // the tint of all light
	Shadow         float32    // the strength of cast shadows, 0 to 1
	Uncovered      Rect       // unless empty, the only pixels that the interface leaves showing
	CloseUp        bool       // pieces are so large that they need all their triangles
	Outline        float32    // as a share of the window's height
	Inner, Outer   Color      // the backdrop, from centre to corners
	Burst          mgl32.Vec2 // the backdrop's centre, as shares of the window from the top left
	RayAngle       float32
	Frame, Inlay   Color
	Seam           Color // between squares
	Squares        [64]Color
	Slab           *models.Mesh
	Lettering      *image.Alpha // a row of square cells
}

// World is the 3D picture.
type World struct {
	Setting
	Instances []Instance
	Marks     []Mark
	Labels    []Mark // each shows cell number Radius of the Lettering
	Badges    []Mark // drawn last; Border is the width of a dark outline, and Soft leaves room for it
}

// Equal reports whether the two give the same picture.
func (w *World) Equal(o *World) bool {
	return w.Setting == o.Setting && slices.Equal(w.Instances, o.Instances) && slices.Equal(w.Marks, o.Marks) &&
		slices.Equal(w.Labels, o.Labels) && slices.Equal(w.Badges, o.Badges)
}

// Set copies o into w's own storage.
func (w *World) Set(o *World) {
	w.Setting = o.Setting
	w.Instances = append(w.Instances[:0], o.Instances...)
	w.Marks = append(w.Marks[:0], o.Marks...)
	w.Labels = append(w.Labels[:0], o.Labels...)
	w.Badges = append(w.Badges[:0], o.Badges...)
}

// Quad is a rounded box or a glyph of the interface, in framebuffer pixels from the top left.
type Quad struct {
	Area        Rect // the pixels touched
	Box         Rect // for a glyph, X and Y lead from a pixel to its texel
	Left, Right Color
	Radius      float32 // negative for a glyph
	Border      float32 // 0 fills the box
	Soft        float32
}

// Atlas is the sheet of glyphs that quads refer to.
type Atlas struct {
	Image *image.Alpha
	Dirty image.Rectangle // what the renderer has not uploaded yet
}

// Refilled reports whether the sheet was begun again from its corner since the last upload, so that
// an unchanged quad may show another glyph.
func (a *Atlas) Refilled() bool { return image.Point{}.In(a.Dirty) }

// Frame is all that one frame shows.
type Frame struct {
	World World
	Quads []Quad
	Atlas *Atlas
}
