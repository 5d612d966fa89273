package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// record returns the game as PGN, with tags that let Restore take it up again.
func (g *Game) record(clocks [2]time.Duration) *pgn.Game {
	outcome, r := g.Outcome(), g.Copy(g.played)
	if r.Tags, r.Result = slices.Clone(g.tags), outcome.Result; g.Mode == Replay {
		return r.PGN()
	}
	for _, side := range [...]rules.Color{rules.White, rules.Black} {
		name := g.Name(side)
		if g.Mode == Computer && side != g.Side {
			name += " (" + g.Strength.String() + ")"
		}
		r.Tags.Set(side.String(), name)
		if g.Timed() {
			r.Tags.Set(side.String()+"Clock", clockTag(clocks[side]))
		}
	}
	r.Tags.Set("TimeControl", "-")
	if g.Timed() {
		r.Tags.Set("TimeControl", fmt.Sprintf("%g+%g", g.Clock.Base.Seconds(), g.Clock.Increment.Seconds()))
	}
	r.Tags.Set("Termination", termination(outcome))
	r.Tags.Set("GridMode", string(g.Mode))
	r.Tags.Set("GridSide", g.Side.String())
	if s := g.Strength; g.Mode == Computer {
		r.Tags.Set("GridOpponent", fmt.Sprintf(strengthTag, s.Engine, s.Level, s.Depth, s.Elo, s.Seed))
	}
	return r.PGN()
}

const strengthTag = "%s level %d depth %d elo %d seed %d"

// parseStrengthTag brings each value into range, since anyone may have written the file.
func parseStrengthTag(text string) (s Strength, ok bool) {
	if _, err := fmt.Sscanf(text, strengthTag, &s.Engine, &s.Level, &s.Depth, &s.Elo, &s.Seed); err != nil {
		return Strength{}, false
	}
	s.Level, s.Depth = max(1, min(s.Level, Levels)), max(0, min(s.Depth, MaxDepth))
	if s.Engine != Stockfish && s.Engine != Other && s.Engine != Arena {
		s.Engine, s.Elo = BuiltIn, 0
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
	d, err := time.ParseDuration(strings.Replace(strings.Replace(text, ":", "h", 1), ":", "m", 1) + "s")
	return d, err == nil && d >= 0 && d <= longest
}

// parseTimeControlTag reads seconds and an optional increment. Any other form gives no clock.
func parseTimeControlTag(text string) rules.TimeControl {
	const longest = 1e6
	base, increment, _ := strings.Cut(text, "+")
	b, _ := strconv.ParseFloat(base, 64)
	i, _ := strconv.ParseFloat(increment, 64)
	if !(b >= 1 && b < longest && i >= 0 && i < longest) {
		return rules.TimeControl{}
	}
	seconds := func(s float64) time.Duration { return time.Duration(s * float64(time.Second)).Round(time.Millisecond) }
	return rules.TimeControl{Base: seconds(b), Increment: seconds(i)}
}

// Review returns a game to be looked at, exactly as its file has it.
func Review(r *pgn.Game) *Game {
	g := load(r)
	g.Mode, g.ended = Replay, true
	g.ending = rules.Outcome{Result: r.Result}
	switch onBoard := g.Position().Outcome(); {
	case onBoard.Result == r.Result:
		g.ending = onBoard
	case r.Result != rules.Undecided && strings.EqualFold(r.Tags.Get("Termination"), "time forfeit"):
		g.ending.Reason = rules.Timeout
	case r.Result == rules.Undecided || g.Start.Variant() != variant.League: // only a League record says why
	case r.Result == rules.Draw:
		g.ending.Reason = rules.Agreement
	default:
		g.ending.Reason = rules.Resignation
	}
	if !slices.ContainsFunc(g.line, func(m variant.Ply) bool { return m.HasClock }) {
		g.Clock = rules.TimeControl{}
	}
	return g
}

// Restore returns an unfinished game to be played on. One from another program becomes hotseat.
func Restore(r *pgn.Game) *Game {
	g := load(r)
	g.Mode = Hotseat
	if s, ok := parseStrengthTag(r.Tags.Get("GridOpponent")); ok {
		g.Mode, g.Strength, g.Names[1] = Computer, s, ""
	}
	for _, side := range [...]rules.Color{rules.White, rules.Black} {
		if left, ok := parseClockTag(r.Tags.Get(side.String() + "Clock")); ok {
			g.clocks[side] = left
		}
	}
	return g
}

// WasOnline reports whether a stored game was played through a server.
func WasOnline(r *pgn.Game) bool { return Mode(r.Tags.Get("GridMode")) == Online }

// Rejoin is Restore for such a game, given the ticket to its seat.
func Rejoin(r *pgn.Game, ticket online.Ticket) *Game {
	g := Restore(r)
	g.Mode, g.Ticket, g.Side = Online, ticket, ticket.Color.Side()
	return g
}

func load(stored *pgn.Game) *Game {
	r, _ := variant.FromPGN(stored) // whoever opened it has reported any fault
	g := &Game{Setup: Setup{Start: r.Start}, line: r.Line, tags: r.Tags, comment: r.Comment}
	if r.Tags.Get("GridSide") == rules.Black.String() {
		g.Side = rules.Black
	}
	for seat, side := range [...]rules.Color{g.Side, g.Side.Other()} {
		if name := r.Tags.Get(side.String()); name != "?" {
			g.Names[seat] = name
		}
	}
	g.Clock = parseTimeControlTag(r.Tags.Get("TimeControl"))
	g.rewind(len(g.line))
	return g
}
