package models

import (
	"fmt"
	"math"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/rules"
)

var styleNames = []string{Classic: "classic", Modern: "modern", Minimalist: "minimalist"}

// shapes lists the pieces from the shortest to the tallest.
var shapes = []struct {
	kind           rules.Kind
	name           string
	height, radius float32
	budget         int
}{
	{rules.Pawn, "pawn", 0.79, 0.27, 650},
	{rules.Rook, "rook", 0.90, 0.32, 1200},
	{rules.Knight, "knight", 1.05, 0.32, 1200},
	{rules.Bishop, "bishop", 1.16, 0.31, 1200},
	{rules.Queen, "queen", 1.33, 0.35, 1200},
	{rules.King, "king", 1.50, 0.36, 1200},
}

// eachPiece runs check on every mesh, with its index in shapes.
func eachPiece(t *testing.T, check func(t *testing.T, mesh *Mesh, shape int)) {
	t.Helper()
	for style, name := range styleNames {
		for i, shape := range shapes {
			t.Run(fmt.Sprint(name, "/", shape.name), func(t *testing.T) { check(t, Piece(Style(style), shape.kind), i) })
		}
	}
}

func faces(mesh *Mesh) [][3]Vertex {
	all := make([][3]Vertex, len(mesh.Indices)/3)
	for i, index := range mesh.Indices {
		all[i/3][i%3] = mesh.Vertices[index]
	}
	return all
}

func TestPiecesKeepToTheirTriangleBudget(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, i int) {
		if n := len(faces(mesh)); n < 500 || n > shapes[i].budget {
			t.Errorf("%d triangles, want 500 to %d", n, shapes[i].budget)
		}
	})
}

func TestPiecesStandOnTheirSquare(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, i int) {
		var top, base, reach float32
		bottom := mgl32.InfPos
		for _, v := range mesh.Vertices {
			y, radius := v.Position.Y(), mgl32.Vec2{v.Position.X(), v.Position.Z()}.Len()
			top, bottom, reach = max(top, y), min(bottom, y), max(reach, radius)
			if y < 0.1 {
				base = max(base, radius)
			}
		}
		if want := shapes[i]; bottom != 0 || mgl32.Abs(top-want.height) > 0.015 || mgl32.Abs(base-want.radius) > 0.015 {
			t.Errorf("y from %v to %v on a base of %v, want 0 to %v on %v", bottom, top, base, want.height, want.radius)
		}
		if reach > 0.42 {
			t.Errorf("reaches %v from its axis, and so crowds the next square", reach)
		}
	})
}

func TestFacesHaveAreaAndAgreeWithTheirNormals(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, _ int) {
		for _, f := range faces(mesh) {
			cross := f[1].Position.Sub(f[0].Position).Cross(f[2].Position.Sub(f[0].Position))
			if cross.Len() < 1e-8 {
				t.Fatalf("degenerate triangle %v", f)
			}
			for _, v := range f {
				// Written so that NaN fails.
				if ok := mgl32.Abs(v.Normal.Len()-1) < 1e-4 && v.Normal.Dot(cross.Normalize()) > 0.3; !ok {
					t.Fatalf("normal of %v on a face towards %v", v, cross.Normalize())
				}
				if ok := v.Shade >= 0 && v.Shade <= 1; !ok {
					t.Fatalf("shade of %v is outside 0 to 1", v)
				}
			}
		}
	})
}

func TestShellsAreClosed(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, _ int) {
		edges := map[[2]mgl32.Vec3]int{}
		for _, f := range faces(mesh) {
			for i := range f {
				edges[[2]mgl32.Vec3{f[i].Position, f[(i+1)%3].Position}]++
			}
		}
		for e, n := range edges {
			if back := edges[[2]mgl32.Vec3{e[1], e[0]}]; n != 1 || back != 1 {
				t.Fatalf("edge %v is run %d times one way and %d the other, want once each", e, n, back)
			}
		}
	})
}

func TestEveryShellFacesOutwards(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, _ int) {
		parent := map[mgl32.Vec3]mgl32.Vec3{}
		shell := func(p mgl32.Vec3) mgl32.Vec3 {
			for next, ok := parent[p]; ok; next, ok = parent[p] {
				p = next
			}
			return p
		}
		for _, f := range faces(mesh) {
			for _, v := range f[1:] {
				if a, b := shell(v.Position), shell(f[0].Position); a != b {
					parent[a] = b
				}
			}
		}
		volumes := map[mgl32.Vec3]float32{}
		for _, f := range faces(mesh) {
			o := shell(f[0].Position)
			volumes[o] += f[0].Position.Sub(o).Dot(f[1].Position.Sub(o).Cross(f[2].Position.Sub(o))) / 6
		}
		for at, volume := range volumes {
			if volume <= 0 || math.IsNaN(float64(volume)) {
				t.Errorf("the shell at %v has volume %v", at, volume)
			}
		}
	})
}

func TestGoroutinesShareOneMesh(t *testing.T) {
	var meshes [8]*Mesh
	var group sync.WaitGroup
	for i := range meshes {
		group.Go(func() { meshes[i] = Piece(Modern, rules.Queen) })
	}
	group.Wait()
	for _, mesh := range meshes {
		if mesh != meshes[0] {
			t.Fatal("the mesh was built twice")
		}
	}
}

func TestUnknownStylesAndKinds(t *testing.T) {
	if Piece(Minimalist+1, rules.King) != Piece(Classic, rules.King) {
		t.Error("an unknown style is not drawn as Classic")
	}
	if mesh := Piece(Classic, rules.NoKind); len(mesh.Indices) != 0 {
		t.Errorf("no piece has %d indices", len(mesh.Indices))
	}
}

func BenchmarkBuildSet(b *testing.B) {
	for style, name := range styleNames {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, mesh := range newSets()[Style(style)] {
					mesh()
				}
			}
		})
	}
}
