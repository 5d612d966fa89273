package session

import (
	"context"
	"sync"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/online/server"
)

// Reach is where an invitation works.
type Reach uint8

// The reaches.
const (
	Elsewhere    Reach = iota // wherever another's server can be reached
	LocalNetwork              // on this machine's network
	Offline                   // only on this machine, which has no network
	Confined                  // only on this machine, by the choice of address
)

// host is the server that runs inside the game, from the first hosted game until it is closed. Any
// goroutine may use it.
type host struct {
	dir string // for its database

	mu      sync.Mutex
	hosting *server.Hosting
	closed  bool
}

// start listens on an address, unless it is listening already.
func (h *host) start(address string) (hosting *server.Hosting, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, context.Canceled
	}
	if h.hosting == nil {
		h.hosting, err = server.Host(address, h.dir)
	}
	return h.hosting, err
}

// create starts the server and a game on it.
func (h *host) create(ctx context.Context, address string, options online.Options) (online.Ticket, error) {
	hosting, err := h.start(address)
	if err != nil {
		return online.Ticket{}, err
	}
	ticket, err := online.Create(ctx, hosting.Local, options)
	ticket.Hosted = true
	return ticket, err
}

func (h *host) invitation(ticket online.Ticket) (online.Invitation, Reach) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !ticket.Hosted || h.hosting == nil {
		return ticket.Invitation(), Elsewhere
	}
	invitation := online.Invitation{Address: h.hosting.Shared, Code: ticket.ID}
	switch {
	case h.hosting.Reachable:
		return invitation, LocalNetwork
	case h.hosting.Addr() == h.hosting.Local:
		return invitation, Confined
	}
	return invitation, Offline
}

// close stops the server for good. Every action that it acknowledged is on disk already.
func (h *host) close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	if h.hosting == nil {
		return nil
	}
	return h.hosting.Close()
}
