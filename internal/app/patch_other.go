//go:build !linux || wayland

package app

import "image"

func (w *window) patcher() func(image.Rectangle, []byte) { return nil }
