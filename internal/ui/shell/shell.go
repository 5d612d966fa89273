// Package shell is the whole interface as the window sees it: events and the time go in, and display
// lists come out. It passes each event to the top screen, and it is the one place that knows every
// screen and wires them together.
package shell

import (
	"image"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/screen/home"
	playscreen "grandmastergrid/internal/ui/screen/play"
	"grandmastergrid/rules"
)

// Host is what the interface needs from the program around it.
type Host interface {
	ui.Host
	// Post asks for a call to Notify. Any goroutine may call it.
	Post(notice string)
	// Screenshot hands over the next frame drawn.
	Screenshot(func(*image.RGBA))
	// Apply stores changed settings, and carries out those that concern the window and the sound.
	Apply(store.Settings)
	Quit()
}

// Config is what stays the same for a whole run.
type Config struct {
	// Session gets its Wake and Post from the Host.
	Session       session.Config
	CanSpeak      bool
	ReducedMotion bool        // whatever the settings say
	Place         theme.Place // likewise, unless it is empty or until the player chooses another
}

// Shell belongs to the main thread.
type Shell struct {
	host   Host
	config Config

	env     *ui.Env
	board   *boardview.View
	session *session.Session
	screens *screens
	frame   draw.Frame

	settings, applied store.Settings
	place             placeOverride
	doubleClick       doubleClick
	moveNames         memo.Last[*game.Node, []string]
}

// New returns an interface that needs a Begin or a BeginAsLeft.
func New(host Host, config Config, settings store.Settings, now time.Time) *Shell {
	place := overridePlace(&settings, config.Place)
	s := &Shell{host: host, config: config, settings: settings, applied: settings, place: place, env: ui.NewEnv(host, now)}
	s.env.FirstFrame = true
	config.Session.Wake = host.Wake
	config.Session.Post = host.Post
	s.session = session.New(config.Session, &s.settings)
	s.board = boardview.New(s.env, s.look(), &s.settings.View)
	s.screens = newScreens(s.env, s.board, s.session, &s.settings, host, config)
	s.frame.Atlas = &s.env.Widgets.Atlas.Atlas
	s.applyLook()
	return s
}

// Begin starts a game at once, with no tips and no change to what the new-game card remembers. A nil
// position is the usual start. An engine's path, if given, is for this game only.
func (s *Shell) Begin(choices store.Choices, from *rules.Position, enginePath string) {
	s.screens.tips = nil
	s.session.ReuseBlank()
	s.screens.startChosen(choices, from, enginePath)
	s.arrive()
}

// BeginAsLeft takes up the unfinished game if there is one, and otherwise shows the home screen.
func (s *Shell) BeginAsLeft() {
	if table := s.session.ResumeLast(s.env.Now); table != nil {
		s.screens.showTable(table).Resume()
	} else {
		s.screens.showHome()
	}
	s.arrive()
}

// arrive starts with the camera in place, and the pieces about to take theirs.
func (s *Shell) arrive() {
	scene := s.board.Scene()
	still := s.look()
	still.ReducedMotion = true
	scene.SetLook(still)
	s.refresh()
	scene.SetLook(s.look())
	scene.Arrive(s.board.State().Layout)
}

// Open opens the games or the position in a file or a text.
func (s *Shell) Open(source gamefile.Source) { s.screens.opener.Open(source) }

// Notify shows the player a sentence for a while.
func (s *Shell) Notify(text string) { s.env.Notices.Notify(text) }

// Close saves the game as it stands, and waits for files being written.
func (s *Shell) Close(now time.Time) error {
	s.env.Now = now
	s.env.Stack.CloseDialogs()
	err := s.session.Close(now)
	s.env.Stack.Bottom().Close()
	s.screens.openings.Close()
	s.applySettings()
	return err
}

// Resize sets the framebuffer's size and the display's own scale, and returns the pixels to a unit.
func (s *Shell) Resize(pixels draw.Point, displayScale float32) float32 {
	return s.env.Resize(pixels, displayScale, float32(s.settings.Scale)/100)
}

// Update moves everything on to now.
func (s *Shell) Update(now time.Time) {
	s.env.Now = now
	s.Notify(s.session.Engines.Notice())
	s.session.Progress.Update()
	s.session.Results.Update()
	s.refresh()
}

