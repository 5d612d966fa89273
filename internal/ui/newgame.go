package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/opponent"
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
	if names := row(r); k.Mode != play.Hotseat {
		c.Field(names, "name", "Your name", store.MaxName, &k.Name)
	} else {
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

func (k *card) leagueStrength(r *draw.Rect) {
	k.heading(r, "Opponent")
	widget.Choose(k.c, row(r), &k.LeagueLevel,
		choice(2, "level-easy", "Easy", nil), choice(4, "level-medium", "Medium", nil), choice(7, "level-advanced", "Advanced", nil))
}

func (k *card) strength(r *draw.Rect) {
	engines := slices.DeleteFunc([]widget.Choice[play.Engine]{
		choice(play.BuiltIn, "engine-built-in", "Built-in", nil),
		choice(play.Stockfish, "engine-stockfish", "Stockfish", nil),
		choice(play.Other, "engine-other", "Your engine", nil),
	}, func(e widget.Choice[play.Engine]) bool { return k.usableEngine(e.Value) != e.Value })
	caption := "Opponent"
	if k.Engine == play.BuiltIn && k.Depth == 0 && k.record(k.Level) != "" {
		caption += "  ·  " + k.record(k.Level)
	}
	k.heading(r, caption)
	if len(engines) > 1 {
		widget.Choose(k.c, row(r), &k.Engine, engines...)
	}
	if k.Engine = k.usableEngine(k.Engine); k.Engine == play.BuiltIn {
		k.level(row(r))
	} else {
		k.outsideStrength(r)
	}
}

func (k *card) level(r draw.Rect) {
	const firstDepth = 6
	byDepth := r.CutRight(72, gap/2)
	if k.Depth == 0 {
		shown := fmt.Sprintf("%d  ·  %s", k.Level, opponent.LevelName(k.Level))
		k.c.Stepper(r, widget.Number{ID: "level", Label: "Level", Shown: shown, Low: 1, High: play.Levels, Step: 1}, &k.Level)
	} else {
		k.depth(r, &k.Depth)
	}
	if k.c.Option(byDepth, widget.Button{ID: "by-depth", Label: "Depth", Says: "Custom depth"}, k.Depth > 0) {
		if k.Depth > 0 {
			k.Depth = 0
		} else {
			k.Depth = firstDepth
		}
	}
}

func (k *card) depth(r draw.Rect, depth *int) {
	k.c.Stepper(r, widget.Number{ID: "depth", Shown: fmt.Sprint("Depth ", *depth), Low: 1, High: store.MaxDepth, Step: 1}, depth)
}

func (k *card) outsideStrength(r *draw.Rect) {
	const eloStep = 100
	depths := row(r)
	widget.Choose(k.c, depths.CutLeft(3*touch+2*gap, gap/2), &k.EngineDepth,
		choice(5, "depth-5", "5", nil), choice(10, "depth-10", "10", nil), choice(15, "depth-15", "15", nil))
	k.depth(depths, &k.EngineDepth)

	// The step above the highest limit stands for none.
	limit := widget.Number{ID: "elo", Shown: fmt.Sprint("Elo limit ", k.EngineElo), Low: opponent.MinElo, High: opponent.MaxElo + eloStep, Step: eloStep}
	if k.EngineElo == 0 {
		k.EngineElo, limit.Shown = limit.High, "No Elo limit"
	}
	if k.c.Stepper(row(r), limit, &k.EngineElo); k.EngineElo > opponent.MaxElo {
		k.EngineElo = 0
	}
}

// record is the player's results at a level, or "" if there are none.
func (u *UI) record(level int) string {
	s, i := &u.settings, level-1
	if s.Wins[i]+s.Draws[i]+s.Losses[i] == 0 {
		return ""
	}
	return fmt.Sprintf("you have won %d, drawn %d, lost %d", s.Wins[i], s.Draws[i], s.Losses[i])
}

var (
	clockPresets = []string{"none", "1+0", "3+2", "5+3", "10+0", "15+10", "30+0"}
	clockMinutes = []float64{.25, .5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180}
	clockSeconds = []float64{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60}
)

func (k *card) clock(r *draw.Rect) {
	k.heading(r, "Clock  ·  minutes + seconds added each move")
	rows := [...]draw.Rect{r.CutTop(touch, gap/2), row(r)}
	for i, preset := range clockPresets {
		b := widget.Button{ID: "clock-" + preset, Label: preset}
		if i == 0 {
			b.Label, b.Says = "None", "No clock"
		}
		if k.c.Option(rows[i/4].Column(i%4, 4, gap/2), b, !k.customClock && k.Clock == preset) {
			k.Clock, k.customClock = preset, false
		}
	}
	if k.c.Option(rows[1].Column(3, 4, gap/2), widget.Button{ID: "clock-custom", Label: "Custom", Says: "Custom clock"}, k.customClock) {
		k.customClock = true
	}
	if !k.customClock {
		return
	}
	control, _ := rules.ParseTimeControl(k.Clock)
	if control.Base == 0 {
		control.Base = 10 * time.Minute
	}
	steppers := row(r)
	minutes := k.among(steppers.Column(0, 2, gap/2), "minutes", " min", clockMinutes, control.Base.Minutes())
	seconds := k.among(steppers.Column(1, 2, gap/2), "increment", " s", clockSeconds, control.Increment.Seconds())
	k.Clock = fmt.Sprintf("%g+%g", minutes, seconds)
}

// among steps through a list of values.
func (k *card) among(r draw.Rect, id, unit string, values []float64, value float64) float64 {
	at, _ := slices.BinarySearch(values, value)
	at = min(at, len(values)-1)
	shown := strconv.FormatFloat(values[at], 'g', -1, 64) + unit
	k.c.Stepper(r, widget.Number{ID: id, Label: id, Shown: shown, High: len(values) - 1, Step: 1}, &at)
	return values[at]
}

// askToPlayOn offers a new game from the position in view, starting with m unless that is zero.
func (u *UI) askToPlayOn(m rules.Move) {
	g, view := u.table.Game(), u.table.View()
	branch := func(setup play.Setup) {
		next := g.Branch(view, setup, u.now)
		if g.Mode == play.Replay || u.counted == g {
			u.counted = next // a borrowed position or a second try is no part of the record
		}
		u.start(next)
		if u.react(); m.From != m.To && u.table.Phase() == play.Player {
			u.hand.selected = m.From
			u.move(m)
		}
	}
	if g.Mode == play.Replay || g.Mode == play.Online {
		u.openCard("Play on from here", g.Start.Variant(), func(choices store.Choices) { branch(u.setup(choices, nil)) })
		return
	}
	u.confirm("Play on from here?", "The moves after this position are left behind. The game as it was stays in My games.",
		widget.Button{Label: "Play on", Tone: widget.Primary}, func() { branch(g.Setup) })
}
