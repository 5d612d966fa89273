//go:build !linux || wayland

package app

import "image"

func (w *window) partialSwap() func(image.Rectangle) { return nil }
