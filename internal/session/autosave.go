package session

import (
	"log"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store/library"
)

// autosave is the table's way to the disk. It implements play.Store.
type autosave struct {
	library *library.Library
	game    *play.Game

	id           string     // "" until the first save
	stored       *game.Game // as last saved or loaded
	storedEngine string     // the engine's path that is stored under this id
	ticketStored bool
}

// Save hands the game to the library, which writes it in the background. Only what the player has
// taken back since the last save leaves the file.
func (a *autosave) Save(record *game.Game) {
	if a.id == "" {
		a.id = a.library.New()
	}
	a.saveEngine()
	a.saveTicket()
	if a.stored == nil {
		a.library.Save(a.id, record)
	} else {
		a.library.Revise(a.id, a.stored, record)
	}
	a.stored = record
}

// saveEngine stores the path of the game's own engine, which its PGN file must not hold.
func (a *autosave) saveEngine() {
	if a.game.EnginePath != a.storedEngine {
		a.storedEngine = a.game.EnginePath
		a.library.SetEngine(a.id, a.storedEngine)
	}
}

// saveTicket stores the seat in an online game, likewise.
func (a *autosave) saveTicket() {
	if a.ticketStored || a.game.Mode != play.Online {
		return
	}
	ticket, err := a.game.Ticket.MarshalText()
	if err != nil {
		log.Printf("the seat in the online game cannot be stored: %v", err)
		return
	}
	a.ticketStored = true
	a.library.SetTicket(a.id, ticket)
}

// Fork has later saves go to a new file.
func (a *autosave) Fork() {
	*a = autosave{library: a.library, game: a.game}
}

// SaveCopy stores a game that is not in play, and so is never resumed by itself.
func (a *autosave) SaveCopy(record *game.Game) { a.library.Save(a.library.NewID(), record) }

// blank reports whether the stored game has nothing in it that could be missed.
func (a *autosave) blank() bool { return a.stored != nil && play.Blank(a.stored) }

// unstored is the play.Store of a game that is not the player's.
type unstored struct{}

func (unstored) Save(*game.Game)     {}
func (unstored) Fork()               {}
func (unstored) SaveCopy(*game.Game) {}
