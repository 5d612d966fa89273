package online

import (
	"errors"
	"fmt"
	"regexp"
)

var invitationText = regexp.MustCompile(`^(?:(.*?)[ /#]+)?([A-Za-z0-9]{4}[ \p{Pd}]*[A-Za-z0-9]{4})/?$`)

// Invitation is what a friend needs to join a game.
type Invitation struct{ Address, Code string }

// String returns the one string to paste, such as 192.168.1.5:8080/K7QM-2XPD.
func (i Invitation) String() string { return i.Address + "/" + i.Code }

// WatcherTicket returns the ticket with which to look on at the game.
func (i Invitation) WatcherTicket() Ticket {
	return Ticket{Address: i.Address, ID: i.Code, Color: White}
}

// ParseInvitation reads what String wrote, forgiving case, spaces, quotes and a missing dash.
func ParseInvitation(text string) (Invitation, error) {
	const whole = "paste the whole of it, such as " + exampleAddress + "/K7QM-2XPD"
	text = trimPasted(text)
	parts := invitationText.FindStringSubmatch(text)
	switch {
	case text == "":
		return Invitation{}, errors.New("the invitation is empty; " + whole)
	case parts == nil:
		return Invitation{}, errors.New("the invitation does not end in a code of eight letters and digits; " + whole)
	case parts[1] == "":
		return Invitation{}, errors.New("the invitation lacks the server's address; " + whole)
	}
	code, ok := ParseCode(parts[2])
	if !ok {
		return Invitation{}, fmt.Errorf("%q is not a code, since codes have no 0, 1, I, L or O; check it with your friend", parts[2])
	}
	address, err := ParseAddress(parts[1])
	if err != nil {
		return Invitation{}, err
	}
	return Invitation{address, code}, nil
}
