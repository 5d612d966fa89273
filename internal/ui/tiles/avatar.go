package tiles

import (
	"unicode/utf8"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// avatarColors all carry white letters legibly.
var avatarColors = [...]draw.Color{
	draw.Hex(0x2d7b78), draw.Hex(0xb5503c), draw.Hex(0x3f68b8), draw.Hex(0x8553a8), draw.Hex(0x4a7f37), draw.Hex(0xa8457a),
}

// Avatar paints a player's disc in a square: the name's first letter, on a colour that the name chooses.
func Avatar(env *ui.Env, r draw.Rect, name string) {
	c := env.Widgets
	white := draw.Hex(0xffffff)
	sum := 0
	for _, letter := range name {
		sum += int(letter)
	}
	c.Fill(r, r.W/2, avatarColors[sum%len(avatarColors)])
	c.Stroke(r, r.W/2, 1, white.Fade(.3))
	if name == "" {
		c.Icon(r, icons.SocialPerson, ui.Round(r.W*.66), white)
		return
	}
	_, size := utf8.DecodeRuneInString(name)
	c.Text(r, name[:size], widget.Style{Size: ui.Round(r.W * .48), Bold: true, Color: white, Align: .5})
}
