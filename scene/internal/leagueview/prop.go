package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// prop is a small thing that casts no shadow. Its outline is thin and of its own hue.
func prop(mesh *models.Mesh, model mgl32.Mat4, color draw.Color) draw.Instance {
	edge := color.Mix(mark.Ink, .68)
	edge.A = .7
	return draw.Instance{Mesh: mesh, Model: model, Color: color, Edge: edge, Shadowless: true, Moving: true}
}

// inlay is a prop that lies in the board, and so has no outline.
func inlay(mesh *models.Mesh, model mgl32.Mat4, color draw.Color) draw.Instance {
	in := prop(mesh, model, color)
	in.Edge.A = 0
	return in
}

// shining has a prop give off its own colour.
func shining(in draw.Instance, strength float32) draw.Instance {
	in.Glow = in.Color
	in.Glow.A = strength
	return in
}

// fangs have a bold outline, since they are the one thing that a player must not miss.
func fangs(model mgl32.Mat4, alpha float32) draw.Instance {
	in := prop(leaguemodels.Fangs(), model, mark.White.Fade(alpha))
	in.Edge = draw.Hex(0x700c20)
	in.Glow = draw.Hex(0xffc0b0).Fade(.12)
	return in
}

// show adds a mesh, unless it cannot be seen.
func (v *View) show(in draw.Instance) {
	if in.Color.A > 0 {
		v.AddInstance(in)
	}
}

// placed scales a model, and moves it to a point.
func placed(at geom.Vec, size float32) mgl32.Mat4 {
	return mgl32.Translate3D(at.Elem()).Mul4(mgl32.Scale3D(size, size, size))
}

// aimed is placed, with the model's y axis along a direction.
func aimed(at, along geom.Vec, size float32) mgl32.Mat4 {
	return placed(at, size).Mul4(mgl32.QuatBetweenVectors(geom.Up, along).Mat4())
}

// filled says how much of the nth of a row of things an amount fills, from 0 to 1.
func filled(amount float32, nth int) float32 { return mgl32.Clamp(amount-float32(nth), 0, 1) }

// Stir is the clock of ambient motion, and how strongly that runs, from 0 to 1.
type Stir struct{ Time, Strength float32 }

// wave swings between -1 and 1 in a period of some seconds, and is 0 while nothing stirs.
func (s Stir) wave(period, phase float32) float32 { return s.Strength * geom.Wave(s.Time/period+phase) }
