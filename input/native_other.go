//go:build !windows && !darwin && (!linux || wayland)

package input

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/input/internal/touch"
)

func listenNative(*glfw.Window, func(touch.Event)) (stop func()) { return nil }
