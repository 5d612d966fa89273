package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models"
)

// vertex mirrors the first four inputs of mesh.glsl.
type vertex struct {
	position mgl32.Vec3
	sway     float32
	normal   mgl32.Vec3
	shade    float32 // negative in a hull
	paint    mgl32.Vec3
	accent   float32
	haze     float32
	group    float32
}

// How many floats each input of mesh.glsl takes from a vertex, and from a placement.
var (
	vertexSizes    = []int32{4, 4, 4, 2}
	placementSizes = []int32{4, 4, 4, 4, 4, 4, 4, 3, 2, 4, 4}
)

// form is one of the ways in which a model is uploaded.
type form uint8

const (
	bare   form = iota // as it is
	fine               // with the hull that outlines it
	coarse             // with a hull, and fewer triangles
	rough              // with no hull and fewer still, for shadows and reflections
)

// How far a simplified mesh may stray, in squares. From the playing view a pixel is about .015.
const (
	coarseTolerance = .016
	roughTolerance  = .035
)

// mesh is an uploaded model, and the instances of it that wait to be drawn.
type mesh struct {
	array
	culler
	batch
	source                    *models.Mesh
	form                      form
	vertices                  []vertex
	ridges                    []ridge
	radius                    float32 // to its farthest vertex
	vertexBuffer, indexBuffer uint32
}

func newMesh(source *models.Mesh, form form) *mesh {
	m := &mesh{source: source, form: form, vertices: verticesOf(source)}
	indices := source.Indices
	switch form {
	case coarse:
		indices = coarsen(m.vertices, indices, coarseTolerance)
	case rough:
		indices = coarsen(m.vertices, indices, roughTolerance)
	}
	var twins []uint16
	if form == fine || form == coarse {
		m.vertices, twins = appendHull(m.vertices)
	}
	m.culler = newCuller(m.vertices, indices, twins)
	if twins != nil {
		m.ridges = findRidges(m.vertices, m.faces)
	}
	for _, v := range m.vertices {
		m.radius = max(m.radius, v.position.Len())
	}

	m.array = newArray(4, placementSizes...)
	m.indexBuffer = newBuffer()
	m.vertexBuffer = newBuffer()
	upload(gl.ARRAY_BUFFER, m.vertexBuffer, m.vertices, gl.STATIC_DRAW)
	describe(0, 0, vertexSizes...)
	return m
}

func (m *mesh) release() {
	m.array.release()
	gl.DeleteBuffers(1, &m.vertexBuffer)
	gl.DeleteBuffers(1, &m.indexBuffer)
}

func verticesOf(source *models.Mesh) []vertex {
	vertices := make([]vertex, len(source.Vertices))
	for i, v := range source.Vertices {
		vertices[i] = vertex{position: v.Position, normal: v.Normal, shade: v.Shade, paint: mgl32.Vec3{1, 1, 1}}
	}
	for i, paint := range source.Paint {
		vertices[i].paint = paint
	}
	for i, accent := range source.Accent {
		vertices[i].accent = accent
	}
	for i, sway := range source.Sway {
		vertices[i].sway = sway
	}
	for i, haze := range source.Haze {
		vertices[i].haze = haze
	}
	for i, group := range source.Group {
		vertices[i].group = float32(group)
	}
	return vertices
}

// appendHull adds the vertices of the hull, and returns the twin there of each vertex of the body. The
// hull is welded, so that it does not split at creases when the shader pushes it outwards.
func appendHull(body []vertex) (all []vertex, twins []uint16) {
	all = body
	twins = make([]uint16, len(body))
	welded := make(map[mgl32.Vec3]uint16, len(body))
	for i, v := range body {
		twin, seen := welded[v.position]
		if !seen {
			twin = uint16(len(all))
			welded[v.position] = twin
			all = append(all, vertex{position: v.position, normal: mgl32.Vec3{0, 1e-4, 0}, shade: -1})
		}
		all[twin].normal = all[twin].normal.Add(v.normal)
		twins[i] = twin
	}
	return all, twins
}

// meshCache holds every model that has been drawn, in the order in which they were first seen.
type meshCache []*mesh

// mostMeshes bounds the cache, for a program that keeps making new models.
const mostMeshes = 256

// get uploads a model on first use.
func (c *meshCache) get(source *models.Mesh, form form) *mesh {
	if form == coarse && source.Paint != nil {
		form = fine // merging corners would smear the colours
	}
	for _, m := range *c {
		if m.source == source && m.form == form {
			return m
		}
	}
	m := newMesh(source, form)
	*c = append(*c, m)
	return m
}

// releaseFrom forgets all but the first n meshes.
func (c *meshCache) releaseFrom(n int) {
	n = min(n, len(*c))
	for _, m := range (*c)[n:] {
		m.release()
	}
	*c = slices.Delete(*c, n, len(*c))
}
