package leagueview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// wearer is a placed piece, and the axes of what it wears: x to the viewer's right, y along the piece, and z
// towards the viewer. Each state has a shape and a part of the body of its own, so that any can be worn together.
type wearer struct {
	view  *View
	piece draw.Instance
	shape *geom.Shape
	axes  mgl32.Mat4
	alpha float32
}

// drawSigns dresses a piece in its states, and returns it as they leave it.
func (v *View) drawSigns(p anim.Pose, piece draw.Instance) draw.Instance {
	signs := &p.Signs
	w := wearer{view: v, piece: piece, shape: v.Shape(p.Piece.Kind), alpha: p.Alpha * (1 - v.Script.BattleWeight())}
	width := piece.Model.Col(0).Vec3().Len()
	up := piece.Model.Col(1).Vec3()
	front := v.Camera.Lens.Right().Cross(up).Add(v.Camera.Lens.Backward().Mul(1e-3)).Normalize()
	right := up.Cross(front).Normalize()
	w.axes = mgl32.Mat4FromCols(right.Mul(width).Vec4(0), up.Vec4(0), front.Mul(width).Vec4(0), mgl32.Vec4{3: 1})

	w.stun(signs[stunnedSign], right)
	w.energy(signs[energySign])
	w.marks(signs[marksSign])
	w.arms(signs[spearSign], signs[immuneSign], signs[baronSign])
	w.swords(signs[chargesSign])
	w.stacks(signs[stacksSign])
	w.fangs(signs[exposedSign])
	w.horns(signs[heraldSign])
	w.wings(signs[elderSign])
	w.shell(signs[shieldedSign])
	return w.piece
}

// at places something of a size by the piece's axis, at a share of its height.
func (w *wearer) at(share float32, offset geom.Vec, size float32) mgl32.Mat4 {
	anchor := w.piece.Point(geom.Up.Mul(share * w.shape.Height))
	return placed(anchor, 1).Mul4(w.axes).Mul4(placed(offset, size))
}

// facing leans something back, so that the playing view does not foreshorten it.
func (w *wearer) facing(model mgl32.Mat4) mgl32.Mat4 {
	cam := w.view.Camera
	return model.Mul4(mgl32.HomogRotate3DX(-.55 * (1 - cam.Shown.Low()) * (1 - cam.Flat())))
}

// wear adds a mesh, as far as it is shown.
func (w *wearer) wear(mesh *models.Mesh, model mgl32.Mat4, color draw.Color, shown, glow float32) {
	w.view.show(shining(prop(mesh, model, color.Fade(w.alpha*shown)), glow))
}

// stun has the piece slump to the right, under a halo of stars.
func (w *wearer) stun(amount float32, right geom.Vec) {
	const stars, slump = 3, .42
	if amount == 0 {
		return
	}
	local := w.piece.Model.Inv().Mul4x1(right.Vec4(0)).Vec3().Normalize()
	w.piece.Bend = w.piece.Bend.Add(mgl32.Vec2{local[0], local[2]}.Mul(slump * amount))
	for i := range stars {
		sin, cos := geom.SinCos(2 * math.Pi * (float32(i)/stars + .5 + .2*w.view.stir.Time - .3*(1-amount)))
		offset := geom.Vec{.28 * sin, .1 - .1*cos*w.view.Camera.Flat(), .2 * cos}
		model := w.facing(w.at(1, offset, .135)).Mul4(mgl32.Translate3D(0, -1, 0))
		w.wear(models.Star(), model, theme.Stun.Mix(theme.Gold, .6), amount, .15)
	}
}

// energy puts a ring round a bishop for each quarter. A full one glows, and throws lightning.
func (w *wearer) energy(amount float32) {
	const rings = 4
	if amount == 0 {
		return
	}
	for i := range rings {
		share := .09 + .185*float32(i)
		grown := filled(amount*rings, i)
		radius := w.shape.Girth(share) + .035
		model := w.at(share, geom.Vec{}, 1).Mul4(mgl32.Scale3D(radius, ease.Mix(.012, .036, grown), radius))
		w.wear(leaguemodels.Ring(), model, theme.Energy.Mix(draw.Hex(0x1078ff), .45), min(5.5*grown, 1), .25)
	}
	full := ease.Span(amount, .96, 1)
	w.piece.Glow = w.piece.Glow.Mix(theme.Energy.Fade(.3), full)
	size := .78 + .04*w.view.stir.wave(.9, 0)
	w.wear(leaguemodels.Lightning(), w.facing(w.at(.3, geom.Vec{}, size)), theme.Energy, full, .6)
}

