// Package newgame is the card on which a game is chosen: against the computer, at one screen, or online.
package newgame

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/help"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Name is the dialog's.
const Name = "new-game"

const (
	gap     = ui.Gap
	startID = "start"
)

// Config is what the card is handed.
type Config struct {
	Env      *ui.Env
	Board    *boardview.View
	Settings *store.Settings // it remembers the choices there
	Progress *progress.Store
	Rulesets ruleset.List
	Engines  *session.Engines
	Network  *session.Network

	Title   string
	Choices store.Choices   // those that it opens with
	Rules   variant.Name    // if the position to start from settles them
	From    *rules.Position // shown on the board, unless nil

	// Start is given the choices for a game at this computer, and Seated the seat of an online one.
	Start  func(store.Choices)
	Seated func(ticket online.Ticket, name string, hosting bool)
	// InGame reports whether a code is that of the online game in play.
	InGame func(code string) bool
	// Command returns the entry of the menu with an id, for the card to offer too.
	Command func(id string) ui.Option
}

// unrated reports whether the game will be played on from another, or start from an unusual position.
func (c *Config) unrated() bool {
	if c.From != nil {
		return c.From.Setup() != rules.Start().Setup()
	}
	return c.Rules != ""
}

// Screen is the card.
type Screen struct {
	*ui.Dialog
	env    *ui.Env
	config Config

	choices  store.Choices
	clock    clockPicker
	opponent opponentPicker
	gallery  gallery
	lobby    lobby
	tiles    *tiles.Painter

	showsAll      bool // every choice as a form, in place of a few as pictures
	showsVariants bool // among the pictures too, since the game is not plain chess
}

// New returns the card at its first page.
func New(config Config) *Screen {
	s := &Screen{env: config.Env, config: config, choices: config.Choices, tiles: tiles.New(config.Env)}
	s.showPictures()
	s.clock = newClockPicker(s.env, &s.choices)
	s.choices.Engine = config.Engines.Usable(s.choices.Engine)
	s.opponent = opponentPicker{env: s.env, choices: &s.choices, progress: config.Progress, engines: config.Engines, tiles: s.tiles}
	s.gallery = gallery{env: s.env, choices: &s.choices, progress: config.Progress, tiles: s.tiles, unrated: config.unrated()}
	s.lobby = lobby{env: s.env, network: config.Network, name: cmp.Or(config.Progress.Profile().Name, s.choices.Name)}
	s.Dialog = ui.NewDialog(s.env, ui.Dialog{
		Name: Name, Title: config.Title, Place: ui.Beside, Width: 440, Focus: startID, Choosing: true, Board: config.From != nil,
		Head: s.head, Body: s.body, Buttons: s.buttons, Accept: s.accept,
	})
	return s
}

// OfferToJoin fills in an invitation. Nothing connects until the player agrees.
func (s *Screen) OfferToJoin(invitation string) {
	s.choices.Mode = play.Online
	s.lobby.joining = true
	s.lobby.invitation = invitation
	s.Focus = "join"
}

// Update implements ui.Screen.
func (s *Screen) Update() {
	s.Dialog.Update()
	s.lobby.update()
	s.clock.keepPlain(s.choices.Mode == play.Online && s.lobby.lacks(online.Clocks))
	if s.showsGallery() {
		s.gallery.greet()
	}
	if s.env.Stack.HasBoard(Name) {
		s.config.Board.Set(boardview.State{Layout: draw.Layout{Board: s.config.From.Board()}, Covered: true})
	}
}

// Close implements ui.Screen.
func (s *Screen) Close() {
	s.lobby.asking.Stop()
	s.Dialog.Close()
}

// Layout implements ui.Screen.
func (s *Screen) Layout(window draw.Rect) {
	if s.hasWing() {
		stage, _ := s.Split(window)
		stage = stage.Intersect(window)
		if toast := s.env.Notices.ToastBox(stage); !toast.Empty() {
			stage.CutTop(toast.Bottom()-stage.Y, gap)
		}
		s.env.Widgets.Opacity = s.Entrance()
		s.gallery.layoutWing(stage)
	}
	s.Dialog.Layout(window)
}

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	if e.Kind == event.KeyDown && !e.Shift && s.showsGallery() && s.gallery.key(e.Key) {
		return true
	}
	return s.Dialog.Handle(e)
}

func (s *Screen) showsGallery() bool {
	return s.choices.Mode == play.Computer && !s.showsAll && len(s.rules().Levels) == 0
}

// hasWing reports whether the gallery takes the board's place. It never hides a position that the game will start from.
func (s *Screen) hasWing() bool {
	return s.showsGallery() && s.config.Rules == "" && s.Dialog.Traits().Docked
}

func (s *Screen) rules() *ruleset.Ruleset {
	return s.config.Rulesets.Named(cmp.Or(s.config.Rules, s.choices.Variant))
}

func (s *Screen) accept() {
	settings := s.config.Settings
	lastMode := settings.Mode
	settings.Choices = s.choices
	if s.choices.Mode == play.Online {
		settings.Mode = lastMode // so that nothing but a choice made now opens a connection
		if s.config.Progress.Profile().Name == "" {
			settings.Name = s.lobby.name
		}
		s.connect()
		return
	}
	choices := s.choices
	choices.Variant = s.rules().Name
	s.config.Start(choices)
}

