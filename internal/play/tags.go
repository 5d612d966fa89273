package play

import (
	"fmt"
	"strings"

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
