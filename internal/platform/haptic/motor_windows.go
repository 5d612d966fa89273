package haptic

import (
	"log"
	"math"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var setState = windows.NewLazySystemDLL("xinput1_4.dll").NewProc("XInputSetState")

// A gamepad is one of XInput's four places.
type gamepad uintptr

func findMotor() motor {
	if setState.Find() != nil {
		return nil
	}
	for pad := range gamepad(4) {
		if pad.spin(0) == nil {
			return pad
		}
	}
	return nil
}

func (g gamepad) tick() error {
	if err := g.spin(math.MaxUint16); err != nil {
		return err
	}
	time.Sleep(tickLength)
	return g.spin(0)
}

func (g gamepad) close() {
	if err := g.spin(0); err != nil {
		log.Printf("the gamepad has been unplugged: %v", err)
	}
}

// spin sets the speed of both motors.
func (g gamepad) spin(speed uint16) error {
	speeds := [2]uint16{speed, speed}
	if status, _, _ := setState.Call(uintptr(g), uintptr(unsafe.Pointer(&speeds))); uint32(status) != 0 {
		return windows.Errno(uint32(status))
	}
	return nil
}
