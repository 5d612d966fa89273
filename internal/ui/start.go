package ui

import (
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
	"log/slog"
)

// Begin starts a game at once, without changing the choices that the new-game card remembers.
// A nil position is the usual start.
func (u *UI) Begin(choices store.Choices, from *rules.Position) {
	if id, record, ok := u.config.Library.Resume(); ok && blank(record.PGN()) {
		u.id, u.idSpare = id, true
	}
	u.start(play.NewGame(u.setup(choices, from), u.now))
	u.arrive()
}

// BeginAsLeft takes up the unfinished game if there is one, and otherwise offers a new one.
func (u *UI) BeginAsLeft() {
	if id, record, ok := u.config.Library.Resume(); ok {
		u.resume(id, record)
	} else {
		u.table.Start(play.NewGame(u.setup(u.settings.Choices, nil), u.now), u.now)
		u.table.Hold(play.Menu, u.now)
		u.drain() // so that the card is the last thing announced
		u.openNewGame(nil)
	}
	u.arrive()
}

// arrive starts with the camera in place, and the pieces about to take theirs.
func (u *UI) arrive() {
	look := u.look()
	look.ReducedMotion = true
	u.scene.SetLook(look)
	u.refresh()
	u.scene.SetLook(u.look())
	u.scene.Arrive(u.layoutInView())
}

const leftOnline = "The online game that you left goes on. Resume it in My games."

// leave saves the game on the table, with its clocks, before another takes its place.
func (u *UI) leave() {
	if u.table.Game() != nil {
		u.closeAll()
		if u.table.Game().Remote() && u.table.Link().Status != online.Gone {
			u.Notify(leftOnline)
		}
		u.table.Hold(play.Menu, u.now)
		u.drain()
	}
	u.withdraw(welcomeBack)
	u.source, u.origin, u.c.Stale = nil, "", true
}

// drain is react for a table that should stay as it is held.
func (u *UI) drain() {
	for e, ok := u.table.Next(); ok; e, ok = u.table.Next() {
		u.on(e)
	}
}

// start puts a new game on the table and in the library.
func (u *UI) start(g *play.Game) {
	u.replace(func() { u.table.Start(g, u.now) })
}

func (u *UI) rematch() {
	if u.table.Game().Mode == play.Online {
		u.table.AskRematch() // Update starts it once both have asked
		return
	}
	u.replace(func() { u.table.Rematch(u.now) })
}

func (u *UI) replace(start func()) {
	u.leave()
	if !u.idSpare {
		u.id = ""
	}
	start()
	if u.save(); u.table.Game().Mode == play.Online {
		u.keepTicket()
	}
}

// discard takes the game off the table without saving it.
func (u *UI) discard() {
	u.id, u.idSpare = "", false
	u.table.Start(play.NewGame(u.setup(u.settings.Choices, nil), u.now), u.now)
}

func (u *UI) save() {
	if u.id == "" {
		u.id = u.config.Library.New()
	}
	record := u.table.Record(u.now)
	tree, err := game.FromPGN(record)
	if err != nil {
		slog.Debug("saving only the part of a game that can be replayed", "error", err)
	}
	if u.savedID == u.id {
		u.config.Library.Revise(u.id, u.saved, tree)
	} else {
		u.config.Library.Save(u.id, tree)
	}
	u.savedID, u.saved = u.id, tree
	u.idSpare = blank(record)
}

// blank reports whether a game is one of ours with nothing in it that could be missed.
func blank(g *pgn.Game) bool {
	return g.Tags.Get("Site") == title && !play.WasOnline(g) && variant.Unbegun(g)
}

// leaveForStored is leave for a game that will not take over a blank one's file, which so has to go.
func (u *UI) leaveForStored() {
	u.leave()
	if id, games := u.id, u.config.Library; u.idSpare {
		u.chores.Go(func() {
			defer crash.Guard()
			_ = games.Delete(id) // if it stays, it is only a row in My games
		})
	}
}

const welcomeBack = "Welcome back. Your clock starts when you press anything."

func (u *UI) resume(id string, tree *game.Game) {
	record := tree.PGN()
	u.savedID, u.saved = id, tree
	u.leaveForStored()
	u.table.Start(u.restore(id, record), u.now)
	u.id, u.idSpare = id, blank(record)
	if u.table.Await(u.now) {
		u.Notify(welcomeBack)
	}
}

// replay shows a game from its start, or an unfinished one where it stopped.
func (u *UI) replay(record *pgn.Game) {
	u.leaveForStored()
	u.id, u.idSpare = u.config.Library.New(), false // never saved, but it frees the last game for other copies
	u.table.Start(play.Review(record), u.now)
	if record.Result != rules.Undecided {
		u.table.Look(0)
	}
	for _, note := range record.Notes[:min(len(record.Notes), 3)] {
		u.Notify(note)
	}
}
