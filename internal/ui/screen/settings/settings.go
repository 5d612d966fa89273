// Package settings is the screen that changes the player's settings. Each change takes effect at once.
package settings

import (
	"fmt"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/models"
)

const gap = ui.Gap

// Machine is what the screen says about this computer.
type Machine struct {
	HasStockfish, CanSpeak bool
}

type screen struct {
	env      *ui.Env
	settings *store.Settings
	machine  Machine
	tips     func(*draw.Rect)
	tiles    *tiles.Painter
}

// New returns the screen. The rows about tips are laid out by the caller, since those are kept in the profile.
func New(env *ui.Env, settings *store.Settings, machine Machine, tips func(*draw.Rect)) ui.Screen {
	s := &screen{env: env, settings: settings, machine: machine, tips: tips, tiles: tiles.New(env)}
	colors := &colorPicker{env: env, settings: settings}
	d := ui.NewDialog(env, ui.Dialog{Name: "settings", Title: "Settings", Place: ui.Docked})
	d.SetTabs(
		ui.Tab{ID: "board", Label: "Board", Body: s.board},
		ui.Tab{ID: "colors", Label: "Colours", Body: colors.layout},
		ui.Tab{ID: "play", Label: "Play", Body: s.play},
		ui.Tab{ID: "system", Label: "System", Body: s.system})
	return d
}

func (s *screen) board(r *draw.Rect) {
	c := s.env.Widgets
	settings := s.settings
	s.places(r)
	s.pieceStyles(r)

	s.env.Heading(r, "Camera")
	var cameras []widget.Choice[string]
	for _, preset := range boardview.Presets {
		cameras = append(cameras, ui.Choice(preset.ID, "view-"+preset.ID, preset.Name))
	}
	widget.Choose(c, ui.Row(r), &settings.View, cameras...)
	c.Toggle(ui.WideRow(r), "coordinates", "Coordinates", "Letters and numbers on the frame", &settings.Coordinates)
	c.Toggle(ui.WideRow(r), "dots", "Legal-move dots", "Where the selected piece can go", &settings.Dots)

	s.env.Heading(r, "Petals, steam and embers  ·  Auto needs a graphics card")
	widget.Choose(c, ui.Row(r), &settings.AmbientMotion, ambient("auto", "Auto"), ambient("on", "Moving"), ambient("off", "Still"))
}

func ambient(value, label string) widget.Choice[string] {
	choice := ui.Choice(value, "ambient-"+value, label)
	choice.Says = "Ambient motion " + value
	return choice
}

func (s *screen) places(r *draw.Rect) {
	s.env.Heading(r, "Place")
	// A low window has them in one row, so that it shows more than places.
	columns := len(theme.All)
	height := float32(80)
	if s.env.Roomy() {
		columns = 2
		height = 124
	}
	var row draw.Rect
	for i := range theme.All {
		if i%columns == 0 {
			row = r.CutTop(height, gap)
		}
		t := &theme.All[i]
		tile := row.Column(i%columns, columns, gap)
		current := s.settings.Theme == t.ID
		pressed := s.env.Widgets.Tile(tile, widget.Button{ID: "theme-" + t.ID, Label: t.Place.Title()}, current)
		if pressed && !current {
			s.settings.Theme = t.ID
			useThemeColors(s.settings)
		}
		s.tiles.Place(widget.TileFace(tile), t)
	}
}

func (s *screen) pieceStyles(r *draw.Rect) {
	s.env.Heading(r, "Pieces")
	row := r.CutTop(96, gap)
	for i, style := range store.PieceStyles {
		tile := row.Column(i, len(store.PieceStyles), gap)
		label := strings.ToUpper(style[:1]) + style[1:]
		if s.env.Widgets.Tile(tile, widget.Button{ID: "pieces-" + style, Label: label}, s.settings.Pieces == style) {
			s.settings.Pieces = style
		}
		s.tiles.Set(widget.TileFace(tile), models.Style(i))
	}
}

func (s *screen) play(r *draw.Rect) {
	c := s.env.Widgets
	settings := s.settings
	s.env.Heading(r, "Battles  ·  none online, or with under a minute left")
	captures := settings.Captures()
	widget.Choose(c, ui.Row(r), &captures,
		ui.Choice(store.Highlights, "captures-highlights", "Key captures"),
		ui.Choice(store.Always, "captures-cinematic", "Always"),
		ui.Choice(store.Quick, "captures-quick", "Never"))
	settings.SetCaptures(captures)
	c.Toggle(ui.WideRow(r), "auto-queen", "Always promote to a queen", "Without asking which piece", &settings.AutoQueen)
	c.Toggle(ui.WideRow(r), "premoves", "Premoves", "Choose your move while your opponent thinks", &settings.Premoves)
	c.Toggle(ui.WideRow(r), "remarks", "Rivals' remarks", "A few words at the big moments", &settings.Remarks)
	c.Toggle(ui.WideRow(r), "emotes", "Friends' emotes", "What a friend online says to you", &settings.Emotes)
	c.Toggle(ui.WideRow(r), "turn-camera", "Turn the board for two players", "To face whoever is to move", &settings.TurnCamera)
	s.tips(r)
	s.env.Heading(r, "Your own UCI engine, offered for new games")
	c.Field(ui.Row(r), "engine-path", "Path of the engine's program", 1024, &settings.EnginePath)
	if s.machine.HasStockfish {
		c.Paragraph(r, "Stockfish is installed, and is offered already.", c.Quiet())
	}
}

func percent(id, label string, value int) widget.Number {
	return widget.Number{ID: id, Label: label, Shown: fmt.Sprint(value, "%"), High: 100, Step: 5}
}

func (s *screen) system(r *draw.Rect) {
	c := s.env.Widgets
	settings := s.settings
	c.Slider(ui.Row(r), percent("music", "Music", settings.Music), &settings.Music)
	c.Slider(ui.Row(r), percent("effects", "Effects", settings.Effects), &settings.Effects)
	c.Toggle(ui.WideRow(r), "speech", "Speak announcements", "Moves, results and the focused control", &settings.Speech)
	if settings.Speech && !s.machine.CanSpeak {
		c.Paragraph(r, "No voice was found. Install speech-dispatcher or espeak-ng, then start the game again.", c.Quiet())
	}
	c.Toggle(ui.WideRow(r), "reduced-motion", "Reduced motion", "Pieces and the camera jump into place", &settings.ReducedMotion)
	c.Toggle(ui.WideRow(r), "fullscreen", "Fullscreen", "F11 does the same", &settings.Fullscreen)

	scale := percent("scale", "Interface scale", settings.Scale)
	scale.Low = store.MinScale
	scale.High = store.MaxScale
	scale.Step = 25
	row := ui.Row(r)
	c.Stepper(row.CutRight(168, gap), scale, &settings.Scale)
	c.Text(row.Inset(gap, 0), scale.Label, widget.Body)

	s.env.Heading(r, "Your server, for feedback and online games")
	c.Field(ui.Row(r), "server", "None", session.LongestAddress, &settings.Server)
	if _, err := online.ParseAddress(settings.Server); err != nil && strings.TrimSpace(settings.Server) != "" && !c.Typing() {
		c.Paragraph(r, words.Sentence(err.Error()), c.Quiet())
	}
}
