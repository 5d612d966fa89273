package panel

import (
	"cmp"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// emblem is a model's outline, a piece's or an icon.
type emblem struct {
	mesh  *models.Mesh
	piece rules.Kind
	icon  []byte
	color draw.Color
}

var goldEmblem = emblem{icon: icons.EditorMonetizationOn, color: theme.Gold}

func monsterEmblem(kind league.MonsterKind) emblem {
	return emblem{mesh: models.Monster(kind).Mesh, color: theme.Monsters[kind].Mix(draw.Hex(0xffffff), .25)}
}

func swordEmblem() emblem { return emblem{mesh: models.Sword().Mesh, color: draw.Hex(0xe3ecf2)} }

// lessonEmblems builds no model until it is first painted.
func lessonEmblems() map[string]ruleset.Emblem {
	monster := func(kind league.MonsterKind) ruleset.Emblem {
		return func(env *ui.Env, r draw.Rect, size float32) { monsterEmblem(kind).draw(env, r, size) }
	}
	return map[string]ruleset.Emblem{
		"gold":   goldEmblem.draw,
		"sword":  func(env *ui.Env, r draw.Rect, size float32) { swordEmblem().draw(env, r, size) },
		"dragon": monster(league.Dragon), "herald": monster(league.Herald), "baron": monster(league.Baron),
	}
}

func (e emblem) draw(env *ui.Env, r draw.Rect, size float32) {
	c := env.Widgets
	color := cmp.Or(e.color, c.Theme.Text)
	switch {
	case e.icon != nil:
		c.Icon(r, e.icon, size, color)
	case e.mesh != nil:
		c.Figure(r, widget.Figure{Mesh: e.mesh, Color: color}, size)
	default:
		c.Figure(r, widget.Figure{Mesh: models.Piece(env.PieceStyle, e.piece), Color: color}, size)
	}
}
