package online

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Ticket is a player's claim to a seat. It is a secret: whoever has it can play that side.
type Ticket struct {
	Address string
	ID      string
	Token   string // empty for a watcher
	Color   Color  // for a watcher, the side that is near
	// Hosted is the caller's own note that the server runs inside the game, which must then start
	// it again before it dials.
	Hosted bool
}

// Invitation returns what to send to the friend. For a hosted game, replace its address with the
// one that the host gives for friends.
func (t Ticket) Invitation() Invitation { return Invitation{t.Address, t.ID} }

// Watching reports whether the ticket holds no seat, and lets its holder only look on.
func (t Ticket) Watching() bool { return t.ID != "" && t.Token == "" }

// Next returns the ticket for the rematch, once both players have agreed to one.
func (t Ticket) Next(s *State) (next Ticket, agreed bool) {
	if s == nil || s.ID != t.ID || s.Rematch == "" {
		return Ticket{}, false
	}
	t.ID = s.Rematch
	t.Color = ColorOf(t.Color.Side().Other())
	return t, true
}

var tokenText = regexp.MustCompile(`^[\w-]{16,128}$`)

// valid reports whether the ticket could hold a seat.
func (t Ticket) valid() bool { return t.namesGame() && tokenText.MatchString(t.Token) }

func (t Ticket) namesGame() bool {
	address, err := ParseAddress(t.Address)
	return err == nil && address == t.Address && isCode(t.ID) && t.Color.isSide()
}

var errTicket = errors.New("the saved network game is damaged; start a new one")

// MarshalText writes one line with a version, for keeping on disk.
func (t Ticket) MarshalText() ([]byte, error) {
	if !t.valid() {
		return nil, errTicket
	}
	place := "remote"
	if t.Hosted {
		place = "hosted"
	}
	return fmt.Appendf(nil, "ticket 1 %s %s %s %s %s", t.Address, t.ID, t.Color, place, t.Token), nil
}

// UnmarshalText reads what MarshalText wrote.
func (t *Ticket) UnmarshalText(text []byte) error {
	f := strings.Fields(string(text))
	switch {
	case len(f) < 2 || f[0] != "ticket":
		return errTicket
	case f[1] != "1":
		return errors.New("the network game was saved by a newer version; update the game to go on with it")
	case len(f) != 7 || f[5] != "hosted" && f[5] != "remote":
		return errTicket
	}
	read := Ticket{Address: f[2], ID: f[3], Color: Color(f[4]), Hosted: f[5] == "hosted", Token: f[6]}
	if !read.valid() {
		return errTicket
	}
	*t = read
	return nil
}
