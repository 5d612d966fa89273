// Package ui is all that the player sees and does: the panel, the dialogs, and the board's gestures.
// It needs no window: events and the time go in, and display lists come out.
package ui

import (
	"image"
	"sync"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/seat"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// Host is what the interface needs from the program around it.
type Host interface {
	// Wake asks for an Update soon, and Post for a call to Notify. Any goroutine may call these two.
	Wake()
	Post(notice string)

	Sound(cue.Cue)
	Announce(sentence string)
	// RequestPaste returns at once. The clipboard's text arrives later, as an event.Paste.
	RequestPaste()
	SetClipboard(text string)
	// Screenshot hands over the next frame drawn.
	Screenshot(func(*image.RGBA))
	// Apply stores changed settings and carries out those that concern the window and the sound.
	Apply(store.Settings)
	Quit()
}

// Config is what stays the same for a whole run.
type Config struct {
	Library       *library.Library
	Stockfish     string // its path, if it is installed
	Documents     string // the folder that file dialogs start in
	Pictures      string
	Hosted        string // the folder of the server that hosts games
	CanSpeak      bool
	ReducedMotion bool // whatever the settings say
	Seed          uint64
	CoachEffort   int // in percent; 0 for the usual
}

// UI belongs to the main thread.
type UI struct {
	host   Host
	config Config
	now    time.Time
	c      *widget.Context
	frame  draw.Frame

	settings, applied store.Settings

	table   *play.Table
	games   uint64 // the number set up so far, which varies the seed
	id      string // the game's, in the library
	idSpare bool   // nothing was played under that id, so the next game may have it
	counted *play.Game
	savedID string
	saved   *game.Game  // as last loaded or saved under savedID
	source  *collection // the file that the game on the table came from
	origin  string      // the id of the stored game that is being replayed
	folder  string
	chores  sync.WaitGroup // work on files that must not be cut short

	scene     *scene.Scene
	stage     draw.Rect                           // the board's part of the window, as last laid out
	uncovered draw.Rect                           // in pixels, while a battle's letterbox hides the rest
	side      rules.Color                         // at the bottom
	laidOut   memo[variant.Position, draw.Layout] // a position knows its past, so it is the whole key
	tension   memo[variant.Position, float64]
	hand      hand
	entry     entry
	arena     arena

	dialogs    []*dialog
	notices    notices
	endingAt   time.Time // when the game-over dialog opens
	autoplayAt time.Time // when a replay steps on
	scrolling
	digest   digest
	captions [2]cardCaptions
	adviser  adviser
	hosting  *seat.Host
	heard    news // of the friend, as last told
	feedback feedback

	announcement string
	focusSaid    string
	aimed        aimed
}

// New returns an interface that needs a Begin.
func New(host Host, config Config, settings store.Settings, now time.Time) *UI {
	u := &UI{host: host, config: config, settings: settings, applied: settings, now: now, folder: config.Documents}
	u.c = widget.NewContext()
	u.c.Theme = settings.Palette()
	u.frame.Atlas = &u.c.Atlas.Atlas
	u.table = play.NewTable(host.Wake, u.seat, u.dial)
	u.hosting, u.feedback = &seat.Host{Dir: config.Hosted}, feedback{UI: u, category: online.Bug}
	u.scene = scene.New(u.look(), u.pitch())
	u.hand, u.arena = emptyHand(), arena{UI: u}
	return u
}

// Close saves the game as it stands and waits for files being written.
func (u *UI) Close(now time.Time) {
	u.now = now
	u.closeAll()
	u.table.Hold(play.Paused, now)
	u.react()
	u.table.Close()
	u.adviser.loading.Stop()
	u.chores.Wait()
	_ = u.hosting.Close() // every action that it acknowledged is on disk already
}

// Resize sets the framebuffer's size and the display's own scale, and returns the pixels to a unit.
// Large windows enlarge the interface, and it shrinks rather than clip.
func (u *UI) Resize(pixels draw.Point, displayScale float32) float32 {
	w, h := max(pixels[0], 1), max(pixels[1], 1)
	wanted := max(displayScale, min(max(w, h)/1600, min(w, h)/900)) * float32(u.settings.Scale) / 100
	fits := max(min(w/leastLandscape[0], h/leastLandscape[1]), min(w/leastPortrait[0], h/leastPortrait[1]))
	u.c.Scale = min(wanted, fits)
	if size := (draw.Point{w, h}).Mul(1 / u.c.Scale); size != u.c.Size {
		u.c.Size, u.followMoves = size, true
	}
	return u.c.Scale
}

// Frame returns the picture. It is good until the next call of any method.
func (u *UI) Frame() *draw.Frame {
	u.scene.Draw(&u.frame.World)
	u.frame.World.Uncovered = u.uncovered
	u.frame.Quads, u.adviser.framed = u.c.Quads, true
	return &u.frame
}

// Moving reports whether a piece, the camera or a dialog is in motion.
func (u *UI) Moving() bool {
	return u.scene.Moving() || !u.endingAt.IsZero() || u.top() != nil && u.entrance(u.top()) < 1
}

// Dragging reports whether the pointer is moving the camera or a piece.
func (u *UI) Dragging() bool { return u.hand.gesture == orbiting || u.hand.gesture == carrying }

// Pointing reports whether the pointer is over something that can be pressed.
func (u *UI) Pointing() bool { return u.c.Pointing() || u.hand.offers(u.hand.hover) }

func (u *UI) sound(kind cue.Kind) { u.host.Sound(cue.Cue{Kind: kind}) }
