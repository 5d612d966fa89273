package models

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/figures"
	"grandmastergrid/rules/league"
)

// Figure is a painted model that stands on y = 0: whole, and in the parts that move. It is built on
// first use and then shared, so callers must not modify it.
type Figure struct {
	Mesh  *Mesh
	Parts []Part
}

// Part is a piece of a Figure. In a roused monster it turns about Pivot by Swing, an axis times an
// angle in radians.
type Part struct {
	Mesh         *Mesh
	Pivot, Swing mgl32.Vec3
}

var (
	monsters = map[league.MonsterKind]func() Figure{
		league.Dragon: figure(figures.Dragon), league.Herald: figure(figures.Herald), league.Baron: figure(figures.Baron),
	}
	sword = figure(figures.Sword)
)

// Monster returns one of League's monsters, facing +X. An unknown kind has an empty mesh.
func Monster(kind league.MonsterKind) Figure {
	if build, ok := monsters[kind]; ok {
		return build()
	}
	return Figure{Mesh: &Mesh{}}
}

// Sword returns League's sword in its stone. Its parts are the stone, then the sword.
func Sword() Figure { return sword() }

func figure(model func() []figures.Part) func() Figure {
	return sync.OnceValue(func() Figure {
		f := Figure{Mesh: &Mesh{}}
		for _, part := range model() {
			mesh := &Mesh{}
			for _, painted := range part.Solids {
				painted.Solid = painted.Solid.Cut(facetContrast)
				mesh.add(painted)
				f.Mesh.add(painted)
			}
			f.Parts = append(f.Parts, Part{mesh, part.Pivot, part.Swing})
		}
		return f
	})
}

// facetContrast is how much neighbouring faces differ. Figures are flat-shaded, as the places are.
const facetContrast = .12

func (m *Mesh) add(painted figures.PaintedSolid) {
	vertices, indices := painted.Solid.Index()
	for _, i := range indices {
		m.Indices = append(m.Indices, uint16(len(m.Vertices))+i)
	}
	paint := mgl32.Vec3{float32(painted.Color >> 16), float32(painted.Color >> 8 & 255), float32(painted.Color & 255)}.Mul(1.0 / 255)
	for _, v := range vertices {
		m.Vertices = append(m.Vertices, Vertex{v.Position, v.Normal, v.Shade})
		m.Paint = append(m.Paint, paint)
	}
}
