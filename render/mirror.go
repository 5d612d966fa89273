package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

// mirrorHeight is the height at which a reflection has faded away, as in its shader.
const mirrorHeight = 1.3

// drawReflections paints on the mirror what an eye below it would see.
func (r *Renderer) drawReflections(w *draw.World) {
	if w.Mirror.Strength <= 0 || w.Eye[1] <= 0 {
		return
	}
	below := mgl32.Vec3{w.Eye[0], -w.Eye[1], w.Eye[2]}
	for i := range w.Instances {
		in := &w.Instances[i]
		if in.Material == draw.Lit && !in.Shadowless {
			r.gather(w, in, rough, below)
		}
	}
	gl.FrontFace(gl.CW)
	r.drawSurplus(reflectionCalls, reflectionProgram, (*mesh).reflected)
	for _, m := range r.meshes {
		if len(m.placements) > 0 {
			r.drawBatch(m, reflectionProgram(m), m.reflected())
		}
	}
	gl.FrontFace(gl.CCW)
}

func reflectionProgram(m *mesh) program { return program{"reflection", "plain", m.macros() & bent} }

// reflected returns the triangles that the batch may show in the mirror, from the bottom up, which is
// nearest first.
func (m *mesh) reflected() []triangle {
	var triangles []triangle
	if m.bent {
		triangles = m.all(false)
	} else {
		triangles = slices.DeleteFunc(m.facing(m.eyes), m.tooHighToReflect)
	}
	slices.Reverse(triangles)
	return triangles
}

func (m *mesh) tooHighToReflect(t triangle) bool {
	for i := range m.placements {
		model := &m.placements[i].model
		for _, v := range t {
			if transform(model, m.vertices[v].position)[1] < mirrorHeight {
				return false
			}
		}
	}
	return true
}
