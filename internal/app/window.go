package app

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/store"
)

// window keeps apart the three sizes that GLFW has.
type window struct {
	*glfw.Window
	size     image.Point // in the coordinates of the pointer
	pixels   image.Point
	scale    float32 // the display's own
	interval time.Duration
	measured bool
	damaged  bool // the system wants it drawn again

	windowed image.Rectangle // where to return from fullscreen
	hand     *glfw.Cursor
	pointing bool
}

func point(p image.Point) draw.Point { return draw.Point{float32(p.X), float32(p.Y)} }

var errNoDisplay = errors.New("no display could be opened; start the game from a desktop, or set DISPLAY to a running X server")

func noOpenGL(cause error) error {
	return fmt.Errorf("the graphics driver does not offer OpenGL 4.1 (%w); update it, or on Linux install Mesa's libgl1-mesa-dri", cause)
}

// initGLFW turns GLFW's habit of logging a missing display, and panicking at the next call, into an error.
func initGLFW() (err error) {
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	if glfw.Init() != nil {
		return errNoDisplay
	}
	glfw.DefaultWindowHints()
	return nil
}

// openWindow takes a size as it is, and without one the remembered size at the display's scale.
func openWindow(size image.Point, settings *store.Settings) (*window, error) {
	if err := initGLFW(); err != nil {
		return nil, err
	}
	remembered, interval := size == image.Point{}, time.Second/60
	if remembered {
		size = image.Pt(settings.Width, settings.Height)
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	}
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		if remembered {
			size = fitted(size, monitor)
		}
		if mode := monitor.GetVideoMode(); mode != nil && mode.RefreshRate > 60 {
			interval = time.Second / time.Duration(mode.RefreshRate)
		}
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.AutoIconify, glfw.False) // fullscreen stays up while another monitor is used
	glfw.WindowHintString(glfw.X11ClassName, "grandmaster-grid")
	handle, err := glfw.CreateWindow(size.X, size.Y, "Grandmaster Grid", nil, nil)
	if err != nil || handle == nil {
		glfw.Terminate()
		return nil, noOpenGL(errors.New("it refused a core context"))
	}
	handle.MakeContextCurrent()
	glfw.SwapInterval(1)
	// Running a little ahead leaves the exact pace to vertical sync, where there is one.
	w := &window{Window: handle, interval: interval * 19 / 20, hand: glfw.CreateStandardCursor(glfw.HandCursor)}
	resized := func(*glfw.Window, int, int) { w.measured = false }
	w.SetSizeCallback(resized)
	w.SetFramebufferSizeCallback(resized)
	w.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.measured = false })
	w.SetRefreshCallback(func(*glfw.Window) { w.damaged = true })
	if remembered && settings.Fullscreen {
		w.setFullscreen(true)
	}
	return w, nil
}

// fitted shrinks a size, given at a display scale of 1, to what the monitor has room for.
func fitted(size image.Point, monitor *glfw.Monitor) image.Point {
	_, _, width, height := monitor.GetWorkarea()
	scale, _ := monitor.GetContentScale()
	if runtime.GOOS == "darwin" { // which measures in points already
		scale = 1
	}
	if width <= 0 || height <= 0 || scale <= 0 {
		return size
	}
	return image.Pt(min(size.X, int(float32(width)/scale)), min(size.Y, int(float32(height)/scale)))
}

// measure asks for the sizes only after one has changed.
func (w *window) measure() {
	if w.measured {
		return
	}
	w.measured = true
	before := w.pixels
	w.size, w.pixels = image.Pt(w.GetSize()), image.Pt(w.GetFramebufferSize())
	w.scale, _ = w.GetContentScale()
	w.scale = max(w.scale, 1)
	w.damaged = w.damaged || w.pixels != before
}

// plainSize is the size that the window would have at a display scale of 1.
func (w *window) plainSize() image.Point {
	size := point(w.pixels).Mul(1 / w.scale)
	return image.Pt(max(int(size[0]+.5), 320), max(int(size[1]+.5), 320))
}

func (w *window) hidden() bool {
	return w.pixels.X == 0 || w.pixels.Y == 0 || w.GetAttrib(glfw.Iconified) == glfw.True
}

func (w *window) setFullscreen(on bool) {
	w.measured = false
	switch monitor := w.monitor(); {
	case on && monitor != nil && w.GetMonitor() == nil:
		at, mode := image.Pt(w.GetPos()), monitor.GetVideoMode()
		w.windowed = image.Rectangle{at, at.Add(image.Pt(w.GetSize()))}
		w.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	case !on && w.GetMonitor() != nil:
		w.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), 0)
	}
}

// monitor is the one under the window's middle.
func (w *window) monitor() *glfw.Monitor {
	middle := image.Pt(w.GetPos()).Add(image.Pt(w.GetSize()).Div(2))
	for _, m := range glfw.GetMonitors() {
		if mode := m.GetVideoMode(); mode != nil && middle.Sub(image.Pt(m.GetPos())).In(image.Rect(0, 0, mode.Width, mode.Height)) {
			return m
		}
	}
	return glfw.GetPrimaryMonitor()
}

func (w *window) point(pointing bool) {
	if pointing != w.pointing {
		w.pointing = pointing
		w.SetCursor(map[bool]*glfw.Cursor{true: w.hand}[pointing])
	}
}

// setIcon does nothing on macOS, where only a bundle has an icon.
func (w *window) setIcon() {
	w.SetIcon([]image.Image{glyph.Logo(32), glyph.Logo(64), glyph.Logo(128)})
}
