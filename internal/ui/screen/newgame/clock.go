package newgame

import (
	"fmt"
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
}

func newClockPicker(env *ui.Env, clock *string) clockPicker {
	return clockPicker{env: env, clock: clock, custom: !slices.Contains(clockPresets, *clock)}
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
