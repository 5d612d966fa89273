package trainview

import (
	"slices"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/variant"
)

// Handle passes an event to the board, and then tries the keys that all screens share. The screen calls
// the board's Interrupt before, and takes the board's choices afterwards.
func (p *Panel) Handle(e event.Event) bool {
	switch {
	case p.board.Handle(e, p.shortcut):
	case e.Kind != event.KeyDown:
		return false
	case e.Key == event.Escape:
		if !p.board.Blur() {
			p.config.Exits.Menu()
		}
	case e.Key == event.Up, e.Key == event.Down, e.Key == event.Enter:
		p.board.Focus()
	case e.Key == event.PageUp, e.Key == event.PageDown:
		p.env.Widgets.Page(promptScroll, e.Key)
	default:
		return false
	}
	return true
}

// GoesOn reports whether an event is a key that presses the gold button. Right does so only once the
// task is solved, since it also moves the board's cursor.
func (p *Panel) GoesOn(e event.Event, solved bool) bool {
	_, typing := p.board.Typed()
	if e.Kind != event.KeyDown || e.Repeat || e.Shift || typing {
		return false
	}
	return e.Key == event.Enter || e.Key == event.Space || e.Key == event.Right && solved
}

func (p *Panel) shortcut(letter rune) func() {
	switch {
	case letter == 'h' && p.config.Hint != nil:
		return p.hintByKey
	case letter == 'u':
		return p.config.Again
	case letter == 'm':
		return p.config.Back.Press
	case letter == 'n':
		return p.config.Exits.NewGame
	case letter == 'p':
		return p.config.Exits.Menu
	case letter == '?':
		return p.config.Exits.Help
	case p.config.Shortcuts != nil:
		return p.config.Shortcuts(letter)
	}
	return nil
}

// keyedHint is a hint that the letter H has asked for. The zero value is none.
type keyedHint struct {
	due      time.Time
	position variant.Position
}

// hintByKey waits a little longer if the letter could begin a move, since a hint has a price.
func (p *Panel) hintByKey() {
	const slowTyping, hFile = 700 * time.Millisecond, 7
	fromHFile := func(action variant.Action) bool { return action.Move().From.File() == hFile }
	state := p.board.State()
	if p.HintDue() { // a second H, so the first began no move
		p.config.Hint()
	}
	p.hint = keyedHint{due: p.env.Now, position: state.Position}
	if slices.ContainsFunc(state.Actions, fromHFile) {
		p.hint.due = p.hint.due.Add(slowTyping)
	}
}

// HintDue reports whether a hint has been asked for by its letter, and is still to be given.
func (p *Panel) HintDue() bool { return !p.hint.due.IsZero() }

// Update gives that hint, unless a move has followed its letter.
func (p *Panel) Update() {
	_, typing := p.board.Typed()
	switch {
	case !p.HintDue():
	case typing || p.board.State().Position != p.hint.position:
		p.hint = keyedHint{}
	case p.env.Now.Before(p.hint.due):
		p.env.WakeAt(p.hint.due)
	default:
		p.hint = keyedHint{}
		p.config.Hint()
	}
}
