package ui

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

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
