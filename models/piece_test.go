package models

import (
	"fmt"
	"math"
	"slices"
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
	height, radius float32 // in the two tall styles
	budget         int
}{
	{rules.Pawn, "pawn", 0.67, 0.25, 500},
	{rules.Rook, "rook", 0.84, 0.30, 600},
	{rules.Knight, "knight", 0.90, 0.305, 1150},
	{rules.Bishop, "bishop", 1.07, 0.28, 900},
	{rules.Queen, "queen", 1.14, 0.31, 900},
	{rules.King, "king", 1.27, 0.325, 800},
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
		n := len(faces(mesh))
		if n > shapes[i].budget {
			t.Errorf("%d triangles, want at most %d", n, shapes[i].budget)
		}
	})
}

// size is a mesh's range of heights, the radius of its base, and how far it reaches from its axis.
type size struct{ bottom, top, base, reach float32 }

func sizeOf(mesh *Mesh) size {
	s := size{bottom: mgl32.InfPos}
	for _, v := range mesh.Vertices {
		radius := mgl32.Vec2{v.Position.X(), v.Position.Z()}.Len()
		s.bottom = min(s.bottom, v.Position.Y())
		s.top = max(s.top, v.Position.Y())
		s.reach = max(s.reach, radius)
		if v.Position.Y() < 0.1 {
			s.base = max(s.base, radius)
		}
	}
	return s
}

func TestPiecesStandOnTheirSquare(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, _ int) {
		s := sizeOf(mesh)
		if s.bottom != 0 || s.reach > 0.42 {
			t.Errorf("it stands at %v, and reaches %v from its axis", s.bottom, s.reach)
		}
	})
}

func TestTheTallStylesShareTheirSizesAndMinimalistIsLow(t *testing.T) {
	for _, want := range shapes {
		for _, style := range []Style{Classic, Modern} {
			s := sizeOf(Piece(style, want.kind))
			if mgl32.Abs(s.top-want.height) > 0.015 || mgl32.Abs(s.base-want.radius) > 0.015 {
				t.Errorf("%s %s: %v tall on a base of %v, want %v on %v", styleNames[style], want.name, s.top, s.base, want.height, want.radius)
			}
		}
		low := sizeOf(Piece(Minimalist, want.kind))
		if low.top > 0.75*want.height {
			t.Errorf("the minimalist %s is %v tall", want.name, low.top)
		}
	}
}

func TestModernIsAllFacetsAndClassicIsNot(t *testing.T) {
	curved := func(f [3]Vertex) bool { return f[0].Normal != f[1].Normal || f[0].Normal != f[2].Normal }
	for _, shape := range shapes {
		if slices.ContainsFunc(faces(Piece(Modern, shape.kind)), curved) || !slices.ContainsFunc(faces(Piece(Classic, shape.kind)), curved) {
			t.Errorf("the %ss do not differ in kind", shape.name)
		}
	}
}

func TestEveryPieceButThePawnHasACrispAccent(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, i int) {
		var accented, whole float32
		for n, f := range faces(mesh) {
			corners := mesh.Indices[3*n:]
			accent := mesh.Accent[corners[0]]
			if accent != mesh.Accent[corners[1]] || accent != mesh.Accent[corners[2]] {
				t.Fatalf("the accent is smeared across %v", f)
			}
			area := f[1].Position.Sub(f[0].Position).Cross(f[2].Position.Sub(f[0].Position)).Len()
			accented += accent * area
			whole += area
		}
		share := accented / whole
		if (share > 0.02) != (shapes[i].kind != rules.Pawn) || share > 0.3 {
			t.Errorf("%.0f%% of the surface is accent", 100*share)
		}
	})
}

func TestHeadsAreLighterThanFeet(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, _ int) {
		var head, foot float32
		height := sizeOf(mesh).top
		for _, v := range mesh.Vertices {
			if v.Position.Y() > 0.75*height {
				head = max(head, v.Shade)
			} else if v.Position.Y() < 0.15*height {
				foot = max(foot, v.Shade)
			}
		}
		if head < 0.9 || foot > 0.76 {
			t.Errorf("the head's shade is at most %v, and the foot's %v", head, foot)
		}
	})
}

func TestPiecesHaveRingsToBendAt(t *testing.T) {
	eachPiece(t, func(t *testing.T, mesh *Mesh, _ int) {
		var heights []float32
		for _, v := range mesh.Vertices {
			heights = append(heights, v.Position.Y())
		}
		slices.Sort(heights)
		for i := 1; i < len(heights); i++ {
			if heights[i]-heights[i-1] > 0.22 {
				t.Errorf("no vertex between %v and %v", heights[i-1], heights[i])
			}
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
				ok := mgl32.Abs(v.Normal.Len()-1) < 1e-4 && v.Normal.Dot(cross.Normalize()) > 0.3
				if !ok {
					t.Fatalf("normal of %v on a face towards %v", v, cross.Normalize())
				}
				if v.Shade < 0 || v.Shade > 1 || math.IsNaN(float64(v.Shade)) {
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
			back := edges[[2]mgl32.Vec3{e[1], e[0]}]
			if n != 1 || back != 1 {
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
				a, b := shell(v.Position), shell(f[0].Position)
				if a != b {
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
	mesh := Piece(Classic, rules.NoKind)
	if len(mesh.Indices) != 0 {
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
