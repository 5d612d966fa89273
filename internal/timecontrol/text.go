package timecontrol

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/rules"
)

// The limits of a period, beside those that rules.ParseTimeControl sets on its time and increment.
const (
	mostMoves    = 200
	longestDelay = time.Hour
)

const number = `\d*[.,]?\d+`

var (
	betweenSides   = regexp.MustCompile(`vs?`)
	betweenPeriods = regexp.MustCompile(`,?\s*then|[,:]`)
	// The parts are the moves, the minutes, the increment with its sign, and the delay.
	periodText = regexp.MustCompile(`^(?:(\d+)\s*/\s*|g/|sd/)?(` + number + `)(\s*[+|]\s*` + number + `)?(?:[\s;]*d(?:elay)?\s*(` + number + `))?$`)
)

// Parse reads a control as a player types it, with times in minutes, and increments and delays in seconds:
//
//	none
//	5+3          an increment
//	5d3          a delay
//	40/90,30+30  40 moves in 90 minutes, and then 30 minutes
//	5v3          5 minutes for one side, and 3 for the other
//
// A period that names neither an increment nor a delay has those of the next one, so that what is written
// once at the end holds throughout.
func Parse(text string) (Control, error) {
	if plain, err := rules.ParseTimeControl(text); err == nil {
		return Even(Period{Time: plain.Base, Increment: plain.Increment}), nil
	}
	sides := betweenSides.Split(strings.ToLower(text), 3)
	if len(sides) > 2 {
		return Control{}, notAClock(text)
	}
	var c Control
	var next Period
	for side, sideText := range slices.Backward(sides) {
		periods := splitPeriods(sideText)
		if len(periods) > len(c[side]) {
			return Control{}, fmt.Errorf("the clock %.40q has too many periods; give at most %d", text, len(c[side]))
		}
		for i, part := range slices.Backward(periods) {
			period, err := parsePeriod(text, part, next)
			if err != nil {
				return Control{}, err
			}
			c[side][i] = period
			next = period
		}
		if !c[side].valid() {
			return Control{}, fmt.Errorf("the clock %.40q does not say when a period ends; put its moves first, as in 40/90,30", text)
		}
	}
	if len(sides) == 1 {
		c[1] = c[0]
	}
	return c, nil
}

// splitPeriods takes a comma for a decimal point unless the text counts moves.
func splitPeriods(text string) []string {
	if !strings.Contains(text, "/") {
		text = strings.ReplaceAll(text, ",", ".")
	}
	return betweenPeriods.Split(text, len(Schedule{})+1)
}

func notAClock(text string) error {
	return fmt.Errorf("%.40q is not a clock; give minutes and seconds per move, such as 5+3, a delay (5d3), "+
		"each side's time (5v3), a tournament control (40/90,30), or none", text)
}

// parsePeriod reads one part of a whole text, given the period that follows it there.
func parsePeriod(whole, part string, next Period) (Period, error) {
	fields := periodText.FindStringSubmatch(strings.TrimSpace(part))
	if fields == nil {
		return Period{}, notAClock(whole)
	}
	moves, minutes, increment, delay := fields[1], fields[2], fields[3], fields[4]
	plain, err := rules.ParseTimeControl(minutes + increment)
	if err != nil {
		return Period{}, err
	}
	p := Period{Time: plain.Base, Increment: plain.Increment}
	if moves != "" {
		p.Moves, err = strconv.Atoi(moves)
		if err != nil || p.Moves < 1 || p.Moves > mostMoves {
			return Period{}, fmt.Errorf("the clock %.40q is out of range; give a period from 1 to %d moves", whole, mostMoves)
		}
	}
	if delay != "" {
		var ok bool
		p.Delay, ok = parseSeconds(delay, longestDelay)
		if !ok {
			return Period{}, fmt.Errorf("the clock %.40q is out of range; give a delay of at most %g seconds", whole, longestDelay.Seconds())
		}
	}
	if increment == "" && delay == "" {
		p.Increment = next.Increment
		p.Delay = next.Delay
	}
	return p, nil
}

// parseSeconds reads a number from 0 to a limit, to the nearest millisecond.
func parseSeconds(text string, longest time.Duration) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(text, 64)
	inRange := seconds >= 0 && seconds <= longest.Seconds() // false for NaN
	if err != nil || !inRange {
		return 0, false
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

// String returns text that Parse reads back. A Plain control is spelt as the first release spells it.
func (c Control) String() string {
	switch {
	case !c.Timed():
		return "none"
	case c.Odds():
		return c[0].text() + "v" + c[1].text()
	}
	return c[0].text()
}

func (s Schedule) text() string {
	periods := s.Periods()
	parts := make([]string, len(periods))
	for i, p := range periods {
		if p.Moves > 0 {
			parts[i] = strconv.Itoa(p.Moves) + "/"
		}
		parts[i] += decimal(p.Time.Minutes())
		if i == len(periods)-1 || p.perMoveText() != periods[i+1].perMoveText() {
			parts[i] += p.perMoveText()
		}
	}
	return strings.Join(parts, ",")
}

func (p Period) perMoveText() string {
	increment := "+" + decimal(p.Increment.Seconds())
	delay := "d" + decimal(p.Delay.Seconds())
	switch {
	case p.Delay == 0:
		return increment
	case p.Increment == 0:
		return delay
	}
	return increment + delay
}

// decimal has enough places for a millisecond in minutes.
func decimal(n float64) string { return strconv.FormatFloat(math.Round(n*1e5)/1e5, 'f', -1, 64) }
