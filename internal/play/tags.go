package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/rival"
	"grandmastergrid/rules"
)

// A rival's ID comes last, where a release that knows no rivals ignores it and plays the plain level.
const (
	strengthFormat = "%s level %d depth %d elo %d seed %d"
	rivalPrefix    = " rival "
)

func strengthTag(s Strength) string {
	tag := fmt.Sprintf(strengthFormat, s.Engine, s.Level, s.Depth, s.Elo, s.Seed)
	if s.Rival != "" {
		tag += rivalPrefix + string(s.Rival)
	}
	return tag
}

// parseStrengthTag brings each value into range, since anyone may have written the file.
func parseStrengthTag(text string) (s Strength, ok bool) {
	if _, err := fmt.Sscanf(text, strengthFormat, &s.Engine, &s.Level, &s.Depth, &s.Elo, &s.Seed); err != nil {
		return Strength{}, false
	}
	_, id, _ := strings.Cut(text, rivalPrefix)
	if r := rival.ByID(rival.ID(id)); r != nil && s.Engine == BuiltIn {
		return RivalStrength(r, s.Seed), true
	}
	s.Level = max(1, min(s.Level, Levels))
	s.Depth = max(0, min(s.Depth, MaxDepth))
	if s.Engine != Stockfish && s.Engine != Other && s.Engine != LeagueEngine {
		s.Engine = BuiltIn
		s.Elo = 0
	}
	if s.Elo != 0 {
		s.Elo = max(opponent.MinElo, min(s.Elo, opponent.MaxElo))
	}
	return s, true
}

func termination(o rules.Outcome) string {
	switch {
	case !o.Over():
		return "unterminated"
	case o.Reason == rules.Timeout:
		return "time forfeit"
	}
	return "normal"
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

func timeControlTag(control rules.TimeControl) string {
	if control.Base == 0 {
		return "-"
	}
	return fmt.Sprintf("%g+%g", control.Base.Seconds(), control.Increment.Seconds())
}

// parseTimeControlTag reads seconds and an optional increment. Any other form gives no clock.
func parseTimeControlTag(text string) rules.TimeControl {
	baseText, incrementText, hasIncrement := strings.Cut(text, "+")
	if !hasIncrement {
		incrementText = "0"
	}
	base, baseOK := parseSeconds(baseText)
	increment, incrementOK := parseSeconds(incrementText)
	if !baseOK || !incrementOK || base < time.Second {
		return rules.TimeControl{}
	}
	return rules.TimeControl{Base: base, Increment: increment}
}

func parseSeconds(text string) (time.Duration, bool) {
	const longest = 1e6
	seconds, err := strconv.ParseFloat(text, 64)
	inRange := seconds >= 0 && seconds < longest // false for NaN
	if err != nil || !inRange {
		return 0, false
	}
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond), true
}
