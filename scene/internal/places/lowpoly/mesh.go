package lowpoly

import "grandmastergrid/models"

// Mesh returns the shape in its own colours, for a thing that moves and so is lit as it is drawn.
func (s Shape) Mesh() *models.Mesh {
	mesh := &models.Mesh{}
	for _, f := range s {
		addFace(mesh, f)
		for _, c := range f {
			mesh.Paint = append(mesh.Paint, Vec{c.Color.R, c.Color.G, c.Color.B})
		}
	}
	return mesh
}

// addFace adds the vertices and the triangles of a face.
func addFace(mesh *models.Mesh, f Face) {
	first := uint16(len(mesh.Vertices))
	normal := f.Normal()
	for i, c := range f {
		mesh.Vertices = append(mesh.Vertices, models.Vertex{Position: c.At, Normal: normal, Shade: 1})
		if i >= 2 {
			mesh.Indices = append(mesh.Indices, first, first+uint16(i-1), first+uint16(i))
		}
	}
}
