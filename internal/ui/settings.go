package ui

import (
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// tab is one page of a dialog.
type tab struct {
	id, label string
	body      func(*draw.Rect)
}

// openTabs opens a dialog of several pages, at the one that has its focus or else the first.
func (u *UI) openTabs(d *dialog, tabs ...tab) {
	page, choices := 0, make([]widget.Choice[int], len(tabs))
	for i, t := range tabs {
		if choices[i] = choice(i, "tab-"+t.id, t.label, nil); choices[i].ID == d.focus {
			page = i
		}
	}
	d.focus = choices[page].ID
	d.head = func(r *draw.Rect) {
		if widget.Choose(u.c, r.CutTop(touch, gap), &page, choices...) {
			u.c.Rewind(d.name)
		}
		u.c.Rule(r.CutTop(1, gap))
	}
	d.body = func(r *draw.Rect) { tabs[page].body(r) }
	u.open(d)
}

func (u *UI) openSettings() {
	colors := &colorPicker{UI: u}
	u.openTabs(&dialog{name: "settings", title: "Settings", place: docked},
		tab{"board", "Board", u.boardSettings},
		tab{"colors", "Colours", colors.body},
		tab{"play", "Play", u.playSettings},
		tab{"system", "System", u.systemSettings})
}

func (u *UI) boardSettings(r *draw.Rect) {
	c, s := u.c, &u.settings
	u.heading(r, "Theme")
	themes := r.CutTop(72, gap)
	for i, t := range theme.All {
		if u.themeOption(themes.Column(i, len(theme.All), gap/2), &t) {
			s.Theme, s.LightSquare, s.DarkSquare, s.Highlight = t.ID, "", "", ""
		}
	}
	u.heading(r, "Pieces")
	widget.Choose(c, row(r), &s.Pieces,
		choice("classic", "pieces-classic", "Classic", nil), choice("modern", "pieces-modern", "Modern", nil),
		choice("minimalist", "pieces-minimalist", "Minimalist", nil))
	u.heading(r, "Camera")
	cameras := make([]widget.Choice[string], len(store.Views))
	for i, view := range store.Views {
		cameras[i] = choice(view, "view-"+view, views[view].name, nil)
	}
	widget.Choose(c, row(r), &s.View, cameras...)
	c.Toggle(wideRow(r), "coordinates", "Coordinates", "Letters and numbers on the frame", &s.Coordinates)
	c.Toggle(wideRow(r), "dots", "Legal-move dots", "Where the selected piece can go", &s.Dots)
}

func (u *UI) themeOption(r draw.Rect, t *theme.Theme) bool {
	c := u.c
	pressed := c.Option(r, widget.Button{ID: "theme-" + t.ID, Says: t.Name + " theme"}, u.settings.Theme == t.ID)
	r = r.Inset(0, 6)
	c.Text(r.CutBottom(22, 2), t.Name, widget.Style{Size: 13, Bold: true, Align: .5})
	swatch := r.Middle(48, 32)
	c.Fill(swatch.Inset(-2, -2), 3, t.Frame)
	for i := range 6 {
		square := draw.Rect{X: swatch.X + 16*float32(i%3), Y: swatch.Y + 16*float32(i/3), W: 16, H: 16}
		c.Fill(square, 0, [...]draw.Color{t.Light, t.Dark}[i%2])
	}
	return pressed
}

func (u *UI) playSettings(r *draw.Rect) {
	c, s := u.c, &u.settings
	u.heading(r, "Captures  ·  always quick with under a minute left")
	widget.Choose(c, row(r), &s.Cinematic,
		choice(true, "captures-cinematic", "Cinematic", nil), choice(false, "captures-quick", "Quick", nil))
	c.Toggle(wideRow(r), "auto-queen", "Always promote to a queen", "Without asking which piece", &s.AutoQueen)
	c.Toggle(wideRow(r), "premoves", "Premoves", "Choose your move while the computer thinks", &s.Premoves)
	c.Toggle(wideRow(r), "turn-camera", "Turn the board for two players", "To face whoever is to move", &s.TurnCamera)
	u.heading(r, "Your own UCI engine, offered for new games")
	c.Field(row(r), "engine-path", "Path of the engine's program", 1024, &s.EnginePath)
	if u.config.Stockfish != "" {
		c.Paragraph(r, "Stockfish is installed, and is offered already.", c.Quiet())
	}
}

func (u *UI) systemSettings(r *draw.Rect) {
	c, s := u.c, &u.settings
	percent := func(id, label string, value int) widget.Number {
		return widget.Number{ID: id, Label: label, Shown: fmt.Sprint(value, "%"), High: 100, Step: 5}
	}
	c.Slider(row(r), percent("music", "Music", s.Music), &s.Music)
	c.Slider(row(r), percent("effects", "Effects", s.Effects), &s.Effects)
	c.Toggle(wideRow(r), "speech", "Speak announcements", "Moves, results and the focused control", &s.Speech)
	if s.Speech && !u.config.CanSpeak {
		c.Paragraph(r, "No voice was found. Install speech-dispatcher or espeak-ng, then start the game again.", c.Quiet())
	}
	c.Toggle(wideRow(r), "reduced-motion", "Reduced motion", "Pieces and the camera jump into place", &s.ReducedMotion)
	c.Toggle(wideRow(r), "fullscreen", "Fullscreen", "F11 does the same", &s.Fullscreen)
	scale := percent("scale", "Interface scale", s.Scale)
	scale.Low, scale.High, scale.Step = store.MinScale, store.MaxScale, 25
	line := row(r)
	c.Stepper(line.CutRight(168, gap), scale, &s.Scale)
	c.Text(line.Inset(gap, 0), scale.Label, widget.Body)
	u.heading(r, "Your server, for feedback and online games")
	c.Field(row(r), "server", "None", longestInvitation, &s.Server)
	if _, err := online.ParseAddress(s.Server); err != nil && u.server() != "" && !c.Typing() {
		c.Paragraph(r, words.Sentence(err.Error()), c.Quiet())
	}
}
