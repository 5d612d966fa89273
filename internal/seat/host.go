package seat

import (
	"context"
	"sync"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/online/server"
)

// Host is the server that runs inside the game, from the first hosted game until Close. Any
// goroutine may use it.
type Host struct {
	Dir string // for its database

	mu      sync.Mutex
	hosting *server.Hosting
	closed  bool
}

// Start listens on an address, unless it is listening already.
func (h *Host) Start(address string) (hosting *server.Hosting, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, context.Canceled
	}
	if h.hosting == nil {
		h.hosting, err = server.Host(address, h.Dir)
	}
	return h.hosting, err
}

// Create starts the server and a game on it.
func (h *Host) Create(ctx context.Context, address string, o online.Options) (online.Ticket, error) {
	hosting, err := h.Start(address)
	if err != nil {
		return online.Ticket{}, err
	}
	ticket, err := online.Create(ctx, hosting.Local, o)
	ticket.Hosted = true
	return ticket, err
}

// Reach is where an invitation works.
type Reach uint8

// The reaches.
const (
	Elsewhere Reach = iota // wherever another's server can be reached
	Network                // on this machine's
	Offline                // only on this machine, which has no network
	Confined               // only on this machine, by the choice of address
)

// Invitation returns what a friend needs to join a ticket's game.
func (h *Host) Invitation(t online.Ticket) (online.Invitation, Reach) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !t.Hosted || h.hosting == nil {
		return t.Invitation(), Elsewhere
	}
	invitation := online.Invitation{Address: h.hosting.Shared, Code: t.ID}
	switch {
	case h.hosting.Reachable:
		return invitation, Network
	case h.hosting.Addr() == h.hosting.Local:
		return invitation, Confined
	}
	return invitation, Offline
}

// Close stops the server for good.
func (h *Host) Close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed = true; h.hosting == nil {
		return nil
	}
	return h.hosting.Close()
}
