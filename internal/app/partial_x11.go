//go:build linux && !wayland

package app

/*
static void copyPart(void *copy, void *display, unsigned long window, int x, int y, int w, int h) {
	((void (*)(void *, unsigned long, int, int, int, int))copy)(display, window, x, y, w, h);
}
*/
import "C"

import (
	"image"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// partialSwap returns a way to show just one area of the back buffer, or nil if the driver has none.
func (w *window) partialSwap() func(image.Rectangle) {
	if !glfw.ExtensionSupported("GLX_MESA_copy_sub_buffer") {
		return nil
	}
	show, display, id := glfw.GetProcAddress("glXCopySubBufferMESA"), unsafe.Pointer(glfw.GetX11Display()), C.ulong(w.GetGLXWindow())
	return func(area image.Rectangle) {
		C.copyPart(show, display, id, C.int(area.Min.X), C.int(w.pixels.Y-area.Max.Y), C.int(area.Dx()), C.int(area.Dy()))
	}
}
