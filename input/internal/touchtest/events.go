// Package touchtest makes up the X11 events of touch hardware that a test does not have.
package touchtest

import "encoding/binary"

// The types of event.
const (
	TouchBegin  = 18
	TouchUpdate = 19
	TouchEnd    = 20
	PinchBegin  = 27
	PinchUpdate = 28
	PinchEnd    = 29
)

// head and the bodies below follow XI2proto.h field by field, as a check on the decoder's offsets.
type head struct {
	Kind, Extension              uint8
	Sequence                     uint16
	Length                       uint32
	Type, Device                 uint16
	Time, Detail                 uint32
	Root, Window, Child          uint32
	RootX, RootY, EventX, EventY int32
}

type touchBody struct {
	ButtonsLength, ValuatorsLength, Source, _ uint16
	Flags                                     uint32
	Modifiers                                 [4]uint32
	Group                                     [4]uint8
	Buttons                                   uint32
}

type pinchBody struct {
	Delta, Unaccelerated [2]int32
	Scale, Angle         int32
	Source, _            uint16
	Modifiers            [4]uint32
	Group                [4]uint8
	Flags                uint32
}

// An Event is a touch or a pinch.
type Event struct {
	Type        uint16
	ID          uint32 // of a touch
	Source      uint16 // the device
	First       bool   // the touch stands in for the pointer, as a screen's first does
	X, Y, Scale float64
}

// Wire is the event as a server sends it, given the extension's number.
func (e Event) Wire(opcode byte) []byte {
	fixed := func(x float64) int32 { return int32(x * (1 << 16)) }
	wire, _ := binary.Append(nil, binary.NativeEndian, head{
		Kind: 35, Extension: opcode, Type: e.Type, Device: 2, Detail: e.ID,
		RootX: fixed(e.X + 300), RootY: fixed(e.Y + 200), EventX: fixed(e.X), EventY: fixed(e.Y),
	})
	if e.Type >= PinchBegin {
		wire, _ = binary.Append(wire, binary.NativeEndian, pinchBody{Scale: fixed(e.Scale), Source: e.Source})
	} else {
		body := touchBody{ButtonsLength: 1, Source: e.Source}
		if e.First {
			body.Flags = 1 << 17
		}
		wire, _ = binary.Append(wire, binary.NativeEndian, body)
	}
	binary.NativeEndian.PutUint32(wire[4:], uint32(len(wire)-32)/4)
	return wire
}
