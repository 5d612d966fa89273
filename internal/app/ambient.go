package app

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	ambientInterval = 34 * time.Millisecond // just over the scene's shortest step of ambient motion
	ambientPatience = 20 * time.Second      // how long it outlasts the last input
)

// ambientConditions is all that decides whether a place may stir.
type ambientConditions struct {
	setting string // one of store.AmbientMotions
	slow    bool   // the renderer is software, or full frames do not keep up
	focused bool
	idle    time.Duration // since the last input
}

func (c ambientConditions) allowed() bool {
	switch c.setting {
	case "on":
		return true
	case "off":
		return false
	}
	return !c.slow && c.focused && c.idle < ambientPatience
}

// followAmbient tells the interface whether the place may stir, and times its next step.
func (a *app) followAmbient() {
	now := time.Now()
	conditions := ambientConditions{setting: a.host.settings.AmbientMotion, slow: a.painter.slow, idle: now.Sub(a.inputAt)}
	if !conditions.slow { // asking is a round trip to the display
		conditions.focused = a.window.handle.GetAttrib(glfw.Focused) == glfw.True
	}
	a.ui.SetAmbient(conditions.allowed())
	if !now.Before(a.stirAt) {
		a.stirAt = now.Add(ambientInterval)
	}
}
