//go:build !windows

package app

// tickWhileHeld has nothing to do: only Windows keeps the main thread while a window is moved.
func (w *window) tickWhileHeld(func()) {}
