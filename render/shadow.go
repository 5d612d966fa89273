package render

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

const (
	shadowSide   = 512
	castDarkness = .74 // of a cast shadow at its root, where a contact shadow's is 1
)

// shadowMap lies in the plane y = 0 and its light is fixed to the world, so the camera can move
// without touching it.
type shadowMap struct {
	sharp, soft     target // before and after blurring
	array           array
	casters, wanted []draw.Instance // what it shows, and what it should
	contacts        []draw.Contact
	slant           mgl32.Vec2
	corners         []mgl32.Vec3 // x and z on the floor, and darkness
}

func newShadowMap() shadowMap {
	s := shadowMap{
		sharp: newTextureTarget(image.Pt(shadowSide, shadowSide), gl.RED),
		soft:  newTextureTarget(image.Pt(shadowSide/2, shadowSide/2), gl.RED),
		array: newArray(0),
	}
	gl.Clear(gl.COLOR_BUFFER_BIT)
	describe(0, 0, 3)
	return s
}

func (s *shadowMap) release() {
	s.sharp.release()
	s.soft.release()
	s.array.release()
}

// follow takes the world's casters, and reports whether they differ from those that the map shows.
func (s *shadowMap) follow(w *draw.World, tier Tier) (changed bool) {
	s.wanted = s.wanted[:0]
	for i := range w.Instances {
		in := &w.Instances[i]
		if in.Material == draw.Lit && !in.Shadowless && (tier == Full || !in.Moving) {
			s.wanted = append(s.wanted, draw.Instance{Mesh: in.Mesh, Model: in.Model, Bend: in.Bend})
		}
	}
	var contacts []draw.Contact
	if tier == Full {
		contacts = w.Contacts
	}
	changed = s.slant != w.Light.Slant || !slices.Equal(s.wanted, s.casters) || !slices.Equal(contacts, s.contacts)
	s.contacts = append(s.contacts[:0], contacts...)
	s.casters, s.wanted = s.wanted, s.casters
	s.slant = w.Light.Slant
	return changed
}

// castShadows brings the map up to date.
func (r *Renderer) castShadows(w *draw.World, tier Tier) {
	s := &r.shadows
	if !s.follow(w, tier) || !r.programs.use(shadowProgram) {
		return
	}
	s.corners = s.corners[:0]
	for i := range s.casters {
		s.flatten(r.meshes.get(s.casters[i].Mesh, rough), &s.casters[i])
	}
	for _, contact := range s.contacts {
		s.addContact(contact)
	}

	s.sharp.bind()
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.BLEND)
	gl.BlendEquation(gl.MAX)
	gl.BindVertexArray(s.array.id)
	upload(gl.ARRAY_BUFFER, s.array.stream, s.corners, gl.STREAM_DRAW)
	gl.DrawArrays(gl.TRIANGLES, 0, int32(len(s.corners)))
	r.calls++
	gl.BlendEquation(gl.FUNC_ADD)
	gl.Disable(gl.BLEND)

	s.soft.bind()
	gl.BindTexture(gl.TEXTURE_2D, s.sharp.texture)
	r.drawGenerated(blurProgram, 3, 1)
}

// flatten lays a model's underside on the floor, paler the higher it is. Doing that here lets one
// call draw every shadow.
func (s *shadowMap) flatten(m *mesh, in *draw.Instance) {
	var underside []triangle
	if in.Bend == (mgl32.Vec2{}) {
		below := [1]mgl32.Vec4{in.Model.Inv().Mul4x1(mgl32.Vec4{s.slant[0], -1, s.slant[1], 0})}
		underside = m.facing(below[:])
	} else {
		underside = m.all(false)
	}
	for _, t := range underside {
		for _, v := range t {
			p := in.Point(m.vertices[v].position)
			height := max(p[1], 0)
			s.corners = append(s.corners, mgl32.Vec3{p[0] + s.slant[0]*height, p[2] + s.slant[1]*height, castDarkness / (1 + .5*height)})
		}
	}
}

// addContact adds a disc whose darkness falls from the centre. The blur softens it further.
func (s *shadowMap) addContact(c draw.Contact) {
	const sides = 12
	radius := c.Radius + c.Soft/2
	rim := func(i int) mgl32.Vec3 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		return mgl32.Vec3{c.At[0] + radius*float32(cos), c.At[1] + radius*float32(sin), 0}
	}
	center := c.At.Vec3(c.Strength * c.Strength * radius / max(c.Soft, .01)) // above 1, so that only the rim fades
	for i := range sides {
		s.corners = append(s.corners, center, rim(i), rim(i+1))
	}
}