// Handle acts on one event.
func (s *Shell) Handle(e event.Event) {
	if s.doubleClick.drops(e, s.env.Now) {
		return
	}
	top := s.env.Stack.Top()
	s.dispatch(e)
	clicked := e.Kind == event.Tap && s.env.Widgets.Clicked()
	if game, playing := s.env.Stack.Bottom().(*playscreen.Screen); playing && isPress(e) {
		game.Arrive()
	}
	s.refresh()
	if clicked && s.env.Stack.Top() != top {
		s.doubleClick.expect(e.At, s.env.Now)
	}
}

func isPress(e event.Event) bool {
	return e.Kind == event.Press || e.Kind == event.KeyDown || e.Kind == event.Text
}

// dispatch offers an event to the controls, the top screen, the commands that work everywhere, and
// whatever lies beneath the top screen, in that order.
func (s *Shell) dispatch(e event.Event) {
	stack := s.env.Stack
	switch {
	case s.board.Preview(e):
	case e.Key == event.Space && stack.Top().Traits().IgnoresSpace:
	case !s.board.Claims(e) && s.env.Widgets.Feed(e):
		s.board.Ignore(e)
		if s.env.Widgets.Clicked() {
			s.env.Sound(cue.Button)
		}
	case stack.Top().Handle(e):
	case s.screens.handle(e):
	case stack.Top().Traits().Gentle:
		stack.Bottom().Handle(e)
	case s.board.State().Covered && !s.board.Showcased():
		s.board.Handle(e, nil) // only the camera answers
	}
}

// refresh updates and lays out the screens until they agree with what laying them out has changed.
func (s *Shell) refresh() {
	const mostPasses = 8
	c := s.env.Widgets
	for range mostPasses {
		c.Stale = false
		s.env.Due = time.Time{}
		s.applySettings()
		s.board.Update()
		s.env.Stack.Update()
		s.board.Showcase(s.env.Stack.HasBoard(home.Name))
		s.env.WakeAt(s.env.Notices.Update(s.env.Now))
		unsettled := c.Stale
		s.layout()
		if !c.Stale && !unsettled {
			break
		}
	}
	s.board.Highlight()
	s.env.Notices.AnnounceFocus()
}

func (s *Shell) layout() {
	c := s.env.Widgets
	window := c.Window().Inset(s.env.Margin(), s.env.Margin())
	c.Begin()
	s.env.LeftOut = false
	s.board.LayoutBehind()
	s.env.Stack.Layout(window)
	s.board.LayoutAbove(window)
	c.End()
}

// Frame returns the picture. It is good until the next call of any method.
func (s *Shell) Frame() *draw.Frame {
	s.env.FirstFrame = false
	s.board.Draw(&s.frame.World)
	s.frame.Quads = s.env.Widgets.Quads
	s.frame.Pictures = s.env.Widgets.Pictures
	return &s.frame
}

// WarmUp begins, once the first frame is on screen, what would otherwise have delayed it.
func (s *Shell) WarmUp() { s.screens.openings.Load(s.host.Wake) }

// Due returns when the picture will next change by itself while nothing is Moving, or the zero time.
func (s *Shell) Due() time.Time { return s.env.Due }

// Moving reports whether a piece, the camera or a dialog is in motion, or a part has yet to appear.
func (s *Shell) Moving() bool {
	return s.board.Moving() || s.env.Stack.Top().Traits().Moving || s.env.LeftOut
}

// SetAmbient says whether the place may stir.
func (s *Shell) SetAmbient(allowed bool) { s.board.Scene().SetAmbient(allowed) }

// Stirring reports whether the place's ambient motion wants more frames. Moving does not count it.
func (s *Shell) Stirring() bool { return s.board.Scene().Stirring() }

// Dragging reports whether the pointer is moving the camera or a piece.
func (s *Shell) Dragging() bool { return s.board.Dragging() }

// Pointing reports whether the pointer is over something that can be pressed.
func (s *Shell) Pointing() bool { return s.env.Widgets.Pointing() || s.board.Pointing() }

// Music says how the game stands, for the music to follow.
func (s *Shell) Music() cue.Music {
	music := s.screens.status().Music
	music.Place = string(s.env.Widgets.Theme.Place)
	return music
}
