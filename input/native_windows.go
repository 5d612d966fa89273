package input

import (
	"errors"
	"image"
	"log"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"

	"grandmastergrid/input/internal/touch"
)

var (
	user32              = windows.NewLazySystemDLL("user32.dll")
	getPointerType      = user32.NewProc("GetPointerType")
	clientToScreen      = user32.NewProc("ClientToScreen")
	getMessageExtraInfo = user32.NewProc("GetMessageExtraInfo")

	comctl32             = windows.NewLazySystemDLL("comctl32.dll")
	setWindowSubclass    = comctl32.NewProc("SetWindowSubclass")
	defSubclassProc      = comctl32.NewProc("DefSubclassProc")
	removeWindowSubclass = comctl32.NewProc("RemoveWindowSubclass")
)

// listenNative sees the window's messages before GLFW does.
func listenNative(w *glfw.Window, post func(touch.Event)) (stop func()) {
	if errors.Join(getPointerType.Find(), setWindowSubclass.Find(), defSubclassProc.Find(), removeWindowSubclass.Find()) != nil {
		return nil
	}
	window := uintptr(unsafe.Pointer(w.GetWin32Window()))
	decoder := &touch.Win32{
		IsFinger:  isFinger,
		Origin:    func() image.Point { return clientOrigin(window) },
		ExtraInfo: func() uintptr { return result(getMessageExtraInfo.Call()) },
		Post:      post,
	}
	procedure := windows.NewCallback(func(window, message, wParam, lParam, _, _ uintptr) uintptr {
		if decoder.Handle(uint32(message), wParam, lParam) {
			return 0
		}
		return result(defSubclassProc.Call(window, message, wParam, lParam))
	})
	if failed(setWindowSubclass.Call(window, procedure, 0, 0)) {
		return nil
	}
	return func() {
		if failed(removeWindowSubclass.Call(window, procedure, 0)) {
			log.Print("the window's touches could not be let go")
		}
	}
}

func isFinger(pointer uint32) bool {
	const ptTouch = 2
	var kind uint32
	return !failed(getPointerType.Call(uintptr(pointer), uintptr(unsafe.Pointer(&kind)))) && kind == ptTouch
}

func clientOrigin(window uintptr) image.Point {
	var p struct{ x, y int32 }
	if failed(clientToScreen.Call(window, uintptr(unsafe.Pointer(&p)))) {
		return image.Point{}
	}
	return image.Pt(int(p.x), int(p.y))
}

func result(r, _ uintptr, _ error) uintptr { return r }

// failed reads a BOOL, which fills only half of a 64-bit register.
func failed(r, _ uintptr, _ error) bool { return uint32(r) == 0 }