// connect hosts or joins. Closing the card cancels it.
func (s *Screen) connect() {
	if s.Working() {
		return
	}
	s.env.Notices.WithdrawReply()
	if invitation, err := online.ParseInvitation(s.lobby.invitation); s.lobby.joining && err == nil && s.config.InGame(invitation.Code) {
		s.env.Notices.Reply("This invitation is to the game that you are in already")
		return
	}
	connect := s.lobby.connect(s.choices)
	asked := s.lobby
	s.Start(func(ctx context.Context) func() {
		ticket, err := connect(ctx)
		switch {
		case errors.Is(err, online.ErrFull):
			return func() { s.lobby.offerToWatch(asked.invitation) }
		case err != nil:
			return func() { s.env.Notices.Reply(err.Error()) }
		}
		return func() { s.config.Seated(ticket, online.CleanName(asked.name), !asked.joining) }
	})
}

func (s *Screen) showPictures() {
	s.showsAll = false
	s.showsVariants = s.config.Rules == "" && s.choices.Variant != variant.Standard
}

func (s *Screen) head(r *draw.Rect) { s.modes(ui.Row(r)) }

func (s *Screen) body(r *draw.Rect) {
	top := r.Y
	if s.choices.Mode == play.Online {
		s.lobby.layout(r)
	}
	if s.joining() {
		return
	}
	if s.showsVariants || s.showsAll && s.config.Rules == "" {
		s.variants(ui.Row(r))
	}
	if s.offersLessons() {
		s.lessonsRow(ui.Row(r))
	}
	if s.showsAll {
		s.form(r, top)
	} else {
		s.pictures(r)
	}
}

func (s *Screen) joining() bool { return s.choices.Mode == play.Online && s.lobby.joining }

// form is the page with every choice.
func (s *Screen) form(r *draw.Rect, top float32) {
	s.env.Heading(r, s.colorHeading())
	widget.Choose(s.env.Widgets, ui.Row(r), &s.choices.Color, colors...)
	if s.choices.Mode == play.Computer {
		s.opponent.layout(r, s.rules())
	}
	s.clock.layout(r, top)
	s.names(r)

	links := ui.Row(r)
	for i, id := range [...]string{"my-games", "open", "editor"} {
		command := s.config.Command(id)
		command.Tone = widget.Flat
		command.Label = strings.TrimSuffix(command.Label, " a position")
		s.env.Button(links.Column(i, 3, 0), command.Button, command.Press)
	}
}

func (s *Screen) colorHeading() string {
	if s.choices.Mode == play.Hotseat {
		return "Player 1 plays"
	}
	return "You play"
}

func (s *Screen) modes(r draw.Rect) {
	modes := []widget.Choice[play.Mode]{ui.Choice(play.Computer, "mode-ai", "Computer"), ui.Choice(play.Hotseat, "mode-hotseat", "Two players")}
	if s.config.Rules == "" {
		modes = append(modes, ui.Choice(play.Online, "mode-online", "Online"))
	}
	widget.Choose(s.env.Widgets, r, &s.choices.Mode, modes...)
}

func (s *Screen) variants(r draw.Rect) {
	if chosen := s.rules(); chosen.Rules != nil {
		button := widget.Button{ID: chosen.RulesID(), Label: chosen.RulesTitle(), Icon: icons.ActionHelpOutline, Terse: true}
		if s.env.Widgets.Button(r.CutRight(ui.Touch, gap/2), button) {
			s.env.Stack.Open(help.Rules(s.env, chosen))
		}
	}
	var choices []widget.Choice[variant.Name]
	for _, rules := range s.config.Rulesets {
		choice := ui.Choice(rules.Name, "variant-"+string(rules.Name), rules.Label)
		choice.Icon = rules.Icon
		choices = append(choices, choice)
	}
	widget.Choose(s.env.Widgets, r, &s.choices.Variant, choices...)
}

// names asks for none of a profile that has one. Online, the lobby asks.
func (s *Screen) names(r *draw.Rect) {
	c := s.env.Widgets
	switch s.choices.Mode {
	case play.Computer:
		if s.config.Progress.Profile().Name == "" {
			c.Field(ui.Row(r), "name", "Your name", store.MaxName, &s.choices.Name)
		}
	case play.Hotseat:
		row := ui.Row(r)
		c.Field(row.Column(0, 2, gap), "name", "Player 1's name", store.MaxName, &s.choices.Name)
		c.Field(row.Column(1, 2, gap), "second-name", "Player 2's name", store.MaxName, &s.choices.SecondName)
	}
}

func (s *Screen) buttons(r draw.Rect) {
	if !s.joining() {
		more := widget.Button{ID: "more", Label: "More", Says: "More choices", Icon: icons.ImageTune}
		if s.showsAll {
			more.Label = "Less"
			more.Says = "Fewer choices"
		}
		s.env.Button(r.CutLeft(104, gap), more, s.turnPage)
	}
	button := widget.Button{ID: startID, Label: "Start game", Icon: icons.AVPlayArrow, Tone: widget.Leading}
	if s.choices.Mode == play.Online {
		button = s.lobby.button(s.Working())
	}
	s.env.Button(r, button, s.accept)
}

func (s *Screen) turnPage() {
	s.env.Widgets.Rewind(Name)
	if s.showsAll {
		s.showPictures()
		return
	}
	s.showsAll = true
}
