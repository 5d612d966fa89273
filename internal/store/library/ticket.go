package library

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// A ticket is the secret that claims a seat in an online game. It is kept apart from the game's
// file, so that passing a game on gives no seat away, and no file from others can open a connection.
func (l *Library) ticketPath(id string) string { return filepath.Join(l.dir, ".tickets", id+".ticket") }

// SetTicket stores a game's ticket, readable by its owner alone, before it returns.
func (l *Library) SetTicket(id string, ticket []byte) error {
	err := checkID(id)
	if err == nil {
		err = os.MkdirAll(l.dir, 0o755)
	}
	if err == nil {
		err = os.MkdirAll(filepath.Dir(l.ticketPath(id)), 0o700)
	}
	if err == nil {
		err = atomic.WriteFile(l.ticketPath(id), bytes.NewReader(ticket))
	}
	if err != nil {
		return fmt.Errorf("you will not be able to return to this game after quitting: %s", l.explain(err))
	}
	return nil
}

// Ticket returns a game's ticket, or nil if it has none.
func (l *Library) Ticket(id string) []byte {
	ticket, _ := os.ReadFile(l.ticketPath(id))
	return ticket
}
