package newgame

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

var (
	clockPresets = []string{"none", "1+0", "3+2", "5+3", "10+0", "15+10", "30+0"}
	clockMinutes = []float64{.25, .5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180}
	clockSeconds = []float64{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60}
)

// clockPicker chooses a time control, from presets or by steps.
type clockPicker struct {
	env    *ui.Env
	clock  *string
	custom bool
	other  string // the last clock chosen that has no tile of its own
}

func newClockPicker(env *ui.Env, clock *string) clockPicker {
	return clockPicker{env: env, clock: clock, custom: !slices.Contains(clockPresets, *clock)}
}

// clockTile is a time control that is offered as a picture.
type clockTile struct {
	clock, label, says string
}

var clockTiles = [...]clockTile{
	{"none", "No clock", "No clock"}, {"3+2", "3+2", "3 minutes, and 2 seconds a move"}, {"10+0", "10 min", "10 minutes"}, {"30+0", "30 min", "30 minutes"},
}

// layoutTiles offers a few clocks. One that was chosen on the other page takes the place of the last.
func (p *clockPicker) layoutTiles(row draw.Rect) {
	c := p.env.Widgets
	offered := clockTiles
	if !slices.ContainsFunc(offered[:], func(t clockTile) bool { return t.clock == *p.clock }) {
		p.other = *p.clock
	}
	if p.other != "" {
		offered[len(offered)-1] = clockTile{clock: p.other, label: p.other}
	}
	for i, t := range offered {
		tile := row.Column(i, len(offered), gap)
		if c.Tile(tile, widget.Button{ID: "clock-" + t.clock, Label: t.label, Says: t.says}, *p.clock == t.clock) {
			*p.clock = t.clock
			p.custom = !slices.Contains(clockPresets, t.clock)
		}
		face := widget.TileFace(tile)
		c.Dial(face, min(40, face.H-12), minutesOf(t.clock))
	}
}

// minutesOf rounds up, so that only a game with no clock has none.
func minutesOf(clock string) int {
	control, err := rules.ParseTimeControl(clock)
	if err != nil {
		return 0
	}
	return int(math.Ceil(control.Base.Minutes()))
}

func (p *clockPicker) layout(r *draw.Rect) {
	c := p.env.Widgets
	p.env.Heading(r, "Clock  ·  minutes + seconds added each move")
	rows := [...]draw.Rect{r.CutTop(ui.Touch, gap/2), ui.Row(r)}
	for i, preset := range clockPresets {
		b := widget.Button{ID: "clock-" + preset, Label: preset}
		if i == 0 {
			b.Label = "None"
			b.Says = "No clock"
		}
		if c.Option(rows[i/4].Column(i%4, 4, gap/2), b, !p.custom && *p.clock == preset) {
			*p.clock = preset
			p.custom = false
		}
	}
	if c.Option(rows[1].Column(3, 4, gap/2), widget.Button{ID: "clock-custom", Label: "Custom", Says: "Custom clock"}, p.custom) {
		p.custom = true
	}
	if p.custom {
		p.steppers(ui.Row(r))
	}
}

func (p *clockPicker) steppers(r draw.Rect) {
	control, err := rules.ParseTimeControl(*p.clock)
	if err != nil || control.Base == 0 {
		control.Base = 10 * time.Minute
	}
	minutes := p.among(r.Column(0, 2, gap/2), "minutes", " min", clockMinutes, control.Base.Minutes())
	seconds := p.among(r.Column(1, 2, gap/2), "increment", " s", clockSeconds, control.Increment.Seconds())
	*p.clock = fmt.Sprintf("%g+%g", minutes, seconds)
}

// among steps through a list of values.
func (p *clockPicker) among(r draw.Rect, id, unit string, values []float64, value float64) float64 {
	at, _ := slices.BinarySearch(values, value)
	at = min(at, len(values)-1)
	shown := strconv.FormatFloat(values[at], 'g', -1, 64) + unit
	p.env.Widgets.Stepper(r, widget.Number{ID: id, Label: id, Shown: shown, High: len(values) - 1, Step: 1}, &at)
	return values[at]
}
