// Package xinput hears a window's touches and pinches on an X11 connection of
// its own, since GLFW discards them on its one. It uses XCB, which Xlib always
// brings, and whose errors are values rather than the end of the process.
package xinput
