package ui

import (
	"math"
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// hand is what the player is doing on the board.
type hand struct {
	gesture                 gesture
	pointer                 draw.Point
	pressed                 rules.Square
	lifted                  bool // the press under way selected its piece
	hover, selected, cursor rules.Square
	selectable, targets     draw.Squares
	choices                 draw.Squares // pieces among which the player has to pick
	sketches                []rules.Move
	described               rules.Move // the cursor and the selection, when last announced
	actions                 memo[variant.Position, []variant.Action]
	description             string
}

type gesture uint8

const (
	idle gesture = iota
	pressing
	skipping // a press that only ended a camera swing: what it aimed at has moved
	orbiting
	carrying
	sketching
)

func emptyHand() hand {
	return hand{hover: rules.NoSquare, selected: rules.NoSquare, cursor: rules.NoSquare, pressed: rules.NoSquare}
}

func (h *hand) offers(sq rules.Square) bool { return (h.selectable | h.targets | h.choices).Has(sq) }

// point handles the pointer wherever it is not on a panel.
func (u *UI) point(e event.Event) {
	h := &u.hand
	if d := u.top(); d != nil && d.place != docked && !d.gentle {
		if e.Kind == event.Tap {
			u.close()
		}
		return
	}
	switch e.Kind {
	case event.Leave:
		h.hover = rules.NoSquare
	case event.Hover:
		h.hover = u.scene.Pick(e.At)
	case event.Press:
		u.press(e)
	case event.Drag:
		u.drag(e)
	case event.Tap, event.DragEnd:
		u.release(e)
	case event.Cancel:
		h.gesture, h.selected = idle, rules.NoSquare
	case event.Wheel:
		u.scene.Zoom(float32(math.Pow(1.1, float64(e.Delta[1]))))
	case event.Pinch:
		u.scene.Zoom(e.Factor)
	}
}

func (u *UI) press(e event.Event) {
	h := &u.hand
	u.closeNamed(endingDialog)
	if u.atBoard() {
		u.c.SetFocus("")
	}
	u.scene.Fling(draw.Point{})
	if h.gesture, h.lifted = pressing, false; u.skipScene() {
		h.gesture = skipping
		return
	}
	h.pressed, h.pointer = u.scene.Pick(e.At), e.At
	switch {
	case e.Secondary:
		h.gesture, h.hover = sketching, h.pressed
	case h.selectable.Has(h.pressed) && h.pressed != h.selected && u.atBoard() && !u.wouldMove(h.pressed):
		h.lifted = true
		u.choose(h.pressed)
	}
}

// skipScene ends the move being shown, and reports whether that moved the camera.
func (u *UI) skipScene() bool {
	before, _, _ := u.scene.Camera()
	u.scene.Finish()
	u.refresh()
	after, _, _ := u.scene.Camera()
	return before != after
}

func (u *UI) drag(e event.Event) {
	h := &u.hand
	switch {
	case h.gesture == pressing && h.selectable.Has(h.pressed):
		h.gesture, h.selected = carrying, h.pressed
	case h.gesture == pressing || h.gesture == skipping:
		h.gesture = orbiting
	}
	if h.pointer, h.hover = e.At, rules.NoSquare; h.gesture == orbiting {
		u.scene.Orbit(e.Delta)
		return
	}
	u.scene.Highlight(u.highlights())
	h.hover = u.scene.Pick(e.At)
}

func (u *UI) release(e event.Event) {
	h := &u.hand
	gesture, sq := h.gesture, u.scene.Pick(e.At)
	h.gesture, h.hover = idle, rules.NoSquare
	switch {
	case gesture == orbiting:
		u.scene.Fling(e.Velocity)
	case gesture == sketching:
		u.sketch(rules.Move{From: h.pressed, To: sq})
	case gesture == carrying && (sq != h.selected || u.editor() != nil):
		u.drop(sq)
	case gesture == pressing && !h.lifted:
		u.touch(h.pressed)
	}
}

func (u *UI) drop(sq rules.Square) {
	if !u.wouldMove(sq) && u.editor() == nil {
		u.arena.refuses(u.hand.selected, sq)
		u.sound(cue.Refused)
		u.hand.selected = rules.NoSquare
		return
	}
	u.touch(sq)
}

// sketch draws an arrow or a circle, or rubs the same one out. It calls off a premove instead, if
// there is one.
func (u *UI) sketch(m rules.Move) {
	h := &u.hand
	switch i := slices.Index(h.sketches, m); {
	case u.table.Premove() != rules.Move{}:
		u.table.SetPremove(rules.Move{})
	case m.From == rules.NoSquare || m.To == rules.NoSquare:
	case i >= 0:
		h.sketches = slices.Delete(h.sketches, i, i+1)
	default:
		h.sketches = append(h.sketches, m)
	}
}
