package draw

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// Setting is everything about the world that is not a list.
type Setting struct {
	ViewProjection mgl32.Mat4
	Eye            mgl32.Vec3
	Light          Light
	Sky            Sky
	Haze           Haze
	Veil           Veil
	Wind           Wind
	Mirror         Mirror
	Uncovered      Rect         // unless empty, the only pixels that the interface leaves showing
	CloseUp        bool         // Lit meshes are so large that they need all their triangles
	Outline        float32      // as a share of the window's height
	LabelSheet     *image.Alpha // a row of square cells
}

// Light is what falls on all but baked meshes. The alpha of each light's colour is its strength.
type Light struct {
	Key, Fill           mgl32.Vec3 // towards the lights
	KeyColor, FillColor Color
	Above, Below        Color // ambient light
	Rim                 Color
	Points              [3]PointLight

	Tint     Color      // multiplies every mesh, baked or not
	Vignette float32    // the share of its light that a Tile loses, by the square of its distance from the origin
	Shadow   float32    // the strength of cast shadows, 0 to 1
	Slant    mgl32.Vec2 // how far a shadow reaches along x and z for each unit of height
}

// PointLight is a lamp or a flame, whose light ends at Reach.
type PointLight struct {
	At    mgl32.Vec3
	Reach float32
	Color Color
}

// Daylight is a warm key from the left and a cool fill from the right.
func Daylight() Light {
	return Light{
		Key:       mgl32.Vec3{-.6, .8, .7}.Normalize(),
		Fill:      mgl32.Vec3{1, .15, .2}.Normalize(),
		KeyColor:  Hex(0xfff7e8).Fade(.77),
		FillColor: Hex(0xcbe7ff).Fade(.11),
		Above:     Hex(0xe1edff).Fade(.36),
		Below:     Hex(0xfff9f2).Fade(.2),
		Rim:       Hex(0xc9eaff),
		Tint:      Hex(0xffffff),
		Vignette:  .0022,
		Shadow:    1,
		Slant:     mgl32.Vec2{.6, 0},
	}
}

// Sky is the sunburst behind everything.
type Sky struct {
	Inner, Outer Color      // from the centre to the corners
	Center       mgl32.Vec2 // as shares of the window from the top left
	Angle        float32    // of the rays

	// Covered is half the sides, along x and z, of a rectangle around the origin at y = 0 that opaque
	// meshes fill. No sky is painted behind it.
	Covered mgl32.Vec2
}

// Haze blends baked meshes into the sky, by their distance from the origin: not at all at Near, and
// by the share Most at Far.
type Haze struct{ Near, Far, Most float32 }

// Veil blends baked meshes into the sky towards the right of the picture, where they would show between
// the controls: not at all at From, and by the share Most from To on. Those run from -1 to 1 across the picture.
type Veil struct{ From, To, Most float32 }

// Wind moves the vertices that sway. Time is in seconds.
type Wind struct{ Time, Strength float32 }

// Mirror is a rectangle around the origin at y = 0 that reflects Lit meshes at full quality.
type Mirror struct {
	Half     mgl32.Vec2 // half its sides, along x and z
	Strength float32    // 0 to 1
}
