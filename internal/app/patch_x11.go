//go:build linux && !wayland

package app

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>

static Bool takesBGRA(Display *display, Window window) {
	XWindowAttributes a;
	return XGetWindowAttributes(display, window, &a) && a.depth == 24 && a.visual->red_mask == 0xff0000;
}

static void put(Display *display, Window window, char *pixels, int x, int y, int w, int h) {
	XImage image = {.width = w, .height = h, .format = ZPixmap, .data = pixels, .byte_order = LSBFirst,
		.bitmap_unit = 32, .bitmap_pad = 32, .depth = 24, .bits_per_pixel = 32};
	GC gc = XCreateGC(display, window, 0, NULL);
	if (XInitImage(&image)) XPutImage(display, window, gc, &image, 0, 0, x, y, w, h);
	XFreeGC(display, gc);
	XFlush(display);
}
*/
import "C"

import (
	"image"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// patcher returns a way to put BGRA pixels straight on an area of the window, or nil if there is none.
// Mesa's glXCopySubBufferMESA would do the same, but ends the program if a resize overtakes it.
func (w *window) patcher() func(image.Rectangle, []byte) {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	id := C.Window(w.handle.GetX11Window())
	if C.takesBGRA(display, id) == 0 {
		return nil
	}
	return func(area image.Rectangle, pixels []byte) {
		C.put(display, id, (*C.char)(unsafe.Pointer(&pixels[0])), C.int(area.Min.X), C.int(area.Min.Y), C.int(area.Dx()), C.int(area.Dy()))
	}
}
