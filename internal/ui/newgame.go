package ui

import (
	"cmp"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// card is the new-game card's state.
type card struct {
	*UI
	store.Choices
	lobby
	dialog      *dialog
	customClock bool
	given       variant.Name // the rules, if the position to start from settles them
}

// openNewGame offers a game from a position, or from the usual start if it is nil.
func (u *UI) openNewGame(from *rules.Position) *card {
	var given variant.Name
	if from != nil {
		given = variant.Standard
	}
	k := u.openCard("New game", given, func(choices store.Choices) { u.start(play.NewGame(u.setup(choices, from), u.now)) })
	if from != nil {
		board := from.Board()
		k.dialog.title, k.dialog.board = "New game from this position", &board
	}
	return k
}

func (u *UI) openCard(title string, given variant.Name, start func(store.Choices)) *card {
	k := &card{UI: u, Choices: u.settings.Choices, given: given}
	k.Engine, k.customClock = u.usableEngine(k.Engine), !slices.Contains(clockPresets, k.Clock)
	accept := func() {
		last := u.settings.Mode
		if u.settings.Choices = k.Choices; k.Mode == play.Online {
			u.settings.Mode = last // so that nothing but a choice made now opens a connection
			k.connect()
			return
		}
		k.Variant = k.rules()
		start(k.Choices)
	}
	k.dialog = &dialog{
		name: newGameDialog, title: title, place: beside, width: 440, focus: "start", accept: accept, body: k.body,
		buttons: func(r draw.Rect) {
			u.button(r.CutLeft(touch+4, gap), widget.Button{ID: "settings", Label: "Settings", Icon: icons.ActionSettings, Terse: true}, u.openSettings)
			u.button(r.CutLeft(touch+4, gap), widget.Button{ID: "help", Label: "Help", Icon: icons.ActionHelpOutline, Terse: true}, u.openHelp)
			b := widget.Button{ID: "start", Label: "Start game", Icon: icons.AVPlayArrow, Tone: widget.Primary}
			if k.Mode == play.Online {
				b = k.lobbyButton()
			}
			u.button(r, b, accept)
		},
	}
	u.open(k.dialog)
	return k
}

func choice[T comparable](value T, id, label string, icon []byte) widget.Choice[T] {
	return widget.Choice[T]{Value: value, Button: widget.Button{ID: id, Label: label, Icon: icon}}
}

func (k *card) body(r *draw.Rect) {
	c, modes := k.c, []widget.Choice[play.Mode]{
		choice(play.Computer, "mode-ai", "Computer", nil), choice(play.Hotseat, "mode-hotseat", "Two players", nil),
	}
	if k.given == "" {
		modes = append(modes, choice(play.Online, "mode-online", "Online", nil))
	}
	if widget.Choose(c, row(r), &k.Mode, modes...); k.Mode == play.Online {
		if k.lobbyBody(r); k.joining {
			return
		}
	}
	if k.given == "" {
		k.variants(row(r))
	}
	if k.Mode != play.Hotseat {
		k.heading(r, "You play")
	} else {
		k.heading(r, "Player 1 plays")
	}
	widget.Choose(c, row(r), &k.Color,
		choice("white", "color-white", "White", nil), choice("black", "color-black", "Black", nil),
		choice("random", "color-random", "Random", nil))
	if k.Mode == play.Computer && k.rules() == variant.League {
		k.leagueStrength(r)
	} else if k.Mode == play.Computer {
		k.strength(r)
	}
	k.clock(r)
	switch k.Mode { // online, no name is sent
	case play.Computer:
		c.Field(row(r), "name", "Your name", store.MaxName, &k.Name)
	case play.Hotseat:
		names := row(r)
		c.Field(names.Column(0, 2, gap), "name", "Player 1's name", store.MaxName, &k.Name)
		c.Field(names.Column(1, 2, gap), "second-name", "Player 2's name", store.MaxName, &k.SecondName)
	}
	more := row(r)
	k.button(more.Column(0, 3, 0), widget.Button{ID: "my-games", Label: "My games", Icon: icons.ActionList, Tone: widget.Flat}, k.openMyGames)
	k.button(more.Column(1, 3, 0), widget.Button{ID: "open", Label: "Open", Icon: icons.FileFolderOpen, Tone: widget.Flat}, k.openBrowser)
	k.button(more.Column(2, 3, 0), widget.Button{ID: "editor", Label: "Set up", Icon: icons.ImageEdit, Tone: widget.Flat}, k.openEditor)
}

func (k *card) rules() variant.Name { return cmp.Or(k.given, k.Variant) }

func (k *card) variants(r draw.Rect) {
	if k.Variant == variant.League {
		k.button(r.CutRight(touch, gap/2), widget.Button{ID: "league-rules", Label: "League's rules", Icon: icons.ActionHelpOutline, Terse: true}, k.openLeagueRules)
	}
	widget.Choose(k.c, r, &k.Variant,
		choice(variant.Standard, "variant-standard", "Chess", icons.ImageGridOn),
		choice(variant.League, "variant-league", "League", icons.SocialWhatsHot))
}
