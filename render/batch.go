package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

// placement mirrors the per-instance inputs of mesh.glsl.
type placement struct {
	model               mgl32.Mat4
	color, edge, accent draw.Color
	glow                mgl32.Vec3
	bend                mgl32.Vec2
	faded               draw.Faded
}

// batch is the instances of one mesh that one call draws.
type batch struct {
	placements []placement
	eyes       []mgl32.Vec4 // the eye, in the space of each
	bent       bool         // any of them is
}

func (b *batch) add(in *draw.Instance, eye mgl32.Vec3) {
	b.placements = append(b.placements, placement{in.Model, in.Color, in.Edge, in.Accent, linear(in.Glow).Vec3(), in.Bend, in.Faded})
	b.eyes = append(b.eyes, in.Model.Inv().Mul4x1(eye.Vec4(1)))
	b.bent = b.bent || in.Bend != mgl32.Vec2{}
}

// gather adds an instance to its mesh's batch, unless it is out of view.
func (r *Renderer) gather(w *draw.World, in *draw.Instance, form form, eye mgl32.Vec3) {
	m := r.meshes.get(in.Mesh, form)
	if inView(&w.ViewProjection, &in.Model, m.radius) {
		m.add(in, eye)
	}
}

// drawBatch draws and empties a mesh's batch.
func (r *Renderer) drawBatch(m *mesh, p program, triangles []triangle) {
	if len(triangles) > 0 && r.programs.use(p) {
		gl.BindVertexArray(m.id)
		upload(gl.ELEMENT_ARRAY_BUFFER, m.indexBuffer, triangles, gl.STREAM_DRAW)
		upload(gl.ARRAY_BUFFER, m.stream, m.placements, gl.STREAM_DRAW)
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(3*len(triangles)), gl.UNSIGNED_SHORT, nil, int32(len(m.placements)))
		r.calls++
	}
	m.batch = batch{placements: m.placements[:0], eyes: m.eyes[:0]}
}

// drawMeshes draws the opaque instances or the translucent ones, with one call for each mesh while there are calls to spare.
func (r *Renderer) drawMeshes(w *draw.World, d detail, translucent bool) {
	for material := range draw.Material(draw.Materials) {
		form := bare
		if material == draw.Lit {
			form = d.form
		}
		for i := range w.Instances {
			in := &w.Instances[i]
			if in.Material == material && inPass(in, translucent) {
				r.gather(w, in, form, w.Eye)
			}
		}
		if material == draw.Lit {
			calls := 1
			if !translucent {
				calls = opaqueCalls(w, d)
			}
			programOf := func(m *mesh) program { return materialProgram(draw.Lit, m, d) }
			r.drawSurplus(calls, programOf, func(m *mesh) []triangle { return m.visible(translucent) })
		}
		for _, m := range r.meshes {
			switch {
			case len(m.placements) == 0:
			case d.lines && !translucent && m.takesLines():
				triangles := m.facing(m.eyes)
				r.lineList = m.appendContours(r.lineList)
				r.drawBatch(m, materialProgram(material, m, d), triangles)
			default:
				r.drawBatch(m, materialProgram(material, m, d), m.visible(translucent))
			}
		}
		r.drawContours()
	}
}

// inPass reports whether an instance has anything for the translucent pass, or for the opaque one.
func inPass(in *draw.Instance, translucent bool) bool {
	if !translucent {
		return in.Color.A >= 1
	}
	return in.Color.A < 1 || slices.ContainsFunc(in.Faded[:], func(faded float32) bool { return faded > 0 && faded < 1 })
}

// visible returns the triangles that the batch may show in a pass.
func (m *mesh) visible(translucent bool) []triangle {
	switch {
	case m.form == bare && m.placements[0].faded != draw.Faded{}:
		return m.unfaded(translucent)
	case m.form == bare:
		return m.facing(m.eyes)
	case m.bent:
		return m.all(true)
	}
	return m.outlined(m.eyes)
}

// unfaded returns the triangles of the groups that belong in a pass. They are chosen by the first instance.
func (m *mesh) unfaded(translucent bool) []triangle {
	first := &m.placements[0]
	return slices.DeleteFunc(m.facing(m.eyes), func(t triangle) bool {
		opacity := first.color.A * (1 - first.faded[int(m.vertices[t[0]].group)])
		return opacity <= 0 || (opacity < 1) != translucent
	})
}
