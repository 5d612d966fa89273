package gameview

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/ui"
)

// Status is how the game in the window stands, for --inspect and the music.
type Status struct {
	Game   Game
	Phase  string
	Clocks [2]time.Duration // if the game is timed
	Link   string
	Tip    string
	Remark string // what a rival is saying
	Music  cue.Music
}

// Screen is a screen that fills the window with a game.
type Screen interface {
	ui.Screen
	Status() Status
}
