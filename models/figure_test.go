package models

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/rules/league"
)

func eachFigure(t *testing.T, check func(t *testing.T, f Figure)) {
	t.Helper()
	t.Run("sword", func(t *testing.T) { check(t, Sword()) })
	for kind := league.Dragon; kind <= league.Baron; kind++ {
		t.Run(kind.String(), func(t *testing.T) { check(t, Monster(kind)) })
	}
}

func TestFiguresArePaintedAndMadeOfTheirParts(t *testing.T) {
	eachFigure(t, func(t *testing.T, f Figure) {
		triangles := 0
		colors := map[mgl32.Vec3]bool{}
		for _, part := range f.Parts {
			triangles += len(faces(part.Mesh))
			if len(part.Mesh.Paint) != len(part.Mesh.Vertices) {
				t.Errorf("a part has %d colours for %d vertices", len(part.Mesh.Paint), len(part.Mesh.Vertices))
			}
		}
		for _, color := range f.Mesh.Paint {
			colors[color] = true
		}
		n := len(faces(f.Mesh))
		if n != triangles || n > 3600 || len(f.Parts) < 2 || len(colors) < 4 || len(f.Mesh.Paint) != len(f.Mesh.Vertices) {
			t.Errorf("%d triangles, %d in its %d parts, and %d colours", n, triangles, len(f.Parts), len(colors))
		}
		t.Log(triangles, "triangles")
	})
}

func TestFiguresStandOnTheBoardAndKeepToOneRank(t *testing.T) {
	eachFigure(t, func(t *testing.T, f Figure) {
		bottom := mgl32.InfPos
		width := float32(0)
		for _, v := range f.Mesh.Vertices {
			bottom = min(bottom, v.Position.Y())
			width = max(width, mgl32.Abs(v.Position.Z()))
			ok := mgl32.Abs(v.Normal.Len()-1) < 1e-3
			if !ok { // Written so that NaN fails.
				t.Fatalf("the normal of %v", v)
			}
		}
		if mgl32.Abs(bottom) > .03 || width > .7 {
			t.Errorf("it stands at %v and reaches %v to the side", bottom, width)
		}
	})
}

func TestFiguresAreClosed(t *testing.T) {
	eachFigure(t, func(t *testing.T, f Figure) {
		edges := map[[2]mgl32.Vec3]int{}
		for _, face := range faces(f.Mesh) {
			for i := range face {
				edges[[2]mgl32.Vec3{face[i].Position, face[(i+1)%3].Position}]++
			}
		}
		for e, n := range edges {
			back := edges[[2]mgl32.Vec3{e[1], e[0]}]
			if n != back {
				t.Fatalf("edge %v is run %d times one way and %d the other", e, n, back)
			}
		}
	})
}

func TestAnUnknownMonsterIsEmpty(t *testing.T) {
	f := Monster(league.NoMonster)
	if len(f.Mesh.Indices) != 0 {
		t.Errorf("no monster has %d indices", len(f.Mesh.Indices))
	}
}
