package ui

import (
	"cmp"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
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

func (u *UI) emblem(r draw.Rect, e emblem, size float32) {
	color := cmp.Or(e.color, u.c.Theme.Text)
	switch {
	case e.icon != nil:
		u.c.Icon(r, e.icon, size, color)
	case e.mesh != nil:
		u.c.Figure(r, widget.Figure{Mesh: e.mesh, Color: color}, size)
	default:
		u.c.Figure(r, widget.Figure{Mesh: models.Piece(u.style(), e.piece), Color: color}, size)
	}
}
