package touch

import (
	"encoding/binary"
	"math"

	"grandmastergrid/internal/draw"
)

// Event types of XInput: touches came in version 2.2, and gestures in 2.4.
const (
	touchBegin, touchUpdate, touchEnd = 18, 19, 20
	pinchBegin, pinchUpdate, pinchEnd = 27, 28, 29
)

// Offsets in an event as it is sent, and the least length of either kind.
const (
	atExtension                 = 1
	atType                      = 8
	atDetail                    = 16
	atX                         = 40
	atY                         = 44
	atTouchSource, atTouchFlags = 52, 56
	atPinchScale                = 64
	leastLength                 = 80
)

const (
	genericEvent     = 35
	emulatingPointer = 1 << 17
)

// X11Mask selects the events that a server with this version of XInput can send. It is 0 if there are none.
func X11Mask(major, minor int) (mask uint32) {
	if major > 2 || major == 2 && minor >= 2 {
		mask |= 1<<touchBegin | 1<<touchUpdate | 1<<touchEnd
	}
	if major > 2 || major == 2 && minor >= 4 {
		mask |= 1<<pinchBegin | 1<<pinchUpdate | 1<<pinchEnd
	}
	return mask
}

// X11 decodes the XInput events of one window.
type X11 struct {
	Opcode byte // the extension's number on this server

	screens map[uint16]bool // the devices known to be touchscreens
	scale   float64         // of the pinch under way, since it began; otherwise 0
}

// Decode reads one event as it is sent, and reports whether it means anything to us.
func (x *X11) Decode(wire []byte) (Event, bool) {
	if len(wire) < leastLength || wire[0]&0x7f != genericEvent || wire[atExtension] != x.Opcode {
		return Event{}, false
	}
	at := draw.Point{float32(fixed(wire[atX:])), float32(fixed(wire[atY:]))}
	switch binary.NativeEndian.Uint16(wire[atType:]) {
	case touchBegin:
		return x.finger(Down, at, wire)
	case touchUpdate:
		return x.finger(Move, at, wire)
	case touchEnd:
		return x.finger(Up, at, wire)
	case pinchBegin:
		x.scale = 1
	case pinchUpdate:
		if before, now := x.scale, fixed(wire[atPinchScale:]); before > 0 && now > 0 {
			x.scale = now
			return pinch(at, now/before)
		}
	case pinchEnd:
		x.scale = 0
	}
	return Event{}, false
}

// finger passes over the raw touches that some touchpad drivers send, which would
// tap wherever the cursor is. Only a screen's first finger stands in for the pointer.
func (x *X11) finger(kind Kind, at draw.Point, wire []byte) (Event, bool) {
	source := binary.NativeEndian.Uint16(wire[atTouchSource:])
	if binary.NativeEndian.Uint32(wire[atTouchFlags:])&emulatingPointer != 0 {
		if x.screens == nil {
			x.screens = map[uint16]bool{}
		}
		x.screens[source] = true
	}
	id := binary.NativeEndian.Uint32(wire[atDetail:]) & math.MaxInt32
	return Event{Kind: kind, ID: int(id), At: at}, x.screens[source]
}

// fixed reads a signed number with 16 bits after the point.
func fixed(b []byte) float64 { return float64(int32(binary.NativeEndian.Uint32(b))) / (1 << 16) }
