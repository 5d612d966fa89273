package haptic

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"unsafe"
)

const gamepadAbilities, wheelAbilities = "107030000 0", "40000 0"

// mockDevices makes plain files that stand for sysfs and for the devices. A name that ends in x has no device file.
func mockDevices(t *testing.T, abilities map[string]string) (sysfs, devices string) {
	if bits.UintSize != 64 {
		t.Skip("the bitmaps and layouts here are a 64-bit kernel's")
	}
	sysfs, devices = t.TempDir(), t.TempDir()
	for name, bitmap := range abilities {
		dir := filepath.Join(sysfs, name, "device/capabilities")
		err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "ff"), []byte(bitmap+"\n"), 0o600))
		if name[len(name)-1] != 'x' {
			err = errors.Join(err, os.WriteFile(filepath.Join(devices, name), nil, 0o600))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return sysfs, devices
}

func TestTheFirstDeviceThatTakesARumbleIsTicked(t *testing.T) {
	sysfs, devices := mockDevices(t, map[string]string{
		"event0": "0", "event1": wheelAbilities, "event2": "not hexadecimal", "event3": "", "event3x": gamepadAbilities,
		"event4": gamepadAbilities, "event5": gamepadAbilities, "event6": gamepadAbilities, "by-id": gamepadAbilities,
	})
	var offered []string
	var sent []byte
	m := findRumbleDevice(sysfs, devices, func(file *os.File, e *effect) error {
		offered = append(offered, filepath.Base(file.Name()))
		if len(offered) == 1 {
			return errors.New("no room for an effect")
		}
		sent = bytes.Clone(unsafe.Slice((*byte)(unsafe.Pointer(e)), unsafe.Sizeof(*e)))
		e.id = 3
		return nil
	})
	if !slices.Equal(offered, []string{"event4", "event5"}) {
		t.Fatalf("offered the effect to %v", offered)
	}
	// As the C compiler lays out the kernel's structures, in 16-bit words.
	wantEffect := [24]uint16{0: 0x50, 1: 0xffff, 5: 5, 8: 0xffff, 9: 0xffff}
	wantEvent := [12]uint16{8: 0x15, 9: 3, 10: 1}
	if want, _ := binary.Append(nil, binary.NativeEndian, wantEffect); !bytes.Equal(sent, want) || evIOCSFF != 0x40304580 {
		t.Errorf("request %#x sent the effect % x", evIOCSFF, sent)
	}
	err := m.tick()
	m.close()
	written, _ := os.ReadFile(filepath.Join(devices, "event5"))
	if want, _ := binary.Append(nil, binary.NativeEndian, wantEvent); err != nil || !bytes.Equal(written, want) {
		t.Errorf("a tick wrote % x: %v", written, err)
	}
	if m.tick() == nil {
		t.Error("a closed device ticked")
	}
}

func TestWhatIsNoDeviceIsLeftAlone(t *testing.T) {
	sysfs, devices := mockDevices(t, map[string]string{"event0": gamepadAbilities})
	if findRumbleDevice(sysfs, devices, upload) != nil || findRumbleDevice(filepath.Join(sysfs, "missing"), devices, upload) != nil {
		t.Error("found a motor")
	}
}
