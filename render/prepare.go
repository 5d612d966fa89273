package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Prepare builds the programs and the meshes of a battle at a tier, which would otherwise stall the first one.
// A driver finishes a program only when it first draws with it, and so this draws, in a setting that looks at
// the board. It may change one pixel of the back buffer.
func (r *Renderer) Prepare(setting draw.Setting, size image.Point, tier Tier) {
	w := draw.World{Setting: setting}
	w.CloseUp = true
	w.Uncovered = draw.Rect{W: 1, H: 1}
	w.Badges = []draw.Mark{{U: mgl32.Vec3{1, 0, 0}, V: mgl32.Vec3{0, 0, -1}}}
	to := target{size: size}
	if tier == Full { // Multisampling needs programs of its own.
		c := newCanvas(image.Pt(1, 1), tier)
		defer c.release()
		to = c.target
	}
	plain := []*models.Mesh{models.Arm(), models.Fist(), models.Shard(), models.Block()}
	var weapons []*models.Mesh
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		weapons = append(weapons, models.Weapon(kind))
	}
	add := func(meshes []*models.Mesh, alpha float32, bend mgl32.Vec2) {
		for _, mesh := range meshes {
			w.Instances = append(w.Instances, draw.Instance{Mesh: mesh, Model: mgl32.Ident4(), Color: draw.Color{A: alpha}, Bend: bend})
		}
	}
	for _, bend := range [...]mgl32.Vec2{{}, {.1, 0}} {
		for _, count := range [...]int{1, len(weapons)} { // One mesh is instanced, and many are merged.
			w.Instances = w.Instances[:0]
			add(weapons[:count], 1, mgl32.Vec2{})
			add(plain[:min(count, len(plain))], 1, bend)
			add(plain[:min(count, len(plain))], .5, bend)
			r.drawWorld(&w, to, tier)
		}
	}
}
