// Package trainview is all that stands round the board in a lesson, a puzzle or a drill: a title, the
// progress, a prompt, the screen's own content and buttons, and the tools. A screen describes its
// state in a Model, and is called back through its Config.
package trainview

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
)

// Config is what the panel is handed once, so that a frame allocates nothing.
type Config struct {
	Env   *ui.Env
	Board *boardview.View
	Exits Exits

	// Back, unless its Press is nil, is an arrow before the title that leads to the screen's list. M does too.
	Back ui.Option
	// Body, unless nil, fills the room between the prompt and the buttons. A small window may leave it none.
	Body func(draw.Rect)
	// Buttons fills one row.
	Buttons func(draw.Rect)
	// Hint and Again, unless nil, are what H and U do. A screen with hints calls the panel's Update.
	Hint, Again func()
	// Shortcuts, unless nil, are the screen's other letters.
	Shortcuts boardview.Shortcuts
}

// Exits lead to the screens that every training screen can reach.
type Exits struct {
	Menu, Home, NewGame, Help func()
}

// Model is what the panel shows.
type Model struct {
	Title, Detail string
	// Aside stands at the right of the title, as a rating or a time does.
	Aside      string
	AsideIcon  []byte
	AsideAlarm bool

	// The strip under the title has a segment for each of Steps. Without any it is a bar that is filled
	// as far as Share, from 0 to 1. Without either it is a hairline.
	Steps []Step
	Share float32

	Prompt Prompt
	// Note, unless its Text is empty, stands under the prompt, or in its place if both do not fit.
	Note Prompt
	// BodyHeight is the least that Body needs. A prompt that does not fit beside it scrolls.
	BodyHeight float32
}

// Panel lays out one training screen.
type Panel struct {
	env    *ui.Env
	board  *boardview.View
	config Config
	prompt promptBox
	second promptBox
	hint   keyedHint
}

// New returns the panel.
func New(config Config) *Panel {
	p := &Panel{env: config.Env, board: config.Board, config: config}
	p.prompt.ready(p.env, promptScroll)
	p.second.ready(p.env, "prompt-note")
	return p
}

// Prompt returns the prompt of the last layout.
func (p *Panel) Prompt() Prompt { return p.prompt.shown }
