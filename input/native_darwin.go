package input

/*
#cgo LDFLAGS: -framework Cocoa
void *gridWatchMagnify(void *window);
void gridStopWatching(void *monitor);
*/
import "C"

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/input/internal/touch"
)

// postPinch serves the game's one window, on the main thread.
var postPinch func(touch.Event)

func listenNative(w *glfw.Window, post func(touch.Event)) (stop func()) {
	postPinch = post
	monitor := C.gridWatchMagnify(w.GetCocoaWindow())
	if monitor == nil {
		return nil
	}
	return func() { C.gridStopWatching(monitor) }
}

//export gridMagnified
func gridMagnified(magnification, x, y, height C.double) {
	if e, ok := touch.Magnify(float64(magnification), float64(x), float64(y), float64(height)); ok {
		postPinch(e)
	}
}
