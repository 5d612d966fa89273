package online

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
)

var invitations = map[string]string{
	"192.168.1.5:8080/K7QM-2XPD":                 "192.168.1.5:8080/K7QM-2XPD",
	" \"192.168.1.5:8080/k7qm2xpd\".\n":          "192.168.1.5:8080/K7QM-2XPD",
	"“192.168.1.5 : 8080 / K7QM – 2XPD”":         "192.168.1.5:8080/K7QM-2XPD",
	"192.168.1.5:8080\u00a0k7qm 2xpd\u200b":      "192.168.1.5:8080/K7QM-2XPD",
	"<HTTP://Den.local:8080/K7QM-2XPD/>":         "den.local:8080/K7QM-2XPD",
	"https://Chess.Example.org/K7QM-2XPD":        "https://chess.example.org/K7QM-2XPD",
	"https://example.org:8443/My/grid/K7QM-2XPD": "https://example.org:8443/My/grid/K7QM-2XPD",
	"[2001:DB8::1]:8080/K7QM-2XPD":               "[2001:db8::1]:8080/K7QM-2XPD",
}

func TestInvitationsAreForgiven(t *testing.T) {
	for text, want := range invitations {
		if got, err := ParseInvitation(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestBadInvitationsSayWhy(t *testing.T) {
	for text, want := range map[string]string{
		" ":                                "is empty",
		"K7QM-2XPD":                        "lacks the server's address",
		"192.168.1.5:8080":                 "does not end in a code",
		"192.168.1.5:8080/K7QM-2XP":        "does not end in a code",
		"192.168.1.5:8080/K7QM-2XP0":       "no 0, 1, I, L or O",
		"192.168.1.5:80800/K7QM-2XPD":      "no port 80800",
		"ftp://example.org/K7QM-2XPD":      "not a server's address",
		"me:pw@example.org/K7QM-2XPD":      "not a server's address",
		"example.org/../x?y=/K7QM-2XPD":    "not a server's address",
		"join me at example.org/K7QM-2XPD": "not a server's address",
		"[1.2.3.4]/K7QM-2XPD":              "not a server's address",
	} {
		if got, err := ParseInvitation(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func FuzzParseInvitation(f *testing.F) {
	for text := range invitations {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		i, err := ParseInvitation(text)
		if err != nil {
			return
		}
		if again, err := ParseInvitation(i.String()); again != i {
			t.Errorf("%#v reads back as %#v, %v", i, again, err)
		}
		u, err := url.Parse("http://" + strings.TrimPrefix(i.Address, "https://") + gamePath(i.Code))
		if err != nil || u.User != nil || u.Hostname() == "" || !strings.HasSuffix(u.Path, gamePath(i.Code)) {
			t.Errorf("%#v leads to %v, %v", i, u, err)
		}
	})
}

func TestCodesUseTheWholeAlphabet(t *testing.T) {
	letters := map[rune]bool{}
	for range 500 {
		code := NewCode()
		if !isCode(code) {
			t.Fatalf("%q is no code", code)
		}
		for _, r := range code {
			letters[r] = true
		}
	}
	if len(letters) != 32 {
		t.Errorf("%d characters, want 31 and the dash", len(letters))
	}
}

const ticketV1 = "ticket 1 192.168.1.5:8080 K7QM-2XPD black hosted 0123456789abcdef0123456789abcdef"

func TestTicketsOfVersion1StillLoad(t *testing.T) {
	var got Ticket
	err := got.UnmarshalText([]byte(ticketV1 + "\n"))
	if want := (Ticket{"192.168.1.5:8080", "K7QM-2XPD", "0123456789abcdef0123456789abcdef", Black, true}); got != want {
		t.Errorf("got %+v, %v", got, err)
	}
	for text, want := range map[string]string{
		"": "damaged", ticketV1[:55]: "damaged", strings.Replace(ticketV1, "black", "red", 1): "damaged", "ticket 2 x": "newer version",
	} {
		if err := got.UnmarshalText([]byte(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzTicket(f *testing.F) {
	f.Add(ticketV1)
	f.Fuzz(func(t *testing.T, text string) {
		var ticket, again Ticket
		if ticket.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, err := ticket.MarshalText()
		if err != nil {
			t.Fatal(err)
		}
		err = again.UnmarshalText(written)
		if again != ticket {
			t.Errorf("%+v reads back as %+v, %v", ticket, again, err)
		}
	})
}
