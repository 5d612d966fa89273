package session

import (
	"context"
	"strings"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/store"
)

// LongestAddress is the most letters that an invitation or a server's address may have.
const LongestAddress = 400

// Network hosts and joins games, and sends feedback. Each method reads the settings at once, and
// returns the work that waits on the network, for a screen to run in the background.
type Network struct {
	settings     *store.Settings
	host         *host
	resignations *resignations
}

// Connect is work that ends in a ticket to an online game.
type Connect func(context.Context) (online.Ticket, error)

// Server returns the address of the player's own server, or "".
func (n *Network) Server() string { return strings.TrimSpace(n.settings.Server) }

// Join takes the seat that an invitation offers.
func (n *Network) Join(invitation, name string) Connect {
	return func(ctx context.Context) (online.Ticket, error) { return online.Join(ctx, invitation, name) }
}

// Watch leads to a ticket that holds no seat.
func (n *Network) Watch(invitation string) Connect {
	return func(context.Context) (online.Ticket, error) {
		parsed, err := online.ParseInvitation(invitation)
		return parsed.WatcherTicket(), err
	}
}

// Host begins a game on this computer or, if asked and there is one, on the player's server.
func (n *Network) Host(options online.Options, onServer bool) Connect {
	if server := n.Server(); onServer && server != "" {
		return func(ctx context.Context) (online.Ticket, error) { return online.Create(ctx, server, options) }
	}
	listen := n.settings.HostAddress
	return func(ctx context.Context) (online.Ticket, error) { return n.host.create(ctx, listen, options) }
}

// resign gives up a game that is not on the table, however long its server is out of reach.
func (n *Network) resign(ticket online.Ticket) { n.resignations.add(ticket, n.settings.HostAddress) }

// ServerFeatures asks the player's server what it can do.
func (n *Network) ServerFeatures() func(context.Context) (online.Features, error) {
	server := n.Server()
	return func(ctx context.Context) (online.Features, error) { return online.ServerFeatures(ctx, server) }
}

// SendFeedback sends a message to the player's server.
func (n *Network) SendFeedback(category online.Category, message string) func(context.Context) error {
	server := n.Server()
	return func(ctx context.Context) error { return online.SendFeedback(ctx, server, category, message) }
}

// Invitation returns what a friend needs to join a ticket's game, and from where that works.
func (n *Network) Invitation(ticket online.Ticket) (online.Invitation, Reach) {
	return n.host.invitation(ticket)
}

// IsInvitation reports whether pasted text is meant as an invitation.
func IsInvitation(text string) bool {
	if len(text) > LongestAddress || !strings.Contains(text, "/") {
		return false
	}
	_, err := online.ParseInvitation(text)
	return err == nil
}
