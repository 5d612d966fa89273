package session

import (
	"cmp"
	"strings"

	"grandmastergrid/internal/coach"
	leaguecomputer "grandmastergrid/internal/league/computer"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/variant"
)

// Engines finds the programs that play and coach.
type Engines struct {
	settings    *store.Settings
	progress    *progress.Store
	stockfish   string
	coachEffort int

	coach     *coach.Coach
	coachPath string
}

// path returns where an outside engine is, or "" for the built-in one and for one that is not there.
func (e *Engines) path(engine play.Engine) string {
	switch engine {
	case play.Stockfish:
		return e.stockfish
	case play.Other:
		return strings.Trim(strings.TrimSpace(e.settings.EnginePath), `"`)
	}
	return ""
}

// gamePath is path for a game, which may have an engine of its own.
func (e *Engines) gamePath(setup *play.Setup) string {
	if setup.Strength.Engine == play.Other && setup.EnginePath != "" {
		return setup.EnginePath
	}
	return e.path(setup.Strength.Engine)
}

// Usable returns the engine if it can be chosen, and otherwise the built-in one.
func (e *Engines) Usable(engine play.Engine) play.Engine {
	if e.path(engine) == "" {
		return play.BuiltIn
	}
	return engine
}

func (e *Engines) strength(choices store.Choices, seed uint64) play.Strength {
	if choices.Variant == variant.League {
		return play.Strength{Engine: play.LeagueEngine, Level: choices.LeagueLevel, Seed: seed}
	}
	if r := rival.ByID(choices.Rival); r != nil {
		return play.RivalStrength(r, seed)
	}
	strength := play.Strength{Engine: e.Usable(choices.Engine), Level: choices.Level, Depth: choices.Depth, Seed: seed}
	if strength.Engine != play.BuiltIn {
		strength.Depth = choices.EngineDepth
		strength.Elo = choices.EngineElo
	}
	return strength
}

// Coach returns the coach for a game. It uses the game's engine, or else the one last chosen.
func (e *Engines) Coach(setup *play.Setup) *coach.Coach {
	path := e.path(e.settings.Engine)
	if setup.Mode == play.Computer {
		path = e.gamePath(setup)
	}
	if e.coach == nil || path != e.coachPath {
		e.coach = coach.New(coach.Config{Engine: path, Percent: e.coachEffort})
		e.coachPath = path
	}
	return e.coach
}

// Notice returns a sentence, once, after the coach's outside engine has failed. Otherwise it returns "".
func (e *Engines) Notice() string {
	if e.coach == nil {
		return ""
	}
	return e.coach.Notice()
}

// seat returns the opponent that a setup asks for.
func (e *Engines) seat(setup play.Setup) play.Seat {
	if setup.Start.Variant() == variant.League {
		return leaguecomputer.New(setup)
	}
	if r := setup.Rival(); r != nil {
		return rivalSeat(r, setup.Strength.Seed, r.Resigns() && e.progress.Profile().CanFinish())
	}
	if engine := setup.Strength.Engine; engine != play.Stockfish && engine != play.Other {
		return ChessSeat(setup.Strength, "")
	}
	// A stored game may name an engine that has gone since. The opponent then says so and steps in.
	return ChessSeat(setup.Strength, cmp.Or(e.gamePath(&setup), "stockfish"))
}
