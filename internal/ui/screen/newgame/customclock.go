package newgame

import (
	"slices"
	"strconv"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// The values that the steppers go through.
var (
	clockMinutes = []float64{.25, .5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 45, 50, 60, 75, 90, 100, 120, 150, 180}
	clockSeconds = []float64{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60}
	clockMoves   = []float64{5, 10, 15, 20, 25, 30, 35, 36, 40, 45, 50, 60}
)

const defaultMinutes = 10

// customClock is the form under Custom. It keeps the values of a choice that is switched off.
type customClock struct {
	minutes float64
	seconds float64
	delay   bool // the seconds are a delay, not an increment

	odds         bool
	otherMinutes float64 // 0 until odds are first given

	tournament  bool
	moves       float64
	thenMinutes float64 // 0 until a tournament control is first chosen
}

// customClockOf fills in the form as nearly as it can say a control.
func customClockOf(control timecontrol.Control) customClock {
	first := control[0][0]
	f := customClock{minutes: first.Time.Minutes(), seconds: first.Increment.Seconds(), moves: 40}
	if !control.Timed() {
		f.minutes = defaultMinutes
	}
	if first.Delay > 0 {
		f.delay = true
		f.seconds = first.Delay.Seconds()
	}
	if control.Odds() {
		f.odds = true
		f.otherMinutes = control[1][0].Time.Minutes()
	}
	if first.Moves > 0 {
		next, _ := control[0].After(first.Moves)
		f.tournament = true
		f.moves = float64(first.Moves)
		f.thenMinutes = next.Time.Minutes()
	}
	return f
}

func (f *customClock) control() timecontrol.Control {
	if f.odds {
		return timecontrol.Control{f.schedule(f.minutes), f.schedule(f.otherMinutes)}
	}
	return timecontrol.Control{f.schedule(f.minutes), f.schedule(f.minutes)}
}

func (f *customClock) schedule(minutes float64) timecontrol.Schedule {
	first := timecontrol.Period{Time: duration(minutes, time.Minute)}
	if f.delay {
		first.Delay = duration(f.seconds, time.Second)
	} else {
		first.Increment = duration(f.seconds, time.Second)
	}
	if !f.tournament {
		return timecontrol.Schedule{first}
	}
	second := first
	second.Time = duration(f.thenMinutes, time.Minute)
	first.Moves = int(f.moves)
	return timecontrol.Schedule{first, second}
}

func duration(count float64, unit time.Duration) time.Duration {
	return time.Duration(count * float64(unit)).Round(time.Millisecond)
}

// layoutPlain offers what every server has: one time, and an increment.
func (f *customClock) layoutPlain(c *widget.Context, r *draw.Rect) {
	labelledMinutes(c, ui.Row(r), "minutes", "Time for each side", &f.minutes)
	row := ui.Row(r)
	c.Text(row.Column(0, 2, gap/2).Inset(gap, 0), "Increment", widget.Body)
	stepper{id: "increment", label: "Increment", unit: " s", values: clockSeconds}.layout(c, row.Column(1, 2, gap/2), &f.seconds)
}

func (f *customClock) layout(c *widget.Context, r *draw.Rect, players clockOwners) {
	if f.odds {
		labelledMinutes(c, ui.Row(r), "minutes", players.firstTime, &f.minutes)
	} else {
		labelledMinutes(c, ui.Row(r), "minutes", "Time for each side", &f.minutes)
	}
	f.layoutSeconds(c, ui.Row(r))

	c.Toggle(ui.Row(r), "clock-odds", "Time odds", "A different time for each side", &f.odds)
	if f.odds {
		if f.otherMinutes == 0 {
			f.otherMinutes = stepAtLeast(clockMinutes, f.minutes/2)
		}
		labelledMinutes(c, ui.Row(r), "other-minutes", players.secondTime, &f.otherMinutes)
	}

	c.Toggle(ui.Row(r), "clock-tournament", "Tournament control", "More time after a number of moves", &f.tournament)
	if f.tournament {
		if f.thenMinutes == 0 {
			f.suggestTournament()
		}
		row := ui.Row(r)
		stepper{id: "control-moves", label: "Time control at", unit: " moves", values: clockMoves}.layout(c, row.Column(0, 2, gap/2), &f.moves)
		stepper{id: "then-minutes", label: "Time added,", prefix: "then ", unit: " min", values: clockMinutes}.layout(c, row.Column(1, 2, gap/2), &f.thenMinutes)
	}
}

// suggestTournament gives 40 moves in 90 minutes and then 30, unless the player has chosen a time.
func (f *customClock) suggestTournament() {
	if f.minutes == defaultMinutes && !f.odds {
		f.minutes = 90
	}
	f.thenMinutes = stepAtLeast(clockMinutes, f.minutes/3)
}

func (f *customClock) layoutSeconds(c *widget.Context, row draw.Rect) {
	pressed := widget.Choose(c, row.Column(0, 2, gap/2), &f.delay, ui.Choice(false, "by-increment", "Increment"), ui.Choice(true, "by-delay", "Delay"))
	if pressed && f.delay && f.seconds == 0 {
		f.seconds = 5 // the usual one, since a delay of nothing would be no choice
	}
	label := "Increment"
	if f.delay {
		label = "Delay"
	}
	stepper{id: "increment", label: label, unit: " s", values: clockSeconds}.layout(c, row.Column(1, 2, gap/2), &f.seconds)
}

func labelledMinutes(c *widget.Context, row draw.Rect, id, label string, minutes *float64) {
	c.Text(row.Column(0, 2, gap/2).Inset(gap, 0), label, widget.Body)
	stepper{id: id, label: label, unit: " min", values: clockMinutes}.layout(c, row.Column(1, 2, gap/2), minutes)
}

func stepAtLeast(values []float64, least float64) float64 {
	at, _ := slices.BinarySearch(values, least)
	return values[min(at, len(values)-1)]
}

// stepper goes through a list of values.
type stepper struct {
	id, label    string
	prefix, unit string // around the value
	values       []float64
}

// layout shows a value that is not in the list as it is, as a step of its own.
func (s stepper) layout(c *widget.Context, r draw.Rect, value *float64) {
	values := s.values
	at, listed := slices.BinarySearch(values, *value)
	if !listed {
		values = slices.Insert(slices.Clone(values), at, *value)
	}
	shown := s.prefix + strconv.FormatFloat(*value, 'g', 4, 64) + s.unit
	c.Stepper(r, widget.Number{ID: s.id, Label: s.label, Shown: shown, High: len(values) - 1, Step: 1}, &at)
	*value = values[at]
}
