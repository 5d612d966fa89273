package rules

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// TimeControl is each player's time for the game, and the time that each move
// adds. The zero value is a game without a clock.
type TimeControl struct {
	Base, Increment time.Duration
}

var timeControlText = regexp.MustCompile(`^(\d*[.,]?\d+)(?:\s*[+|]\s*(\d*[.,]?\d+))?$`)

// ParseTimeControl reads minutes and an increment in seconds, such as "5+3",
// "0.5+0" or "10", or else "none". The base lies between a second and 24 hours,
// and the increment is at most an hour.
func ParseTimeControl(text string) (TimeControl, error) {
	text = strings.TrimSpace(text)
	if text == "" || text == "-" || strings.EqualFold(text, "none") {
		return TimeControl{}, nil
	}
	parts := timeControlText.FindStringSubmatch(text)
	if parts == nil {
		return TimeControl{}, fmt.Errorf("%.40q is not a clock; give minutes and seconds per move, such as 5+3, or none", text)
	}
	base := milliseconds(parts[1], time.Minute)
	increment := milliseconds(parts[2], time.Second)
	switch {
	case base < 1000 || base > 24*3600e3:
		return TimeControl{}, fmt.Errorf("the clock %.40q is out of range; give each player between a second and 1440 minutes", text)
	case increment > 3600e3:
		return TimeControl{}, fmt.Errorf("the clock %.40q is out of range; add at most 3600 seconds per move", text)
	}
	return TimeControl{time.Duration(base) * time.Millisecond, time.Duration(increment) * time.Millisecond}, nil
}

// milliseconds converts a count of units: 0 if it is absent, +Inf if it is huge.
func milliseconds(count string, unit time.Duration) float64 {
	if count == "" {
		return 0
	}
	n, err := strconv.ParseFloat(strings.Replace(count, ",", ".", 1), 64)
	if err != nil {
		return math.Inf(1) // the pattern lets only numbers through, so it is out of range
	}
	return math.Round(n * float64(unit.Milliseconds()))
}

// String returns text that ParseTimeControl reads back, such as "5+3" or "none".
func (t TimeControl) String() string {
	if t == (TimeControl{}) {
		return "none"
	}
	decimal := func(n float64) string { return strconv.FormatFloat(math.Round(n*1e5)/1e5, 'f', -1, 64) }
	return decimal(t.Base.Minutes()) + "+" + decimal(t.Increment.Seconds())
}
