package ruleset

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Panel is what a variant adds to the game's panel and to the board. Whatever the player chooses in
// it comes out of the board view, like a move.
type Panel interface {
	// Decorate adds the variant's questions and marks to what the board is about to be given.
	Decorate(state *boardview.State, turn Turn)
	// Question returns the choice that is open, other than a move.
	Question() Question
	// Heard is told of each choice on the board that was not an action.
	Heard(boardview.Choice)
	// Cancel calls off a question that the player began, and reports whether there was one.
	Cancel() bool
	// Shortcut returns what a lower-case letter does, or nil.
	Shortcut(letter rune) func()

	// StripHeight is what Strip needs, or 0 if there is no strip.
	StripHeight() float32
	// StripHeightIn is what Strip takes just now of a height that it shares with the moves and the question.
	StripHeightIn(room float32) float32
	// Strip fills r with the variant's gauges.
	Strip(r draw.Rect)
	// Holdings adds to the ends of a player's two lines, and returns what is left of each. It leaves the
	// wanted width of the second if it can.
	Holdings(first, second draw.Rect, wanted float32, side rules.Color) (restOfFirst, restOfSecond draw.Rect)
	// FindTip follows each layout, and Tip then explains what is pointed at or focused.
	FindTip()
	Tip() string
}

// Turn is what a Panel needs to know beyond the board's state.
type Turn struct {
	Acting bool // a person is to act in the position shown, in earnest, with nothing in the way
	Hint   variant.Action
}

// Question is a choice that is answered on the board or by a button. The zero value is none.
type Question struct {
	Text    string
	Options []ui.Option
	Refusal bool // what the player has chosen cannot be had, and Text says why
}

// NoPanel adds nothing.
type NoPanel struct{}

// Decorate implements Panel.
func (NoPanel) Decorate(*boardview.State, Turn) {}

// Question implements Panel.
func (NoPanel) Question() Question { return Question{} }

// Heard implements Panel.
func (NoPanel) Heard(boardview.Choice) {}

// Cancel implements Panel.
func (NoPanel) Cancel() bool { return false }

// Shortcut implements Panel.
func (NoPanel) Shortcut(rune) func() { return nil }

// StripHeight implements Panel.
func (NoPanel) StripHeight() float32 { return 0 }

// StripHeightIn implements Panel.
func (NoPanel) StripHeightIn(float32) float32 { return 0 }

// Strip implements Panel.
func (NoPanel) Strip(draw.Rect) {}

// Holdings implements Panel.
func (NoPanel) Holdings(first, second draw.Rect, _ float32, _ rules.Color) (draw.Rect, draw.Rect) {
	return first, second
}

// FindTip implements Panel.
func (NoPanel) FindTip() {}

// Tip implements Panel.
func (NoPanel) Tip() string { return "" }
