package ui

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"grandmastergrid/internal/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Begin starts a game at once, without changing the choices that the new-game card remembers.
// A nil position is the usual start.
func (u *UI) Begin(choices store.Choices, from *rules.Position) {
	u.start(play.NewGame(u.setup(choices, from), u.now))
	u.arrive()
}

// BeginAsLeft takes up the unfinished game if there is one, and otherwise offers a new one.
func (u *UI) BeginAsLeft() {
	if id, record, ok := u.config.Library.Resume(); ok {
		u.resume(id, record)
	} else {
		u.table.Start(play.NewGame(u.setup(u.settings.Choices, nil), u.now), u.now)
		u.openNewGame(nil)
	}
	u.arrive()
}

// arrive makes the first frame a resting one.
func (u *UI) arrive() {
	look := u.look()
	look.ReducedMotion = true
	u.scene.SetLook(look)
	u.refresh()
	u.scene.SetLook(u.look())
}

func (u *UI) setup(choices store.Choices, from *rules.Position) play.Setup {
	random := rand.New(rand.NewPCG(u.config.Seed, u.games))
	u.games++
	s := play.Setup{Mode: choices.Mode, Start: from}
	s.Clock, _ = rules.ParseTimeControl(choices.Clock) // checked when it was chosen
	s.Names[0] = strings.TrimSpace(choices.Name)
	s.Strength = play.Strength{Engine: u.usableEngine(choices.Engine), Level: choices.Level, Depth: choices.Depth, Seed: random.Uint64()}
	if s.Strength.Engine != play.BuiltIn {
		s.Strength.Depth, s.Strength.Elo = choices.EngineDepth, choices.EngineElo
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
	return map[play.Engine]string{play.Stockfish: u.config.Stockfish, play.Other: strings.TrimSpace(u.settings.EnginePath)}[engine]
}

func (u *UI) usableEngine(engine play.Engine) play.Engine {
	if u.enginePath(engine) == "" {
		return play.BuiltIn
	}
	return engine
}

func (u *UI) seat(s play.Strength) play.Seat {
	config := opponent.Config{Level: s.Level, Depth: s.Depth, Elo: s.Elo, Seed: s.Seed}
	if s.Engine != play.BuiltIn {
		// A stored game may name an engine that has gone since. The opponent then says so and steps in.
		config.Engine = cmp.Or(u.enginePath(s.Engine), "stockfish")
	}
	return opponent.New(config)
}

// leave saves the game on the table, with its clocks, before another takes its place.
func (u *UI) leave() {
	if u.table.Game() != nil {
		u.closeAll()
		u.table.Hold(play.Menu, u.now)
		for e, ok := u.table.Next(); ok; e, ok = u.table.Next() {
			u.on(e)
		}
	}
	u.source, u.c.Stale = nil, true
}

// start puts a new game on the table and in the library.
func (u *UI) start(g *play.Game) {
	u.replace(func() { u.table.Start(g, u.now) })
}

func (u *UI) rematch() {
	u.replace(func() { u.table.Rematch(u.now) })
}

func (u *UI) replace(start func()) {
	u.leave()
	if !u.disposed {
		u.id = ""
	}
	start()
	u.save()
}

func (u *UI) save() {
	if u.id == "" {
		u.id = u.config.Library.New()
	}
	u.config.Library.Save(u.id, u.table.Record(u.now))
	u.disposed = u.blank()
}

// blank reports whether there is nothing in the game on the table that could be missed.
func (u *UI) blank() bool {
	g := u.table.Game()
	return len(g.Moves()) == 0 && g.Usual() && !g.Outcome().Over() && !u.table.CanRedo()
}

func (u *UI) resume(id string, record *pgn.Game) {
	u.leave()
	u.table.Start(play.Restore(record), u.now)
	u.id, u.disposed = id, u.blank()
	if u.table.Await(u.now) {
		u.Notify("Welcome back. Your clock starts when you press anything.")
	}
}

// replay shows a game from its start, or an unfinished one where it stopped.
func (u *UI) replay(record *pgn.Game) {
	u.leave()
	u.id, u.disposed = "", false
	u.table.Start(play.Review(record), u.now)
	if record.Result != rules.Undecided {
		u.table.Look(0)
	}
	for _, note := range record.Notes[:min(len(record.Notes), 3)] {
		u.Notify(note)
	}
}
