package leagueview

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/theme"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
	"grandmastergrid/scene/internal/mark"
)

// drawPlinths gives a bare board its lairs. An island has its own.
func (v *View) drawPlinths() {
	for _, kind := range [...]league.MonsterKind{league.Dragon, league.Herald} {
		f := figure{square: kind.Lair()}
		model := placed(f.lair(), 1).Mul4(mgl32.HomogRotate3DY(geom.Bearing(f.outward())))
		v.show(inlay(leaguemodels.Plinth(), model, v.Theme.Dark))
	}
}

// onSquare places what lies on a monster's square, with its +X towards the lair.
func (f *figure) onSquare() mgl32.Mat4 {
	return placed(geom.Center(f.square), 1).Mul4(mgl32.HomogRotate3DY(geom.Bearing(f.outward())))
}

// drawZone lays a kerb round a monster's six squares, and has Tint colour them.
func (v *View) drawZone(f *figure) {
	v.zones[f.monster] = max(v.zones[f.monster], f.zone)
	v.show(inlay(leaguemodels.Kerb(), f.onSquare(), v.Theme.Zone(f.monster).Mix(mark.Ink, .36).Fade(f.zone)))
	v.drawClaws(f, f.zone)
}

// drawClaws scores the square that a monster holds, over which no piece can pass.
func (v *View) drawClaws(f *figure, alpha float32) {
	v.show(inlay(leaguemodels.Claws(), f.onSquare(), v.Theme.Zone(f.monster).Mix(mark.Ink, .62).Fade(alpha)))
}

// Tint returns the colour of a square as the last Draw left it: a zone's take its hue.
func (v *View) Tint(sq rules.Square, color draw.Color) draw.Color {
	for kind := league.Dragon; kind <= league.Baron; kind++ {
		if v.zones[kind] == 0 || !kind.Guards(sq) {
			continue
		}
		hue := v.Theme.Zone(kind)
		tone := hue.Mix(v.Theme.Light, .76)
		if (sq.File()+sq.Rank())%2 == 0 {
			tone = asBrightAs(hue.Mix(draw.Hex(0x968c90), .5), color)
		}
		color = color.Mix(tone, .92*v.zones[kind])
	}
	return color
}

// asBrightAs gives a hue about the brightness of another colour, so that a zone keeps the squares' pattern in any theme.
func asBrightAs(hue, other draw.Color) draw.Color {
	brightness := func(c draw.Color) float32 { return .3*c.R + .59*c.G + .11*c.B }
	ratio := 1.12 * brightness(other) / brightness(hue)
	return draw.Color{R: min(hue.R*ratio, 1), G: min(hue.G*ratio, 1), B: min(hue.B*ratio, 1), A: 1}
}

// onRim is the point of a lair's rim at an angle from the one that is nearest to the viewer.
func (v *View) onRim(f *figure, angle float32) geom.Vec {
	const radius = .55
	lens := &v.Camera.Lens
	sin, cos := geom.SinCos(angle)
	return f.lair().Add(lens.Near().Mul(radius * cos)).Add(lens.Right().Mul(radius * sin))
}

// drawHitPoints grows a crystal at a monster's feet for each hit point, and leaves a stump for each that is
// lost. In the top-down view they line up in fives.
func (v *View) drawHitPoints(f *figure) {
	lens := &v.Camera.Lens
	flat := v.Camera.Flat()
	count := f.monster.FullHP()
	step := float32(.42)
	size := float32(.42)
	if count > 5 {
		step = .31
		size = .33
	}
	for i := range count {
		whole := filled(f.hp, i)
		color := draw.Hex(0x4c5458).Mix(theme.Health, whole).Fade(f.zone * solidity(&v.Painter, f))
		inRow := f.lair().Add(lens.Right().Mul(.15 * float32(i%5-2))).Add(lens.Near().Mul(.62 + .3*float32(i/5)))
		at := geom.Between(v.onRim(f, step*(float32(i)-float32(count-1)/2)), inRow.Sub(f.outward().Mul(diagramShift)), flat)
		model := v.Place(anim.Pose{At: at, Turn: float32(i), Size: ease.Mix(size, .28, flat)}, 0, 1, ease.Mix(.3, 1, whole))
		v.show(shining(prop(leaguemodels.Crystal(), model, color), .3*whole))
	}
}
