package app

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/store"
)

// window is the game's one window. It keeps apart the three sizes that GLFW has.
type window struct {
	handle  *glfw.Window
	size    image.Point // in the coordinates of the pointer
	pixels  image.Point
	scale   float32 // the display's own
	pace    pace    // of the monitor that it is on
	moved   bool    // so that it may be on another
	damaged bool    // the system wants it drawn again

	windowed       image.Rectangle // where to return from fullscreen
	fullscreenSize image.Point     // zero until it has been fullscreen
	hand           *glfw.Cursor
	pointing       bool
}

// On Windows and macOS, GLFW keeps a fullscreen window above all others, and the system keeps the
// main thread while a window is resized. Elsewhere a window manager does both jobs from outside.
const managesItself = runtime.GOOS == "windows" || runtime.GOOS == "darwin"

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
func openWindow(size image.Point, settings store.Settings) (*window, error) {
	if err := initGLFW(); err != nil {
		return nil, err
	}
	remembered := size == image.Point{}
	if remembered {
		size = fitted(image.Pt(settings.Width, settings.Height), glfw.GetPrimaryMonitor())
		glfw.WindowHint(glfw.ScaleToMonitor, glfw.True)
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "grandmaster-grid")
	if !managesItself {
		// Other windows come forward anyway, and fullscreen can stay up while another monitor is used.
		glfw.WindowHint(glfw.AutoIconify, glfw.False)
	}
	handle, err := glfw.CreateWindow(size.X, size.Y, "Grandmaster Grid", nil, nil)
	if err != nil || handle == nil {
		glfw.Terminate()
		return nil, noOpenGL(errors.New("it refused a core context"))
	}
	handle.MakeContextCurrent()
	glfw.SwapInterval(1)
	w := &window{handle: handle, hand: glfw.CreateStandardCursor(glfw.HandCursor), pace: paceOf(0)}
	w.followSizes()
	if remembered && settings.Fullscreen {
		w.setFullscreen(true)
	}
	return w, nil
}

// followSizes asks for the sizes once, and from then on keeps what the callbacks give. Asking again
// can catch a size that a window manager is only passing through, which no callback would correct.
func (w *window) followSizes() {
	w.size = image.Pt(w.handle.GetSize())
	w.pixels = image.Pt(w.handle.GetFramebufferSize())
	scale, _ := w.handle.GetContentScale()
	w.scale = max(scale, 1)
	w.moved = true
	w.damaged = true

	w.handle.SetSizeCallback(func(_ *glfw.Window, width, height int) {
		w.size = image.Pt(width, height)
		w.moved = true
	})
	w.handle.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) {
		w.pixels = image.Pt(width, height)
		w.damaged = true
	})
	w.handle.SetContentScaleCallback(func(_ *glfw.Window, scale, _ float32) { w.scale = max(scale, 1) })
	w.handle.SetPosCallback(func(*glfw.Window, int, int) { w.moved = true })
	w.handle.SetRefreshCallback(func(*glfw.Window) { w.damaged = true })
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.moved = true })
}

// whileHeld has step called for each frame that is needed while the system keeps the main thread.
func (w *window) whileHeld(step func()) {
	if !managesItself {
		return
	}
	w.handle.SetRefreshCallback(func(*glfw.Window) {
		w.damaged = true
		step()
	})
	w.tickWhileHeld(step)
}

// fitted shrinks a size, given at a display scale of 1, to what the monitor has room for.
func fitted(size image.Point, monitor *glfw.Monitor) image.Point {
	if monitor == nil {
		return size
	}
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

// followMonitor takes the pace of the monitor that the window has moved to.
func (w *window) followMonitor() {
	if !w.moved {
		return
	}
	w.moved = false
	if _, mode := w.monitor(); mode != nil {
		w.pace = paceOf(mode.RefreshRate)
	}
}

// plainSize is the size that the window would have at a display scale of 1.
func (w *window) plainSize() image.Point {
	size := point(w.pixels).Mul(1 / w.scale)
	return image.Pt(max(int(size[0]+.5), 320), max(int(size[1]+.5), 320))
}

func (w *window) hidden() bool {
	return w.pixels.X == 0 || w.pixels.Y == 0 || w.handle.GetAttrib(glfw.Iconified) == glfw.True
}

func (w *window) setFullscreen(on bool) {
	fullscreen := w.handle.GetMonitor() != nil
	if on == fullscreen {
		return
	}
	if !on {
		w.handle.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), 0)
		return
	}
	monitor, mode := w.monitor()
	if mode == nil {
		return
	}
	if !w.atFullscreenSize() {
		corner := image.Pt(w.handle.GetPos())
		w.windowed = image.Rectangle{Min: corner, Max: corner.Add(w.size)}
	}
	w.fullscreenSize = image.Pt(mode.Width, mode.Height)
	w.handle.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
}

// atFullscreenSize stays true for a moment after leaving fullscreen. That size is not the player's
// choice, so it must be neither saved nor returned to.
func (w *window) atFullscreenSize() bool { return w.size == w.fullscreenSize }

// monitor returns the one under the window's middle, or else the primary one, and its mode. The
// mode is nil if there is no monitor.
func (w *window) monitor() (*glfw.Monitor, *glfw.VidMode) {
	middle := image.Pt(w.handle.GetPos()).Add(w.size.Div(2))
	for _, m := range glfw.GetMonitors() {
		mode := m.GetVideoMode()
		if mode != nil && middle.Sub(image.Pt(m.GetPos())).In(image.Rect(0, 0, mode.Width, mode.Height)) {
			return m, mode
		}
	}
	primary := glfw.GetPrimaryMonitor()
	if primary == nil {
		return nil, nil
	}
	return primary, primary.GetVideoMode()
}

// setPointing shows the hand, or the usual arrow.
func (w *window) setPointing(pointing bool) {
	if pointing == w.pointing {
		return
	}
	w.pointing = pointing
	if pointing {
		w.handle.SetCursor(w.hand)
	} else {
		w.handle.SetCursor(nil)
	}
}

// setIcon does nothing on macOS, where only a bundle has an icon.
func (w *window) setIcon() {
	w.handle.SetIcon([]image.Image{glyph.Logo(32), glyph.Logo(64), glyph.Logo(128)})
}
