package haptic

import (
	"encoding/binary"
	"math"
	"math/bits"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// From the kernel's input.h.
const (
	evFF     = 0x15
	ffRumble = 0x50
	evIOCSFF = 1<<30 | unsafe.Sizeof(effect{})<<16 | 'E'<<8 | 0x80
)

// effect is the kernel's ff_effect, holding a rumble.
type effect struct {
	kind         uint16
	id           int16
	_            [3]uint16 // direction and trigger
	milliseconds uint16
	_            [2]uint16 // delay and padding
	strong, weak uint16
	_            [20]byte // the largest kind of effect is this much longer, and ends in a pointer
	_            uintptr
}

// inputEvent is the kernel's input_event.
type inputEvent struct {
	_          unix.Timeval
	kind, code uint16
	value      int32
}

func findMotor() motor { return findRumbleDevice("/sys/class/input", "/dev/input", upload) }

// findRumbleDevice asks sysfs which devices can rumble, so that no keyboard or mouse is ever opened.
func findRumbleDevice(sysfs, devices string, upload func(*os.File, *effect) error) motor {
	entries, err := os.ReadDir(sysfs)
	if err != nil {
		return nil // as in a container
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), "event") {
			continue
		}
		abilities, err := os.ReadFile(filepath.Join(sysfs, entry.Name(), "device/capabilities/ff"))
		if err != nil || !hasBit(string(abilities), ffRumble) {
			continue
		}
		file, err := os.OpenFile(filepath.Join(devices, entry.Name()), os.O_WRONLY, 0)
		if err != nil {
			continue
		}
		// So short a pulse needs full strength to stir a motor.
		e := effect{kind: ffRumble, id: -1, milliseconds: uint16(tickLength.Milliseconds()), strong: math.MaxUint16, weak: math.MaxUint16}
		if upload(file, &e) == nil {
			return rumbleDevice{file, e.id}
		}
		file.Close()
	}
	return nil
}

// hasBit reads a sysfs bitmap: machine words in hexadecimal, the highest first.
func hasBit(bitmap string, bit int) bool {
	words := strings.Fields(bitmap)
	i := len(words) - 1 - bit/bits.UintSize
	if i < 0 {
		return false
	}
	word, err := strconv.ParseUint(words[i], 16, bits.UintSize)
	return err == nil && word>>(bit%bits.UintSize)&1 != 0
}

// upload stores an effect in the device, which fills in its id.
func upload(file *os.File, e *effect) error {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, file.Fd(), evIOCSFF, uintptr(unsafe.Pointer(e)))
	if errno != 0 {
		return errno
	}
	return nil
}

// A rumbleDevice is a device that holds our effect. The kernel times the effect, and erases it when the file closes.
type rumbleDevice struct {
	file   *os.File
	effect int16
}

func (r rumbleDevice) tick() error {
	return binary.Write(r.file, binary.NativeEndian, inputEvent{kind: evFF, code: uint16(r.effect), value: 1})
}

func (r rumbleDevice) close() { r.file.Close() }
