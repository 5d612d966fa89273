package play

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/widget"
)

// tipMoves is for how many of the player's moves a tip stays if it is ignored.
const tipMoves = 3

// tips teaches a new player to move, orbit and zoom. Each goes for good once it is done or dismissed.
type tips struct {
	left    *store.Tips
	moves   int // made since the tip on show came
	played  bool
	said    *bool // the flag of the tip that was announced last
	dismiss func()
}

// newTips is given nil for a game that shows none.
func newTips(left *store.Tips) *tips {
	t := &tips{left: left}
	if left == nil {
		t.left = &store.Tips{}
	}
	t.dismiss = t.next
	return t
}

// current returns the first tip that is left, and its flag in the settings.
func (t *tips) current() (ui.Message, *bool) {
	switch {
	case t.left.MoveTip:
		return ui.Message{Icon: icons.ActionTouchApp, Text: "Tap a piece, then the square it should go to. Or drag it there."}, &t.left.MoveTip
	case t.left.OrbitTip:
		return ui.Message{Icon: icons.Action3DRotation, Text: "Drag an empty square to look around. R brings the view back."}, &t.left.OrbitTip
	case t.left.ZoomTip:
		return ui.Message{Icon: icons.ActionZoomIn, Text: "Scroll or pinch to zoom."}, &t.left.ZoomTip
	}
	return ui.Message{}, nil
}

// note is empty once all are done.
func (t *tips) note() movelist.Note {
	message, left := t.current()
	if left == nil {
		return movelist.Note{}
	}
	message.Urgent = true
	message.Dismiss = t.dismiss
	return movelist.Note{Message: message}
}

// announce says the tip on show, once.
func (t *tips) announce(host ui.Host) {
	message, left := t.current()
	if left != nil && left != t.said {
		t.said = left
		host.Announce("Tip: " + message.Text)
	}
}

func (t *tips) next() {
	if _, left := t.current(); left != nil {
		t.finish(left)
	}
}

func (t *tips) finish(left *bool) {
	if *left {
		*left = false
		t.moves = 0
	}
}

// saw is told of each event that the board has used.
func (t *tips) saw(e event.Event, orbiting bool) {
	switch {
	case orbiting, e.Kind == event.KeyDown && e.Shift && widget.Arrow(e.Key) != draw.Point{}:
		t.finish(&t.left.OrbitTip)
	case e.Kind == event.Wheel, e.Kind == event.Pinch, e.Rune == '+':
		t.finish(&t.left.ZoomTip)
	}
}

func (t *tips) moved() {
	t.played = true
	t.moves++
	if t.left.MoveTip || t.moves == tipMoves {
		t.next()
	}
}

// close ends the tips with the first game in which the player has moved.
func (t *tips) close() {
	if t.played {
		*t.left = store.Tips{}
	}
}
