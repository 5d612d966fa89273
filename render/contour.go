package render

import (
	"math/bits"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
)

// An outline that is one pixel wide, and not smoothed, is drawn as lines along the contour. They look
// as the hull does, and cost a software rasteriser a third as much.

// ridge is a convex edge between two faces. It is on the contour when an eye sees just one of them.
type ridge struct {
	ends  [2]mgl32.Vec3 // a little outside the body
	faces [2]int32
}

// lineEnd mirrors the inputs of line.vert.
type lineEnd struct {
	at    mgl32.Vec3
	color draw.Color
}

// findRidges joins faces by their hull's welded vertices.
func findRidges(vertices []vertex, faces []face) (ridges []ridge) {
	const offset = .007 // about half a pixel
	outside := func(v uint16) mgl32.Vec3 { return vertices[v].position.Add(vertices[v].normal.Normalize().Mul(offset)) }
	faceAlong := make(map[[2]uint16]int32, 3*len(faces))
	for i, f := range faces {
		for corner, from := range f.hull {
			to, apex := f.hull[(corner+1)%3], f.hull[(corner+2)%3]
			faceAlong[[2]uint16{from, to}] = int32(i)
			other, joined := faceAlong[[2]uint16{to, from}]
			if joined && faces[other].plane.Dot(vertices[apex].position.Vec4(1)) < 0 {
				ridges = append(ridges, ridge{[2]mgl32.Vec3{outside(from), outside(to)}, [2]int32{other, int32(i)}})
			}
		}
	}
	return ridges
}

// takesLines reports whether the batch's contours can be told from the culler's bits.
func (m *mesh) takesLines() bool { return m.ridges != nil && !m.bent && len(m.eyes) <= 64 }

// appendContours adds the outline of each of the batch. It follows a call of facing with the batch's eyes.
func (m *mesh) appendContours(lines []lineEnd) []lineEnd {
	for i := range m.ridges {
		r := &m.ridges[i]
		for eyes := m.faceEyes[r.faces[0]] ^ m.faceEyes[r.faces[1]]; eyes != 0; eyes &= eyes - 1 {
			p := &m.placements[bits.TrailingZeros64(eyes)]
			if p.edge.A > 0 {
				lines = append(lines, lineEnd{transform(&p.model, r.ends[0]), p.edge}, lineEnd{transform(&p.model, r.ends[1]), p.edge})
			}
		}
	}
	return lines
}

// drawContours draws and empties the list of lines, in one call.
func (r *Renderer) drawContours() {
	if len(r.lineList) > 0 && r.programs.use(lineProgram) {
		gl.BindVertexArray(r.lines.id)
		upload(gl.ARRAY_BUFFER, r.lines.stream, r.lineList, gl.STREAM_DRAW)
		gl.DrawArrays(gl.LINES, 0, int32(len(r.lineList)))
		r.calls++
	}
	r.lineList = r.lineList[:0]
}

// transform places a point. It is several times as quick as mgl32's general product.
func transform(m *mgl32.Mat4, p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{
		m[0]*p[0] + m[4]*p[1] + m[8]*p[2] + m[12],
		m[1]*p[0] + m[5]*p[1] + m[9]*p[2] + m[13],
		m[2]*p[0] + m[6]*p[1] + m[10]*p[2] + m[14],
	}
}
