package ui

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/seat"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func (u *UI) setup(choices store.Choices, from *rules.Position) play.Setup {
	random := rand.New(rand.NewPCG(u.config.Seed, u.games))
	u.games++
	s := play.Setup{Mode: choices.Mode}
	s.Clock, _ = rules.ParseTimeControl(choices.Clock) // checked when it was chosen
	s.Names[0] = strings.TrimSpace(choices.Name)
	s.Strength = play.Strength{Engine: u.usableEngine(choices.Engine), Level: choices.Level, Depth: choices.Depth, Seed: random.Uint64()}
	if s.Strength.Engine != play.BuiltIn {
		s.Strength.Depth, s.Strength.Elo = choices.EngineDepth, choices.EngineElo
	}
	if from != nil {
		s.Start = variant.ChessPosition{Position: from}
	} else if s.Start, _ = choices.Variant.Start(s.Strength.Seed); choices.Variant == variant.League {
		s.Strength = play.Strength{Engine: play.Arena, Level: choices.LeagueLevel, Seed: s.Strength.Seed}
	}
	if choices.Mode == play.Hotseat {
		s.Names[1] = strings.TrimSpace(choices.SecondName)
	}
	if choices.Color == "black" || choices.Color == "random" && random.IntN(2) == 1 {
		s.Side = rules.Black
	}
	return s
}

func (u *UI) enginePath(engine play.Engine) string {
	switch engine {
	case play.Stockfish:
		return u.config.Stockfish
	case play.Other:
		return strings.Trim(strings.TrimSpace(u.settings.EnginePath), `"`)
	}
	return ""
}

func (u *UI) usableEngine(engine play.Engine) play.Engine {
	if u.enginePath(engine) == "" {
		return play.BuiltIn
	}
	return engine
}

func (u *UI) seat(setup play.Setup) play.Seat {
	engine := setup.Strength.Engine
	if engine != play.Stockfish && engine != play.Other {
		return seat.Computer(setup, "")
	}
	// A stored game may name an engine that has gone since. The opponent then says so and steps in.
	return seat.Computer(setup, cmp.Or(u.enginePath(engine), "stockfish"))
}
