//go:build linux && !wayland

package input

import (
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/input/internal/touch"
	"grandmastergrid/input/internal/xinput"
)

func listenNative(w *glfw.Window, post func(touch.Event)) (stop func()) {
	stop, err := xinput.Listen(uint32(w.GetX11Window()), post)
	if err != nil {
		log.Printf("a finger will arrive as the mouse: %v", err)
	}
	return stop
}
