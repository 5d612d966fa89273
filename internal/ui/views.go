package ui

import (
	"slices"

	"grandmastergrid/internal/store"
)

// views are the camera's presets.
var views = map[string]struct {
	name, says string
	pitch      float32
	aspect     float32 // the board's height on screen, for a width of 1
}{"player": {"Player", "Player view", 50, .82}, "low": {"Low", "Low view", 30, .6}, "top": {"Top-down", "Top-down view", 90, 1}}

func (u *UI) pitch() float32 { return views[u.settings.View].pitch }

func (u *UI) resetView() { u.scene.Face(u.side, u.pitch()) }

func (u *UI) flip() {
	u.side = u.side.Other()
	u.resetView()
}

func (u *UI) nextView() {
	u.settings.View = store.Views[(slices.Index(store.Views, u.settings.View)+1)%len(store.Views)]
	u.announce(views[u.settings.View].says)
}
