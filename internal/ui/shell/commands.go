package shell

import (
	"image"
	"io"
	"slices"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/screen/help"
	"grandmastergrid/internal/ui/screen/home"
	playscreen "grandmastergrid/internal/ui/screen/play"
	"grandmastergrid/internal/ui/screen/profile"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/pgn"
)

// command is something that can be done from every screen: by its entry in the menu, by its key, or both.
type command struct {
	id, label string // a command with no label is not in the menu
	icon      []byte
	key       event.Key // a letter is pressed with Ctrl
	shift     bool
	needsGame bool
	major     bool   // it has a large tile in the menu
	onHome    string // describes it on the home screen, which lists it only then
	run       func()
}

// listCommands is in the order of the menu. A new screen needs one line here.
func (s *screens) listCommands() []command {
	return []command{
		{id: home.Name, label: "Home", icon: icons.ActionHome, major: true, run: s.goHome},
		{id: puzzlesID, label: "Puzzles", icon: icons.ActionExtension, major: true, onHome: "Tactics at your level", run: s.puzzles.open},
		{id: "learn", label: "Learn", icon: icons.SocialSchool, key: 'l', onHome: "Lessons and drills", run: lessons{s}.openMap},
		{id: "analysis", label: "Analysis", icon: icons.ActionTimeline, key: 'a', major: true, onHome: "Study any game or position", run: s.openAnalysis},
		{id: "my-games", label: "My games", icon: icons.ActionHistory, key: 'g', major: true, onHome: "Resume, replay or open a game", run: s.openMyGames},
		{id: "settings", label: "Settings", icon: icons.ActionSettings, major: true, run: s.openSettings},
		{id: "help", label: "Help", icon: icons.ActionHelpOutline, key: event.F1, run: s.openHelp},
		{id: profile.Name, label: "Progress", icon: icons.ActionTrendingUp, run: func() { openProgress(s) }},
		{id: "editor", label: "Set up a position", icon: icons.ImageEdit, key: 'e', run: s.puzzles.guard("Edit", s.openEditor)},
		{id: "open", label: "Open", icon: icons.FileFolderOpen, key: 'o', run: s.openFile},
		{id: "save-as", label: "Save as", icon: icons.ContentSave, key: 's', needsGame: true, run: s.puzzles.guard("Save", func() { s.saveAs(s.record()) })},
		{id: "copy-pgn", label: "Copy PGN", icon: icons.ContentContentCopy, key: 'c', needsGame: true, run: s.puzzles.guard("Copy", s.copyGame)},
		{id: "copy-fen", label: "Copy FEN", icon: icons.ContentContentCopy, key: 'c', shift: true, needsGame: true, run: s.puzzles.guard("Copy", s.copyFEN)},
		{id: "screenshot", label: "Screenshot", icon: icons.ImagePhotoCamera, run: s.screenshotBoard},
		{id: "feedback", label: "Feedback", icon: icons.ActionFeedback, run: s.openFeedback},
		{id: "quit", label: "Quit", icon: icons.ActionExitToApp, key: 'q', run: s.host.Quit},
		{key: 'v', run: s.host.RequestPaste},
		{key: event.F11, run: func() { s.settings.Fullscreen = !s.settings.Fullscreen }},
		{key: event.F12, run: s.screenshot},
	}
}

func (c command) option() ui.Option {
	return ui.Option{Button: widget.Button{ID: c.id, Label: c.label, Icon: c.icon}, Press: c.run}
}

// offers reports whether a command can be used on the screen that fills the window.
func (s *screens) offers(c command) bool {
	_, hasGame := s.env.Stack.Bottom().(recorder)
	return hasGame || !c.needsGame
}

// command returns the menu's entry with an id.
func (s *screens) command(id string) ui.Option {
	return s.commands[slices.IndexFunc(s.commands, func(c command) bool { return c.id == id })].option()
}

// menu returns the menu's entries. A variant that a FEN cannot hold offers its rules in that place.
func (s *screens) menu() (options []ui.Option) {
	rules := s.status().Game.Rules
	for _, c := range s.commands {
		switch {
		case c.label == "", !s.offers(c):
			continue
		case rules.Rules != nil && c.id == "copy-pgn":
			c.label = "Copy the game"
		case rules.Rules != nil && c.id == "copy-fen":
			c = command{id: rules.RulesID(), label: rules.RulesTitle(), icon: rules.Icon}
			c.run = func() { s.env.Stack.Open(help.Rules(s.env, rules)) }
		}
		option := c.option()
		option.Stacked = c.major
		if !c.major {
			option.Tone = widget.Flat
		}
		options = append(options, option)
	}
	return options
}

// handle reports whether an event is a command's key, a paste or a dropped file.
func (s *screens) handle(e event.Event) bool {
	switch e.Kind {
	case event.Paste:
		s.paste(e.Text)
		return true
	case event.Drop:
		s.puzzles.openFile(gamefile.File(e.Path))
		return true
	case event.KeyDown:
		// Where two commands share a key, the later is the one that needs Shift.
		for _, c := range slices.Backward(s.commands) {
			if c.key == e.Key && (e.Shift || !c.shift) && s.offers(c) {
				c.run()
				return true
			}
		}
	}
	return false
}

func (s *screens) paste(text string) {
	switch {
	case strings.TrimSpace(text) == "":
		s.env.Notices.Reply("The clipboard holds no text. Copy a PGN game or a FEN position first")
	case session.IsInvitation(text) && !pgn.IsFEN(text):
		s.offerToJoin(strings.TrimSpace(text))
	default:
		s.opener.Open(gamefile.Text("the pasted text", []byte(text)))
	}
}

func (s *screens) copyGame() {
	record := s.record()
	var text strings.Builder
	if err := s.writeCopy(&text, record); err != nil {
		s.env.Notices.Reply("Could not copy the game: " + err.Error())
		return
	}
	s.host.SetClipboard(text.String())
	s.env.Notices.Reply("The game is copied as " + s.rulesets.Named(record.Variant()).Format)
}

// writeCopy leaves the review out of a game just played unless that is open, since nobody has asked for it.
func (s *screens) writeCopy(out io.Writer, record *game.Game) error {
	justPlayed := s.env.Stack.Bottom().Traits().Name == playscreen.Name
	if justPlayed && record.Variant() == variant.Standard && !s.env.Stack.Has(coachview.Name) {
		return pgn.Write(out, coach.Annotate(record.PGN(), nil))
	}
	return record.Export(out)
}

func (s *screens) copyFEN() {
	position := s.positionShown()
	switch {
	case position.Variant() != variant.Standard:
		s.env.Notices.Reply("A FEN cannot hold a " + s.rulesets.Named(position.Variant()).Label + " position; copy the game instead")
	case variant.Chess(position) == nil:
		s.env.Notices.Reply("The board is empty, so there is no position to copy")
	default:
		s.host.SetClipboard(position.FEN())
		s.env.Notices.Reply("The position is copied as FEN")
	}
}

func (s *screens) screenshot() {
	taken := s.env.Now
	s.host.Screenshot(func(picture *image.RGBA) { s.session.Files.SaveScreenshot(picture, taken) })
}

// screenshotBoard leaves the menu out of the picture.
func (s *screens) screenshotBoard() {
	s.env.Stack.CloseDialogs()
	s.screenshot()
}
