package app

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	user32    = windows.NewLazySystemDLL("user32.dll")
	setTimer  = user32.NewProc("SetTimer")
	killTimer = user32.NewProc("KillTimer")

	comctl32          = windows.NewLazySystemDLL("comctl32.dll")
	setWindowSubclass = comctl32.NewProc("SetWindowSubclass")
	defSubclassProc   = comctl32.NewProc("DefSubclassProc")
)

// tickWhileHeld calls tick at the monitor's pace while the window is being moved or resized, or its
// menu is open. Windows keeps the main thread all that time, and asks for no frames if nothing is
// uncovered. Should any call here fail, the picture only stands still meanwhile.
func (w *window) tickWhileHeld(tick func()) {
	const (
		wmTimer         = 0x0113
		wmEnterMenuLoop = 0x0211
		wmExitMenuLoop  = 0x0212
		wmEnterSizeMove = 0x0231
		wmExitSizeMove  = 0x0232
		timer           = 1
	)
	if setWindowSubclass.Find() != nil || defSubclassProc.Find() != nil {
		return
	}
	procedure := windows.NewCallback(func(handle, message, wParam, lParam, _, _ uintptr) uintptr {
		switch uint32(message) {
		case wmEnterMenuLoop, wmEnterSizeMove:
			call(setTimer, handle, timer, uintptr(w.pace.interval().Milliseconds()), 0)
		case wmExitMenuLoop, wmExitSizeMove:
			call(killTimer, handle, timer)
		case wmTimer:
			tick()
		}
		return call(defSubclassProc, handle, message, wParam, lParam)
	})
	call(setWindowSubclass, uintptr(unsafe.Pointer(w.handle.GetWin32Window())), procedure, 0, 0)
}

// call returns a procedure's result. The thread's last error means nothing for these.
func call(procedure *windows.LazyProc, args ...uintptr) uintptr {
	result, _, _ := procedure.Call(args...)
	return result
}
