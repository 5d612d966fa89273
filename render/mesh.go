package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
)

// placement is the part of an instance that the GPU sees.
type placement struct {
	model       mgl32.Mat4
	color, edge draw.Color
	glow        mgl32.Vec3
}

// mesh is an uploaded model with its hull, so that one call draws both.
type mesh struct {
	array
	sieve
	source            *models.Mesh
	coarse            bool
	reach             float32 // of its farthest vertex
	vertices, indices uint32
	paint             uint32 // 0 for a mesh of one colour
	batch             []placement
	eyes              []mgl32.Vec4 // the eye, as each of the batch sees it
}

// coarseness is how far a coarse mesh may stray, in squares: about a pixel from the playing view.
const coarseness = .016

func (r *Renderer) mesh(source *models.Mesh, coarse bool) *mesh {
	coarse = coarse && source.Paint == nil // merging corners would smear the colours
	for _, m := range r.meshes {
		if m.source == source && m.coarse == coarse {
			return m
		}
	}
	shown := source
	if coarse {
		shown = coarsen(source, coarseness)
	}
	sieve, vertices := newSieve(shown)
	m := &mesh{array: newArray(2, 4, 4, 4, 4, 4, 4, 3), sieve: sieve, source: source, coarse: coarse}
	for _, v := range vertices {
		m.reach = max(m.reach, v.Position.Len())
	}
	m.vertices, m.indices = newBuffer(), newBuffer()
	upload(gl.ARRAY_BUFFER, m.vertices, vertices, gl.STATIC_DRAW)
	describe(0, 0, 3, 4)
	if source.Paint != nil {
		paint := make([]mgl32.Vec3, len(vertices)) // the hull's vertices have none
		copy(paint, source.Paint)
		m.paint = newBuffer()
		upload(gl.ARRAY_BUFFER, m.paint, paint, gl.STATIC_DRAW)
		describe(9, 0, 3)
	}
	r.meshes = append(r.meshes, m)
	return m
}

// linear undoes the square root by which the piece shaders encode light.
func linear(c draw.Color) draw.Color {
	return draw.Color{R: c.R * c.R, G: c.G * c.G, B: c.B * c.B, A: c.A}
}

// inView reports whether a ball around a model's origin reaches between the picture's four edges.
func inView(viewProjection, model *mgl32.Mat4, reach float32) bool {
	reach *= max(model.Col(0).Len(), model.Col(1).Len())
	for axis := range 2 {
		for _, sign := range [...]float32{-1, 1} {
			edge := viewProjection.Row(3).Add(viewProjection.Row(axis).Mul(sign))
			if edge.Dot(model.Col(3)) < -reach*edge.Vec3().Len() {
				return false
			}
		}
	}
	return true
}

// pass is one way of drawing instances.
type pass struct {
	program  uint32
	painted  uint32     // the program for meshes with colours of their own
	eye      mgl32.Vec4 // a place, or with w = 0 a direction
	outlined bool
	coarse   bool
	keep     func(*draw.Instance) bool
}

// instanced draws the instances that the pass keeps, with one call for each mesh.
func (r *Renderer) instanced(p pass, all []draw.Instance) {
	for i := range all {
		if in := &all[i]; p.keep(in) {
			m, glow := r.mesh(in.Mesh, p.coarse), linear(in.Glow)
			if !inView(&r.uniforms[0].viewProjection, &in.Model, m.reach) {
				continue
			}
			m.batch = append(m.batch, placement{in.Model, linear(in.Color), in.Edge, mgl32.Vec3{glow.R, glow.G, glow.B}.Mul(glow.A)})
			m.eyes = append(m.eyes, in.Model.Inv().Mul4x1(p.eye))
		}
	}
	var current uint32
	for _, m := range r.meshes {
		if len(m.batch) == 0 {
			continue
		}
		program := p.program
		if m.paint != 0 {
			program = p.painted
		}
		if program != current {
			gl.UseProgram(program)
			current = program
		}
		triangles := m.sift(m.eyes, p.outlined)
		gl.BindVertexArray(m.id)
		upload(gl.ELEMENT_ARRAY_BUFFER, m.indices, triangles, gl.STREAM_DRAW)
		upload(gl.ARRAY_BUFFER, m.instances, m.batch, gl.STREAM_DRAW)
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(3*len(triangles)), gl.UNSIGNED_SHORT, nil, int32(len(m.batch)))
		r.calls++
		m.batch, m.eyes = m.batch[:0], m.eyes[:0]
	}
}

func (m *mesh) release() {
	m.array.release()
	gl.DeleteBuffers(1, &m.vertices)
	gl.DeleteBuffers(1, &m.indices)
	gl.DeleteBuffers(1, &m.paint)
}
