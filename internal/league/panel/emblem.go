package panel

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// emblems paints the round pictures that stand for League's things: portraits of the models on the
// board, and a coin. The zero value is ready.
type emblems struct{ tiles *tiles.Painter }

// poses turns each monster to show its face.
var poses = [...]tiles.Figure{
	league.Dragon: {Turn: -.5, Zoom: 1.25, Focus: mgl32.Vec2{.15, .15}},
	league.Herald: {Turn: -1.1, Zoom: 1.05},
	league.Baron:  {Turn: -.6, Zoom: 1.4, Focus: mgl32.Vec2{.1, .35}},
}

func (e *emblems) painter(env *ui.Env) *tiles.Painter {
	if e.tiles == nil {
		e.tiles = tiles.New(env)
	}
	return e.tiles
}

// paint fills a square with a thing's emblem.
func (e *emblems) paint(env *ui.Env, r draw.Rect, thing sentences.Thing) {
	switch {
	case thing.Piece != rules.NoKind:
		e.painter(env).PieceDisc(r, thing.Piece)
	case thing.Monster != league.NoMonster:
		figure := poses[thing.Monster]
		figure.Mesh = models.Monster(thing.Monster).Mesh
		figure.Inner = draw.Hex(0xfffaf0)
		figure.Outer = figure.Inner.Mix(theme.Monsters[thing.Monster], .3)
		e.painter(env).FigureDisc(r, figure)
	case thing.Sword:
		t := &env.Widgets.Theme
		figure := tiles.Figure{Mesh: models.Sword().Mesh, Inner: t.Action, Outer: t.Action.Mix(t.Panel, .5), Zoom: 1.05, Focus: mgl32.Vec2{0, .15}}
		e.painter(env).FigureDisc(r, figure)
	default:
		coin(env, r)
	}
}

// of returns a thing's emblem for another screen to paint.
func (e *emblems) of(thing sentences.Thing) ruleset.Emblem {
	return func(env *ui.Env, r draw.Rect) { e.paint(env, r, thing) }
}

// forLessons names the emblems as the lessons' chapters do.
func (e *emblems) forLessons() map[string]ruleset.Emblem {
	return map[string]ruleset.Emblem{
		"gold":   e.of(sentences.Thing{}),
		"sword":  e.of(sentences.Thing{Sword: true}),
		"dragon": e.of(sentences.Thing{Monster: league.Dragon}),
		"herald": e.of(sentences.Thing{Monster: league.Herald}),
		"baron":  e.of(sentences.Thing{Monster: league.Baron}),
	}
}

// coin has a raised rim, and is struck with the king of the player's set.
func coin(env *ui.Env, r draw.Rect) {
	c := env.Widgets
	gold := c.Gold()
	light := gold.Mix(draw.Hex(0xfff6cf), .6)
	dark := gold.Mix(draw.Hex(0x5a3a00), .5)
	face := r.Inset(r.W*.11, r.W*.11)
	c.Blend(r, r.W/2, light, gold.Mix(dark, .5))
	c.Blend(face, face.W/2, gold.Mix(dark, .3), gold.Mix(light, .3))
	c.Figure(face, widget.Figure{Mesh: models.Piece(env.PieceStyle, rules.King), Color: dark}, ui.Round(r.W*.64))
}
