package touch

import (
	"image"
	"slices"

	"grandmastergrid/internal/draw"
)

const (
	wmMouseFirst, wmMouseLast = 0x200, 0x209 // motion and the three buttons, but not the wheel
	wmPointerUpdate           = 0x245
	wmPointerDown             = 0x246
	wmPointerUp               = 0x247
	wmPointerCaptureChanged   = 0x24c

	pointerCancelled = 0x8000 << 16 // in wParam

	// Windows signs the mouse messages that it makes up for a finger. A pen's lack the lowest of these bits.
	signatureMask   = 0xffffff80
	fingerSignature = 0xff515780
)

// Win32 decodes the messages of one window. Its functions answer for the message being handled.
type Win32 struct {
	IsFinger  func(pointer uint32) bool
	Origin    func() image.Point // of the window's client area, on the screen
	ExtraInfo func() uintptr
	Post      func(Event)

	down    []int // the fingers that came down in the client area
	touched bool  // pointer messages are known to work
}

// Handle reports whether it has consumed a message. Windows turns only the
// pointer messages that nobody consumes into the mouse's, so a pen stays a mouse,
// and a finger on the title bar still moves the window.
func (w *Win32) Handle(message uint32, wParam, lParam uintptr) bool {
	id := int(uint16(wParam))
	var kind Kind
	switch message {
	case wmPointerDown:
		if !w.IsFinger(uint32(id)) {
			return false
		}
		kind = Down
		w.touched = true
		if !slices.Contains(w.down, id) {
			w.down = append(w.down, id)
		}
	case wmPointerUpdate:
		kind = Move
	case wmPointerUp:
		kind = Up
	case wmPointerCaptureChanged:
		kind = Cancel
	default:
		return w.touched && message >= wmMouseFirst && message <= wmMouseLast && w.ExtraInfo()&signatureMask == fingerSignature
	}
	i := slices.Index(w.down, id)
	if i < 0 {
		return false
	}
	e := Event{Kind: Cancel, ID: id}
	if kind != Cancel && wParam&pointerCancelled == 0 {
		// The coordinates are signed: a monitor may lie left of the first, or above it.
		at := image.Pt(int(int16(lParam)), int(int16(lParam>>16))).Sub(w.Origin())
		e.Kind = kind
		e.At = draw.Point{float32(at.X), float32(at.Y)}
	}
	if kind == Up || kind == Cancel {
		w.down = slices.Delete(w.down, i, i+1)
	}
	w.Post(e)
	return true
}
