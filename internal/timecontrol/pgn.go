package timecontrol

import (
	"strconv"
	"strings"
	"time"
)

// PGN returns the schedule as a value of PGN's TimeControl tag, such as "300+3" or "40/5400:1800".
// It is "-" for no clock, and "?" for one with a delay, which the standard cannot say.
func (s Schedule) PGN() string {
	periods := s.Periods()
	if len(periods) == 0 {
		return "-"
	}
	fields := make([]string, len(periods))
	for i, p := range periods {
		if p.Delay > 0 {
			return "?"
		}
		if p.Moves > 0 {
			fields[i] = strconv.Itoa(p.Moves) + "/"
		}
		fields[i] += decimal(p.Time.Seconds())
		if p.Increment > 0 || s[0].Moves == 0 {
			fields[i] += "+" + decimal(p.Increment.Seconds())
		}
	}
	return strings.Join(fields, ":")
}

// ParsePGN reads a value of the TimeControl tag. It returns no clock for one that cannot be played by,
// such as "?" or an hourglass.
func ParsePGN(tag string) Schedule {
	var s Schedule
	fields := strings.SplitN(tag, ":", len(s)+1)
	if len(fields) > len(s) {
		return Schedule{}
	}
	for i, field := range fields {
		period, ok := parsePGNField(field)
		if !ok {
			return Schedule{}
		}
		s[i] = period
	}
	if !s.valid() {
		return Schedule{}
	}
	return s
}

// parsePGNField reads seconds, with moves before them and an increment after them if there are any.
func parsePGNField(field string) (p Period, ok bool) {
	const longest = 1e6 * time.Second
	if movesText, rest, counted := strings.Cut(field, "/"); counted {
		moves, err := strconv.Atoi(strings.TrimSpace(movesText))
		if err != nil || moves < 1 || moves > mostMoves {
			return Period{}, false
		}
		p.Moves = moves
		field = rest
	}
	timeText, incrementText, hasIncrement := strings.Cut(field, "+")
	if hasIncrement {
		p.Increment, ok = parseSeconds(strings.TrimSpace(incrementText), longest)
		if !ok {
			return Period{}, false
		}
	}
	p.Time, ok = parseSeconds(strings.TrimSpace(timeText), longest)
	return p, ok && p.Time >= time.Second
}
