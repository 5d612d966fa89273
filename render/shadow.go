package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

const (
	shadowSide  = 512
	shadowSlant = .6 // how far along x a shadow reaches for each unit of height
)

// shadowMap lies in the board's plane and the light is fixed to the board, so the camera can move
// without touching it.
type shadowMap struct {
	sharp, soft      target // before and after blurring
	array            array
	casters, scratch []draw.Instance // what it shows, and what it should
	corners          []mgl32.Vec3    // x and z on the board, and darkness
}

func newShadowMap() shadowMap {
	s := shadowMap{sharp: newMask(shadowSide), soft: newMask(shadowSide / 2), array: newArray(0)}
	gl.Clear(gl.COLOR_BUFFER_BIT)
	describe(0, 0, 3)
	return s
}

func (s *shadowMap) release() {
	s.sharp.release()
	s.soft.release()
	s.array.release()
}

// castShadows brings the map up to date.
func (r *Renderer) castShadows(instances []draw.Instance, tier Tier) {
	s := &r.shadows
	s.scratch = s.scratch[:0]
	for _, in := range instances {
		if !in.Shadowless && (tier == Full || !in.Moving) {
			s.scratch = append(s.scratch, draw.Instance{Mesh: in.Mesh, Model: in.Model})
		}
	}
	if slices.Equal(s.scratch, s.casters) {
		return
	}
	s.casters, s.scratch, s.corners = s.scratch, s.casters, s.corners[:0]
	for i := range s.casters {
		s.flatten(r.mesh(s.casters[i].Mesh, false), &s.casters[i].Model)
	}

	s.sharp.bind()
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.Enable(gl.BLEND)
	gl.BlendEquation(gl.MAX)
	gl.UseProgram(r.programs.shadow)
	gl.BindVertexArray(s.array.id)
	upload(gl.ARRAY_BUFFER, s.array.instances, s.corners, gl.STREAM_DRAW)
	gl.DrawArrays(gl.TRIANGLES, 0, int32(len(s.corners)))
	r.calls++
	gl.BlendEquation(gl.FUNC_ADD)
	gl.Disable(gl.BLEND)

	s.soft.bind()
	gl.BindTexture(gl.TEXTURE_2D, s.sharp.texture)
	r.generated(r.programs.blur, 4, 1)
}

// flatten lays a model's underside on the board, paler the higher it is. Doing that here lets one
// call draw every shadow.
func (s *shadowMap) flatten(m *mesh, model *mgl32.Mat4) {
	below := [1]mgl32.Vec4{model.Inv().Mul4x1(mgl32.Vec4{shadowSlant, -1, 0, 0})}
	for _, t := range m.sift(below[:], false) {
		for _, i := range t {
			p := &m.source.Vertices[i].Position
			x := model[0]*p[0] + model[4]*p[1] + model[8]*p[2] + model[12]
			y := max(model[1]*p[0]+model[5]*p[1]+model[9]*p[2]+model[13], 0)
			z := model[2]*p[0] + model[6]*p[1] + model[10]*p[2] + model[14]
			s.corners = append(s.corners, mgl32.Vec3{x + shadowSlant*y, z, 1 / (1 + .55*y)})
		}
	}
}
