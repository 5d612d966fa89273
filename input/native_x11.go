//go:build linux && !wayland

package input

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/input/internal/touch"
	"grandmastergrid/input/internal/xinput"
)

func listenNative(w *glfw.Window, post func(touch.Event)) (stop func()) {
	stop, _ = xinput.Listen(uint32(w.GetX11Window()), post) // without it, the mouse serves
	return stop
}
