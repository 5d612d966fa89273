package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/timecontrol"
)

// Duration says a time in minutes or, unless those are whole, in seconds.
func Duration(d time.Duration) string {
	count := d.Seconds()
	unit := " second"
	if d >= time.Minute && d%time.Minute == 0 {
		count = d.Minutes()
		unit = " minute"
	}
	if count != 1 {
		unit += "s"
	}
	return strconv.FormatFloat(count, 'f', -1, 64) + unit
}

// Control says a time control in full. With odds, it names whose time the first is, and whose the second.
func Control(c timecontrol.Control, first, second string) string {
	switch {
	case !c.Timed():
		return "No clock"
	case !c.Odds():
		return periods(c[0]) + perMove(c[0])
	case len(c[0].Periods()) == 1 && c[0][0].Moves == 0 && perMove(c[0]) == perMove(c[1]):
		return fmt.Sprintf("%s for %s and %s for %s%s", periods(c[0]), first, periods(c[1]), second, perMove(c[0]))
	}
	return fmt.Sprintf("For %s, %s%s; for %s, %s%s", first, periods(c[0]), perMove(c[0]), second, periods(c[1]), perMove(c[1]))
}

// periods says the times of a schedule, and what each move earns wherever that changes.
func periods(s timecontrol.Schedule) string {
	all := s.Periods()
	parts := make([]string, len(all))
	for i, p := range all {
		parts[i] = Duration(p.Time)
		last := i == len(all)-1
		switch {
		case p.Moves > 0 && last:
			parts[i] = fmt.Sprintf("%s for every %s", parts[i], moves(p.Moves))
		case p.Moves > 0:
			parts[i] = fmt.Sprintf("%s in %s", moves(p.Moves), parts[i])
		}
		if !last && earnings(p) != earnings(all[i+1]) {
			parts[i] += " with " + cmp.Or(earnings(p), "no increment")
		}
	}
	return strings.Join(parts, ", then ")
}

// perMove says what a move of the last period earns, as the end of a sentence.
func perMove(s timecontrol.Schedule) string {
	all := s.Periods()
	if text := earnings(all[len(all)-1]); text != "" {
		return ", with " + text
	}
	return ""
}

func earnings(p timecontrol.Period) string {
	var increment, delay string
	if p.Increment > 0 {
		increment = Duration(p.Increment) + " added each move"
	}
	if p.Delay > 0 {
		delay = "a delay of " + Duration(p.Delay)
	}
	return Join(" and ", increment, delay)
}

func earns(p timecontrol.Period) bool { return p.Increment > 0 || p.Delay > 0 }

func moves(count int) string {
	if count == 1 {
		return "1 move"
	}
	return strconv.Itoa(count) + " moves"
}

var spacedControl = strings.NewReplacer("v", " vs ", ",", ", ", "d", " d")

// BriefControl writes a time control as a club's notice does, such as "40/90, 30+30". It is "" for no clock.
func BriefControl(c timecontrol.Control) string {
	if !c.Timed() {
		return ""
	}
	text := c.String()
	if !c.Plain() && !slices.ContainsFunc(append(c[0].Periods(), c[1].Periods()...), earns) {
		text = strings.ReplaceAll(text, "+0", "")
	}
	return spacedControl.Replace(text)
}

// MovesLeft says how many moves remain to a time control.
func MovesLeft(count int) string { return moves(count) + " left" }

// TimeAdded says that a player has reached a time control.
func TimeAdded(player string, added time.Duration) string {
	return fmt.Sprintf("%s has reached the time control, and gains %s.", player, Duration(added))
}
