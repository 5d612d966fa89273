package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

// OpenGL 4.1 draws only one mesh in an instanced call. A battle or a game of League shows more meshes than a
// frame has calls for, and so the smallest batches are copied into one, in which each vertex has its placement.

// The most calls that go to Lit meshes, with their contours and the badges, and to their reflections.
const (
	litCalls        = 7
	reflectionCalls = 5
)

// mergedBatch holds instances of several meshes, for one call.
type mergedBatch struct {
	array
	vertexBuffer, indexBuffer uint32

	vertices   []vertex
	placements []placement // one for each vertex
	indices    []uint32

	// These are only storage.
	waiting []*mesh
	copies  []uint32 // by vertex of the instance being added: 1 more than the index of its copy, or 0
}

func newMergedBatch() mergedBatch {
	b := mergedBatch{array: newArray(0), vertexBuffer: newBuffer(), indexBuffer: newBuffer()}
	describe(4, 0, placementSizes...)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.vertexBuffer)
	describe(0, 0, vertexSizes...)
	return b
}

func (b *mergedBatch) release() {
	b.array.release()
	gl.DeleteBuffers(1, &b.vertexBuffer)
	gl.DeleteBuffers(1, &b.indexBuffer)
}

// take empties a mesh's batch into this one. Each instance is culled on its own.
func (b *mergedBatch) take(m *mesh, visible func(*mesh) []triangle) {
	all := m.batch
	for i, p := range all.placements {
		m.batch = batch{placements: all.placements[i : i+1], eyes: all.eyes[i : i+1], bent: p.bend != mgl32.Vec2{}}
		b.copies = slices.Grow(b.copies[:0], len(m.vertices))[:len(m.vertices)]
		clear(b.copies)
		for _, t := range visible(m) {
			for _, v := range t {
				if b.copies[v] == 0 {
					b.vertices = append(b.vertices, m.vertices[v])
					b.placements = append(b.placements, p)
					b.copies[v] = uint32(len(b.vertices))
				}
				b.indices = append(b.indices, b.copies[v]-1)
			}
		}
	}
	m.batch = batch{placements: all.placements[:0], eyes: all.eyes[:0]}
}

// drawMerged draws and empties the merged batch.
func (r *Renderer) drawMerged(p program) {
	b := &r.merged
	if len(b.indices) > 0 && r.programs.use(p) {
		gl.BindVertexArray(b.id)
		upload(gl.ELEMENT_ARRAY_BUFFER, b.indexBuffer, b.indices, gl.STREAM_DRAW)
		upload(gl.ARRAY_BUFFER, b.vertexBuffer, b.vertices, gl.STREAM_DRAW)
		upload(gl.ARRAY_BUFFER, b.stream, b.placements, gl.STREAM_DRAW)
		gl.DrawElements(gl.TRIANGLES, int32(len(b.indices)), gl.UNSIGNED_INT, nil)
		r.calls++
	}
	b.vertices = b.vertices[:0]
	b.placements = b.placements[:0]
	b.indices = b.indices[:0]
}

// drawSurplus draws the smallest of the waiting batches together, so that it and those that it leaves take no
// more than a number of calls. Painted meshes have a program of their own, and so may need a second call.
func (r *Renderer) drawSurplus(calls int, programOf func(*mesh) program, visible func(*mesh) []triangle) {
	surplus := r.surplus(calls)
	for _, paint := range [...]macros{0, painted} {
		var p program
		for _, m := range surplus {
			if m.macros()&painted == paint {
				needed := p.macros
				p = programOf(m)
				p.macros |= needed
				r.merged.take(m, visible)
			}
		}
		r.drawMerged(p)
	}
}

// surplus returns the waiting batches that have to be merged.
func (r *Renderer) surplus(calls int) []*mesh {
	waiting := r.merged.waiting[:0]
	for _, m := range r.meshes {
		if len(m.placements) > 0 {
			waiting = append(waiting, m)
		}
	}
	r.merged.waiting = waiting
	if len(waiting) <= calls {
		return nil
	}
	size := func(m *mesh) int { return len(m.placements) * len(m.faces) }
	slices.SortStableFunc(waiting, func(a, b *mesh) int { return cmp.Compare(size(b), size(a)) })
	surplus := waiting[calls-1:]
	differs := func(m *mesh) bool { return (m.macros()^surplus[0].macros())&painted != 0 }
	if slices.ContainsFunc(surplus, differs) {
		return waiting[max(calls-2, 0):]
	}
	return surplus
}

// opaqueCalls returns how many of litCalls a world leaves for its opaque Lit meshes.
func opaqueCalls(w *draw.World, d detail) int {
	var fadesPlain, fadesPainted bool
	for i := range w.Instances {
		in := &w.Instances[i]
		if in.Material == draw.Lit && in.Color.A < 1 {
			fadesPlain = fadesPlain || in.Mesh.Paint == nil
			fadesPainted = fadesPainted || in.Mesh.Paint != nil
		}
	}
	calls := litCalls
	for _, taken := range [...]bool{fadesPlain, fadesPainted, d.lines, len(w.Badges) > 0} {
		if taken {
			calls--
		}
	}
	return calls
}