// marks sticks a shard into the piece for each.
func (w *wearer) marks(count float32) {
	for i, shard := range [...]struct{ share, angle float32 }{{.5, -.95}, {.36, 1.1}, {.22, -1.3}} {
		depth := w.shape.Girth(shard.share)*.6 + .25*(1-filled(count, i))
		model := w.facing(w.at(shard.share, geom.Vec{0, 0, .1}, 1)).Mul4(mgl32.HomogRotate3DZ(shard.angle))
		model = model.Mul4(mgl32.Translate3D(0, depth+.16, 0)).Mul4(mgl32.Scale3D(.105, .22, .105))
		w.wear(leaguemodels.Gem(), model, theme.Mark, filled(count, i), .25)
	}
}

// arms gives a pawn a spear and a shield: violet from the Baron, blue from the Herald, and steel for a lead.
func (w *wearer) arms(spear, immune, baron float32) {
	steel := draw.Hex(0xc4d0d8)
	violet := theme.Monsters[league.Baron]
	color := steel.Mix(theme.Monsters[league.Herald], ease.Span(spear, .5, 1)).Mix(violet, baron)
	length := ease.Mix(.12, 1.08, max(spear, .5)) * ease.Mix(1, .68, w.view.Camera.Flat())
	model := w.at(0, geom.Vec{.33, .04, .1}, 1).Mul4(mgl32.Scale3D(1.1, length, 1.1))
	w.wear(leaguemodels.Spear(), model, color, min(2*spear, 1), .15)
	w.wear(leaguemodels.Shield(), w.facing(w.at(0, geom.Vec{-.2, .27, .27}, .2)), steel.Mix(violet, baron), immune, .1)
}

// swords hangs one at a king's side for each charge of Divine Right, up to four.
func (w *wearer) swords(count float32) {
	for i, place := range [...]geom.Vec{{.3, .12, .1}, {-.3, .12, .1}, {.38, .3, -.2}, {-.38, .3, -.2}} {
		model := w.at(0, place, .62).Mul4(mgl32.HomogRotate3DZ(-.35 * place[0]))
		w.wear(models.Sword().Parts[1].Mesh, w.facing(model), mark.White, filled(count, i), .03)
	}
}

// stacks sets a gem in a king's foot for each Dragon stack.
func (w *wearer) stacks(count float32) {
	for i := range 4 {
		sin, cos := geom.SinCos(.52 * (float32(i) - (count-1)/2))
		offset := geom.Vec{sin, 0, cos}.Mul(w.shape.Radius - .02).Add(geom.Up.Mul(.15))
		w.wear(leaguemodels.Gem(), w.facing(w.at(0, offset, .105)), theme.Monsters[league.Dragon], filled(count, i), .25)
	}
}

// fangs rise round the foot of a piece that is exposed.
func (w *wearer) fangs(amount float32) {
	height := ease.Mix(.3, 1, amount)*ease.Mix(1, .6, w.view.Camera.Flat()) + .08*w.view.stir.wave(1.1, 0)
	w.view.show(fangs(w.at(0, geom.Up.Mul(.008), 1).Mul4(mgl32.Scale3D(1, height, 1)), w.alpha*amount))
}

// horns are for the holder of the Herald buff.
func (w *wearer) horns(amount float32) {
	color := theme.Monsters[league.Herald].Mix(mark.White, .12)
	w.wear(leaguemodels.Horns(), w.facing(w.at(.76, geom.Vec{}, ease.Mix(.6, 1, amount))), color, amount, .2)
}

// wings are for every piece of a side that has Elder.
func (w *wearer) wings(amount float32) {
	size := ease.Mix(.5, .86, amount) + .03*w.view.stir.wave(1.8, 0)
	w.wear(leaguemodels.Wings(), w.facing(w.at(.42, geom.Vec{0, 0, -.08}, size)), mark.White, amount, 0)
}

// shell encloses a king whom Divine Right shields.
func (w *wearer) shell(amount float32) {
	model := w.at(0, geom.Vec{}, 1).Mul4(mgl32.Scale3D(1, w.shape.Height*ease.Mix(.5, 1, amount), 1))
	in := shining(prop(leaguemodels.Shell(), model, theme.Gold.Fade(.42*w.alpha*amount)), .5)
	in.Edge = theme.Gold.Fade(1.5)
	w.view.show(in)
}
