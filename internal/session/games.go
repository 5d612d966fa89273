package session

import (
	"sync"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/store/library"
)

// Games is the player's own games. Its methods that return a result wait for the disk, so they are
// for a screen's background work.
type Games struct {
	library       *library.Library
	network       *Network
	pendingWrites *sync.WaitGroup
	post          func(notice string)
}

// List returns the games, the one played last first.
func (g *Games) List() ([]library.Entry, error) { return g.library.List() }

// Load returns a game as last saved.
func (g *Games) Load(id string) (*game.Game, error) { return g.library.Load(id) }

// Preview returns what a small board of a game shows.
func (g *Games) Preview(id string) (library.Preview, error) { return g.library.Preview(id) }

// Delete begins to remove a game for good, and returns what waits for the result.
func (g *Games) Delete(id string) (wait func() error) {
	return begin(g.pendingWrites, func() error { return g.library.Delete(id) })
}

// Seated reports whether the player holds a seat in a game on a server.
func (g *Games) Seated(id string) bool { return g.library.Ticket(id) != nil }

// ResignAndDelete is Delete for an online game in play. The resignation outlasts the game's files.
func (g *Games) ResignAndDelete(id string) (wait func() error) {
	listen := g.network.settings.HostAddress
	return begin(g.pendingWrites, func() error {
		var ticket online.Ticket
		unreadable := ticket.UnmarshalText(g.library.Ticket(id))
		err := g.library.Delete(id)
		if err == nil && unreadable == nil {
			g.network.resignations.add(ticket, listen)
		}
		return err
	})
}

// deleteLater removes a game that the player would not miss.
func (g *Games) deleteLater(id string) {
	g.pendingWrites.Go(func() {
		defer crash.Guard()
		if err := g.library.Delete(id); err != nil {
			g.post("An empty game stays in My games: " + err.Error())
		}
	})
}

// KeepReview stores a reviewed game in the background. With no id the game is from somebody else's
// file, which is never changed, so it is copied.
func (g *Games) KeepReview(id string, reviewed *game.Game) {
	g.pendingWrites.Go(func() {
		defer crash.Guard()
		if _, err := g.library.Keep(id, reviewed); err != nil {
			g.post("The review was not saved: " + err.Error())
		} else if id == "" {
			g.post("The game and its review are kept in My games")
		}
	})
}

// begin starts a write that the session waits for before it closes, whether or not anybody else does.
func begin(pendingWrites *sync.WaitGroup, write func() error) (wait func() error) {
	result := make(chan error, 1)
	pendingWrites.Go(func() {
		defer crash.Guard()
		defer close(result)
		result <- write()
	})
	return func() error { return <-result }
}
