package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
)

// placement is the part of an instance that the GPU sees.
type placement struct {
	model             mgl32.Mat4
	color, edge, glow draw.Color
}

// mesh is an uploaded model: its body, then the hull that outlines it, so one call draws both.
type mesh struct {
	array
	source            *models.Mesh
	vertices, indices uint32
	body              int32 // the number of indices; the hull has as many again
	batch             []placement
}

func (r *Renderer) mesh(source *models.Mesh) *mesh {
	for _, m := range r.meshes {
		if m.source == source {
			return m
		}
	}
	m := &mesh{array: newArray(2, 4, 4, 4, 4, 4, 4, 4), source: source, body: int32(len(source.Indices))}
	vertices, triangles := withHull(source)
	gl.GenBuffers(1, &m.vertices)
	upload(gl.ARRAY_BUFFER, m.vertices, vertices, gl.STATIC_DRAW)
	describe(0, 0, 3, 4)
	gl.GenBuffers(1, &m.indices)
	upload(gl.ELEMENT_ARRAY_BUFFER, m.indices, triangles, gl.STATIC_DRAW)
	r.meshes = append(r.meshes, m)
	return m
}

// withHull appends an inside-out copy of the model, welded so that it does not split at creases when
// the shader pushes it outwards. Triangles run from the top down, which for a camera above the board
// is nearest first: hidden ones then fail the depth test, even in a translucent piece.
func withHull(source *models.Mesh) ([]models.Vertex, [][3]uint16) {
	vertices := slices.Clone(source.Vertices)
	welded := make(map[mgl32.Vec3]uint16, len(vertices))
	twin := make([]uint16, len(vertices))
	for i, v := range source.Vertices {
		at, seen := welded[v.Position]
		if !seen {
			at = uint16(len(vertices))
			welded[v.Position] = at
			vertices = append(vertices, models.Vertex{Position: v.Position, Normal: mgl32.Vec3{0, 1e-4, 0}, Shade: -1})
		}
		vertices[at].Normal = vertices[at].Normal.Add(v.Normal)
		twin[i] = at
	}
	var triangles [][3]uint16
	for t := range slices.Chunk(source.Indices, 3) {
		triangles = append(triangles, [3]uint16(t))
	}
	height := func(t [3]uint16) float32 {
		return vertices[t[0]].Position[1] + vertices[t[1]].Position[1] + vertices[t[2]].Position[1]
	}
	slices.SortStableFunc(triangles, func(a, b [3]uint16) int { return cmp.Compare(height(b), height(a)) })
	for _, t := range triangles {
		triangles = append(triangles, [3]uint16{twin[t[0]], twin[t[2]], twin[t[1]]})
	}
	return vertices, triangles
}

// instanced draws the instances that keep accepts, with one call for each mesh.
func (r *Renderer) instanced(program uint32, all []draw.Instance, outlined bool, keep func(*draw.Instance) bool) {
	for i := range all {
		if in := &all[i]; keep(in) {
			m := r.mesh(in.Mesh)
			m.batch = append(m.batch, placement{in.Model, in.Color, in.Edge, in.Glow})
		}
	}
	gl.UseProgram(program)
	for _, m := range r.meshes {
		if len(m.batch) == 0 {
			continue
		}
		count := m.body
		if outlined {
			count *= 2
		}
		gl.BindVertexArray(m.id)
		upload(gl.ARRAY_BUFFER, m.instances, m.batch, gl.STREAM_DRAW)
		gl.DrawElementsInstanced(gl.TRIANGLES, count, gl.UNSIGNED_SHORT, nil, int32(len(m.batch)))
		r.calls++
		m.batch = m.batch[:0]
	}
}

func (m *mesh) release() {
	m.array.release()
	gl.DeleteBuffers(1, &m.vertices)
	gl.DeleteBuffers(1, &m.indices)
}
