package newgame

import (
	"math"
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

var clockPresets = []string{"none", "1+0", "3+2", "5+3", "10+0", "15+10", "30+0"}

// clockPicker chooses a time control, from presets or on a form.
type clockPicker struct {
	env     *ui.Env
	choices *store.Choices
	custom  bool
	form    customClock
	opened  bool   // Custom has just been pressed, and the next layout brings its form into view
	other   string // the last clock chosen that has no tile of its own
	// plainOnly says that the game's server has only the clocks of the first release.
	plainOnly bool
}

func newClockPicker(env *ui.Env, choices *store.Choices) clockPicker {
	p := clockPicker{env: env, choices: choices}
	p.choose(choices.Clock)
	return p
}

func (p *clockPicker) choose(clock string) {
	p.choices.Clock = clock
	p.custom = !slices.Contains(clockPresets, clock)
	p.form = customClockOf(controlOf(clock))
}

// controlOf returns no clock for a text that cannot be read. The settings hold no such text.
func controlOf(clock string) timecontrol.Control {
	control, err := timecontrol.Parse(clock)
	if err != nil {
		return timecontrol.Control{}
	}
	return control
}

// keepPlain sets plainOnly, and cuts a clock that is then out of reach down to its first time and increment.
func (p *clockPicker) keepPlain(plainOnly bool) {
	if plainOnly == p.plainOnly {
		return
	}
	p.plainOnly = plainOnly
	if !plainOnly {
		return
	}
	control := controlOf(p.choices.Clock)
	plain := timecontrol.Even(timecontrol.Period{Time: control[0][0].Time, Increment: control[0][0].Increment})
	p.form = customClockOf(plain)
	if !controlOf(p.other).Plain() {
		p.other = ""
	}
	if control != plain {
		p.choose(plain.String())
		p.env.Notices.Reply("Your server has only simple clocks, so the clock is now " + plain.String())
	}
}

// clockOwners is what the two players are called where their times differ.
type clockOwners struct {
	first, second         string
	firstTime, secondTime string
}

func (p *clockPicker) owners() clockOwners {
	switch p.choices.Mode {
	case play.Hotseat:
		return clockOwners{"Player 1", "Player 2", "Player 1's time", "Player 2's time"}
	case play.Online:
		return clockOwners{"you", "your friend", "Your time", "Your friend's time"}
	}
	return clockOwners{"you", "your opponent", "Your time", "Your opponent's time"}
}

func (p *clockPicker) describe(control timecontrol.Control) string {
	owners := p.owners()
	return words.Control(control, owners.first, owners.second)
}

// heading stands over the tiles. It spells out a clock that its tile has no room for.
func (p *clockPicker) heading() string {
	control := controlOf(p.choices.Clock)
	if control.Plain() {
		return "Time for each side"
	}
	return "Clock  ·  " + words.BriefControl(control)
}

// clockTile is a time control that is offered as a picture.
type clockTile struct {
	clock, label, says string
}

var clockTiles = [...]clockTile{
	{"none", "No clock", "No clock"}, {"3+2", "3+2", "3 minutes, and 2 seconds a move"}, {"10+0", "10 min", "10 minutes"}, {"30+0", "30 min", "30 minutes"},
}

func (p *clockPicker) otherTile() clockTile {
	const longestLabel = 9
	control := controlOf(p.other)
	tile := clockTile{clock: p.other, label: words.BriefControl(control), says: p.describe(control)}
	if len(tile.label) > longestLabel {
		tile.label = "Custom"
	}
	return tile
}

// layoutTiles offers a few clocks. One that was chosen on the other page takes the place of the last.
func (p *clockPicker) layoutTiles(row draw.Rect) {
	c := p.env.Widgets
	offered := clockTiles
	if !slices.ContainsFunc(offered[:], func(t clockTile) bool { return t.clock == p.choices.Clock }) {
		p.other = p.choices.Clock
	}
	if p.other != "" {
		offered[len(offered)-1] = p.otherTile()
	}
	for i, t := range offered {
		tile := row.Column(i, len(offered), gap)
		if c.Tile(tile, widget.Button{ID: "clock-" + t.clock, Label: t.label, Says: t.says}, p.choices.Clock == t.clock) {
			p.choose(t.clock)
		}
		face := widget.TileFace(tile)
		c.Dial(face, min(40, face.H-12), minutesOf(t.clock))
	}
}

// minutesOf rounds up, so that only a game with no clock has none.
func minutesOf(clock string) int { return int(math.Ceil(controlOf(clock)[0][0].Time.Minutes())) }

// layout is told where the content of the card's scrolling part begins.
func (p *clockPicker) layout(r *draw.Rect, top float32) {
	c := p.env.Widgets
	p.env.Heading(r, "Clock  ·  minutes + seconds added each move")
	rows := [...]draw.Rect{r.CutTop(ui.Touch, gap/2), ui.Row(r)}
	for i, preset := range clockPresets {
		b := widget.Button{ID: "clock-" + preset, Label: preset}
		if i == 0 {
			b.Label = "None"
			b.Says = "No clock"
		}
		if c.Option(rows[i/4].Column(i%4, 4, gap/2), b, !p.custom && p.choices.Clock == preset) {
			p.choose(preset)
		}
	}
	pressed := c.Option(rows[1].Column(3, 4, gap/2), widget.Button{ID: "clock-custom", Label: "Custom", Says: "Custom clock"}, p.custom)
	if pressed && !p.custom {
		p.custom = true
		p.choices.Clock = p.form.control().String()
	}
	if p.custom {
		p.layoutForm(r)
	}
	if p.opened {
		const spare = 2 * (ui.Touch + gap) // for the rows that the switches add
		c.Reveal(Name, rows[1].Y-top, r.Y+spare-top)
	}
	p.opened = pressed
}

// layoutForm leaves the clock alone until the form changes, since the settings may hold one that the form cannot say.
func (p *clockPicker) layoutForm(r *draw.Rect) {
	c := p.env.Widgets
	before := p.form
	if p.plainOnly {
		p.form.layoutPlain(c, r)
	} else {
		p.form.layout(c, r, p.owners())
	}
	if p.form != before {
		p.choices.Clock = p.form.control().String()
	}
	control := controlOf(p.choices.Clock)
	if control.Plain() {
		return
	}
	text := p.describe(control) + "."
	if control.Odds() && p.choices.Mode == play.Computer {
		text += " A game at odds is unrated."
	}
	c.Paragraph(r, text, c.Quiet())
}
