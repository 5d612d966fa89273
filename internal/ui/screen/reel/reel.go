// Package reel is the dialog that makes a looping GIF of a game's best moments and its ending. The main
// thread draws one frame between two of the window's, and another goroutine encodes them.
package reel

import (
	"context"
	"fmt"
	"image"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// Name is the dialog's.
const Name = "reel"

// queuedFrames is how many may wait for the encoder, which bounds the memory that a reel takes.
const queuedFrames = 2

// stillFrame is the frame of each part of the film that the dialog shows. In a battle, the blow lands about then.
const stillFrame = 21

// aroundPreview is the height of all else in the dialog, and of the window's margins.
const aroundPreview = 236

// Button leads to the dialog.
var Button = widget.Button{ID: "reel", Label: "Save a reel", Says: "Save a reel of the best moments", Icon: icons.AVMovie}

// Config is what the dialog is handed.
type Config struct {
	Env  *ui.Env
	Game gameview.Game // with at least one move
	Look scene.Look
	Side rules.Color // from which the board is seen
	// Save is given the finished file, and tells the player what became of it.
	Save func(gif []byte)
}

// Screen is one reel being made. Closing it cancels that.
type Screen struct {
	*ui.Dialog

	env    *ui.Env
	film   *film
	frames chan drawnFrame // nil once the last has been sent

	last    draw.Frame    // as last drawn
	picture *image.RGBA   // of that
	preview *draw.Picture // a still from the shot being drawn

	cancelSays memo.Last[int, string] // the progress, for a player who cannot see the bar
}

// New begins a reel.
func New(config Config) *Screen {
	env := config.Env
	frames := make(chan drawnFrame, queuedFrames)
	s := &Screen{env: env, film: newFilm(config.Game, config.Look, config.Side, env.Widgets.Atlas), frames: frames}
	s.Dialog = ui.NewDialog(env, ui.Dialog{
		Name: Name, Title: "Making your reel", Focus: "cancel", Width: 392, Passing: true, Body: s.body, Buttons: s.buttons,
	})
	s.Start(func(ctx context.Context) (then func()) {
		file := edit(ctx, frames, env.Host.Wake)
		return func() {
			s.Leave()
			config.Save(file)
		}
	})
	return s
}

// DrawOffscreen implements ui.OffscreenDrawer. It draws one frame, unless the encoder is behind.
func (s *Screen) DrawOffscreen(render ui.Render) {
	if s.frames == nil || len(s.frames) == queuedFrames {
		return
	}
	frame, cut := s.film.next()
	if frame == nil {
		close(s.frames)
		s.frames = nil
		return
	}
	if !frame.World.Equal(&s.last.World) || !slices.Equal(frame.Quads, s.last.Quads) {
		s.picture = render(frame, frameSize)
		s.last.World.Set(&frame.World)
		s.last.Quads = append(s.last.Quads[:0], frame.Quads...)
	}
	if s.preview == nil || s.film.beatFrame == stillFrame {
		s.preview = &draw.Picture{Size: frameSize}
		s.preview.World.Set(&frame.World)
	}
	s.frames <- drawnFrame{picture: s.picture, cut: cut}
}

func (s *Screen) body(r *draw.Rect) {
	c := s.env.Widgets
	box := r.CutTop(min(r.W*2/3, c.Size[1]-aroundPreview), 2*ui.Gap)
	box = box.Middle(box.H*3/2, box.H)
	if s.preview != nil {
		c.Picture(box, box, widget.Radius, s.preview)
	}
	c.Progress(r.CutTop(ui.Gap, 2*ui.Gap), s.film.progress())
	c.Paragraph(r, "The best moments and the ending, as a looping GIF.", c.Quiet())
}

func (s *Screen) buttons(r draw.Rect) {
	fifths := int(5 * s.film.progress())
	says := s.cancelSays.Of(fifths, func(fifths int) string { return fmt.Sprintf("Cancel, %d%% done", 20*fifths) })
	if s.env.Widgets.Button(r, widget.Button{ID: "cancel", Label: "Cancel", Says: says}) {
		s.Leave()
	}
}
