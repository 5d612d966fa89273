package session

import (
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store/library"
)

// autosave is the table's way to the disk. It implements play.Store.
type autosave struct {
	library *library.Library
	game    *play.Game

	id         string     // "" until the first save
	stored     *game.Game // as last saved or loaded
	keptAsides bool       // the ticket and the engine's path are stored under this id
}

// Save hands the game to the library, which writes it in the background. Only what the player has
// taken back since the last save leaves the file.
func (a *autosave) Save(record *game.Game) {
	if a.id == "" {
		a.id = a.library.New()
	}
	a.keepAsides()
	if a.stored == nil {
		a.library.Save(a.id, record)
	} else {
		a.library.Revise(a.id, a.stored, record)
	}
	a.stored = record
}

// keepAsides stores what resuming needs but a game's own file must not hold.
func (a *autosave) keepAsides() {
	if a.keptAsides {
		return
	}
	a.keptAsides = true
	if a.game.EnginePath != "" || a.stored != nil && a.library.Engine(a.id) != "" {
		a.library.SetEngine(a.id, a.game.EnginePath)
	}
	if a.game.Mode != play.Online {
		return
	}
	if ticket, err := a.game.Ticket.MarshalText(); err == nil {
		a.library.SetTicket(a.id, ticket)
	}
}

func (a *autosave) Fork() {
	*a = autosave{library: a.library, game: a.game}
}

func (a *autosave) SaveCopy(record *game.Game) { a.library.Save(a.library.NewID(), record) }

// blank reports whether the stored game has nothing in it that could be missed.
func (a *autosave) blank() bool { return a.stored != nil && play.Blank(a.stored) }
