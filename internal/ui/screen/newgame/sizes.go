package newgame

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
)

// sizes is the heights of the first page's rows, which shrink so that a low window shows them all.
type sizes struct {
	portrait, tile, clock float32
}

var lowSizes = sizes{portrait: 96, tile: 80, clock: 76}

func sizesFor(env *ui.Env) sizes {
	height := env.Widgets.Size[1]
	switch {
	case height < 660:
		return lowSizes
	case height < 720 || env.Portrait():
		return sizes{portrait: 140, tile: 100, clock: 92}
	}
	return sizes{portrait: 156, tile: 136, clock: 92}
}

// caption is a heading that gives way where height is short, since pictures can do without.
func caption(env *ui.Env, r *draw.Rect, text string) {
	if env.Roomy() || env.Portrait() {
		env.Heading(r, text)
	}
}
