package play

import (
	"fmt"
	"strings"
	"time"

	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// The tags of a game's clocks. Each side also has a Clock tag and, with odds, a TimeControl tag, both
// named after it.
const (
	standardControlTag = "TimeControl"
	controlTag         = "GridClock" // for a control that the standard tag cannot say
	controlVersion     = "1 "
	delaysTag          = "GridDelays" // what remains of White's delay, and of Black's
)

// StoredControl returns the time control of a stored game, or no clock if it has none that can be played by.
func StoredControl(tags pgn.Tags) timecontrol.Control {
	if text, known := strings.CutPrefix(tags.Get(controlTag), controlVersion); known {
		if control, err := timecontrol.Parse(text); err == nil {
			return control
		}
	}
	var control timecontrol.Control
	for side := range rules.Color(2) {
		tag := tags.Get(side.String() + standardControlTag)
		if tag == "" {
			tag = tags.Get(standardControlTag)
		}
		control[side] = timecontrol.ParsePGN(tag)
		if control[side] == (timecontrol.Schedule{}) {
			return timecontrol.Control{}
		}
	}
	return control
}

// storeControl leaves alone tags that say the control already, and one that cannot be played by, such as *180.
func storeControl(tags *pgn.Tags, control timecontrol.Control) {
	if tags.Get(standardControlTag) != "" && StoredControl(*tags) == control {
		return
	}
	if !control.Odds() && !control.HasDelay() {
		tags.Set(standardControlTag, control[rules.White].PGN())
		return
	}
	tags.Set(standardControlTag, "?")
	tags.Set(controlTag, controlVersion+control.String())
	if !control.HasDelay() {
		for side := range rules.Color(2) {
			tags.Set(side.String()+standardControlTag, control[side].PGN())
		}
	}
}

func storeDelays(tags *pgn.Tags, clocks timecontrol.Clocks) {
	tags.Set(delaysTag, clockTag(clocks[rules.White].Delay)+" "+clockTag(clocks[rules.Black].Delay))
}

// storedClocks returns the clocks as they were saved, given them as they stood after the last move.
func storedClocks(tags pgn.Tags, clocks timecontrol.Clocks) timecontrol.Clocks {
	var delays [2]string
	delays[rules.White], delays[rules.Black], _ = strings.Cut(tags.Get(delaysTag), " ")
	for side := range rules.Color(2) {
		if left, ok := parseClockTag(tags.Get(side.String() + "Clock")); ok {
			clocks[side].Left = left
		}
		if delay, ok := parseClockTag(delays[side]); ok {
			clocks[side].Delay = min(clocks[side].Delay, delay)
		}
	}
	return clocks
}

func clockTag(d time.Duration) string {
	ms := d.Milliseconds()
	return fmt.Sprintf("%d:%02d:%02d.%03d", ms/3600000, ms/60000%60, ms/1000%60, ms%1000)
}

func parseClockTag(text string) (time.Duration, bool) {
	const longest = 10000 * time.Hour // far from where increments would overflow
	text = strings.Replace(text, ":", "h", 1)
	text = strings.Replace(text, ":", "m", 1)
	d, err := time.ParseDuration(text + "s")
	return d, err == nil && d >= 0 && d <= longest
}
