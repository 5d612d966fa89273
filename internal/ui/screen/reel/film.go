package reel

import (
	"image"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

const (
	frameTime   = 50 * time.Millisecond
	mostMoments = 4  // three, and the last move
	pitch       = 40 // lower than the player's, to show more of the place
)

// The most frames that each part of a film takes. Together they stay within 15 s.
const (
	moveFrames     = 36
	slayingFrames  = 2 * moveFrames // it has two shots, and takes the room of two moments
	pauseFrames    = 12             // before a last move that has no close-up
	dissolveFrames = 3
	endingFrames   = 80
	titleFrames    = 40

	mostFrames = mostMoments*moveFrames + pauseFrames + endingFrames + titleFrames + (mostMoments+2)*dissolveFrames
)

// frameSize is in pixels.
var frameSize = image.Pt(540, 360)

// beat is one part of a film.
type beat struct {
	begin      func()
	frames     int
	endsAtRest bool // it ends sooner if the scene does
}

// film plays a game in a scene of its own, one frame at a time: a shot of each of the best moments, one
// of the ending, and one of the whole board under the result. The camera keeps still in each, since a
// moving one changes every pixel and makes a GIF several times larger.
type film struct {
	game      gameview.Game
	look      scene.Look
	scene     *scene.Scene
	positions gameview.Positions
	state     boardview.State
	captions  *captions
	frame     draw.Frame
	now       time.Time

	beats     []beat
	beat      int
	beatFrame int
	cut       bool // the next frame begins another shot
}

// newFilm wants a game with at least one move. It is seen from a side.
func newFilm(g gameview.Game, look scene.Look, side rules.Color, atlas *glyph.Atlas) *film {
	look.ReducedMotion = false
	f := &film{game: g, look: look, scene: scene.New(look, pitch), captions: newCaptions(g, look.Theme, atlas)}
	f.frame.Atlas = &atlas.Atlas
	window := draw.Rect{W: float32(frameSize.X), H: float32(frameSize.Y)}
	f.scene.Resize(draw.Point{window.W, window.H}, window)
	f.scene.Face(side, pitch)

	for _, moment := range momentsOf(g) {
		setUp := beat{begin: func() { f.cutTo(moment) }}
		if moment.Node == g.Latest && len(moment.Node.Taken()) == 0 && !moment.Node.Effects.Slay() {
			setUp.frames = pauseFrames
		}
		f.beats = append(f.beats, setUp, beat{begin: func() { f.act(moment.Node) }, frames: framesOf(moment), endsAtRest: true})
	}
	if g.Outcome.Over() {
		f.beats = append(f.beats, beat{begin: f.end, frames: endingFrames, endsAtRest: true})
	}
	f.beats = append(f.beats, beat{begin: f.showResult, frames: titleFrames})
	f.beats[0].begin()
	return f
}

// momentsOf returns as many of a game's best moments as a film has room for.
func momentsOf(g gameview.Game) []gameview.Moment {
	for count := mostMoments; ; count-- {
		moments := g.Highlights(count)
		frames := 0
		for _, moment := range moments {
			frames += framesOf(moment)
		}
		if frames <= mostMoments*moveFrames {
			return moments
		}
	}
}

func framesOf(moment gameview.Moment) int {
	if moment.Node.Effects.Slay() {
		return slayingFrames
	}
	return moveFrames
}

// cutTo shows the position before a moment, at rest.
func (f *film) cutTo(moment gameview.Moment) {
	f.state = f.positions.State(moment.Node.Parent(), &f.look.Theme)
	f.scene.Show(f.state.Layout)
	f.captions.showMove(moment)
	f.cutAtRest()
}

// cutAtRest lets all motion end unseen, and then begins another shot.
func (f *film) cutAtRest() {
	for f.scene.Moving() {
		f.advance()
	}
	f.cut = true
}

func (f *film) act(node *game.Node) {
	f.state = f.positions.State(node, &f.look.Theme)
	f.scene.Act(node.Step, f.positions.Layout(node), true)
	f.scene.HoldCloseUp()
}

func (f *film) end() {
	f.cutAtRest()
	finale := gameview.FinaleOf(f.game.Setup, f.game.Outcome)
	finale.Stage(&f.state)
	f.scene.End(f.state.Layout, finale.Ending)
	f.scene.HoldCloseUp()
}

func (f *film) showResult() {
	f.cutAtRest()
	f.captions.showTitle()
}

// advance moves on by a frame. The light and the title wait for the ending's climax.
func (f *film) advance() {
	if f.state.Marks.Lamp.A > 0 && !f.scene.Suspense() {
		marks := draw.NoHighlights()
		marks.Mood = f.state.Marks.Mood
		marks.Lamp = f.state.Marks.Lamp
		f.scene.Highlight(marks)
		f.captions.showTitle()
	}
	f.now = f.now.Add(frameTime)
	f.scene.Advance(f.now)
	f.captions.advance()
}

// next returns a frame that is good until the next call, or nil after the last. It also reports whether
// the frame begins another shot.
func (f *film) next() (frame *draw.Frame, cut bool) {
	f.advance()
	for f.beatIsOver() {
		if f.beat == len(f.beats)-1 {
			return nil, false
		}
		f.beat++
		f.beatFrame = 0
		f.beats[f.beat].begin()
	}
	f.beatFrame++
	camera := f.frame.World.ViewProjection
	f.scene.Draw(&f.frame.World)
	f.frame.Quads = f.captions.layout()
	cut = f.cut || !f.frame.World.ViewProjection.ApproxEqual(camera) // A slaying makes a cut of its own.
	f.cut = false
	return &f.frame, cut
}

func (f *film) beatIsOver() bool {
	current := f.beats[f.beat]
	return f.beatFrame == current.frames || current.endsAtRest && !f.scene.Busy()
}

// progress goes from 0 to 1.
func (f *film) progress() float32 {
	done := f.beatFrame
	all := 0
	for i, b := range f.beats {
		all += b.frames
		if i < f.beat {
			done += b.frames
		}
	}
	return float32(done) / float32(all)
}
