package online

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// alphabet leaves out 0, 1, I, L and O, which are read as one another.
const alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

const (
	codeLength     = 8
	longestAddress = 300
	example        = "192.168.1.5:8080"
)

// NewCode returns a random game id such as K7QM-2XPD: one of 31⁸, or 39.6 bits.
func NewCode() string {
	var code []byte
	for len(code) < codeLength {
		var b [1]byte
		_, _ = rand.Read(b[:]) // it never fails
		if i := int(b[0] % 32); i < len(alphabet) {
			code = append(code, alphabet[i])
		}
	}
	return string(code[:4]) + "-" + string(code[4:])
}

// ParseCode returns a game id in its one spelling, whatever its case, spaces and dashes.
func ParseCode(text string) (code string, ok bool) {
	code = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
	if len(code) != codeLength || strings.Trim(code, alphabet) != "" {
		return "", false
	}
	return code[:4] + "-" + code[4:], true
}

func isCode(text string) bool {
	code, ok := ParseCode(text)
	return ok && code == text
}

var (
	looseMark      = regexp.MustCompile(` *([:/]) *`)
	addressText    = regexp.MustCompile(`^(?:([Hh][Tt][Tt][Pp][Ss]?)://)?([A-Za-z0-9][\w.-]*|\[[0-9A-Fa-f:.]+\])(?::(\d{1,5}))?((?:/[\w~-]+(?:\.[\w~-]+)*)*)/*$`)
	invitationText = regexp.MustCompile(`^(?:(.*?)[ /#]+)?([A-Za-z0-9]{4}[ \p{Pd}]*[A-Za-z0-9]{4})/?$`)
)

// tidy removes what chat programs and sentences put around and into pasted text.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text)
	return looseMark.ReplaceAllString(strings.Trim(text, " \"'`“”‘’„«»<>().,;!*"), "$1")
}

// ParseAddress returns a server's address in its one spelling: host:port for plain HTTP, and
// otherwise beginning with https://. A path may follow, for a server behind a proxy.
func ParseAddress(text string) (string, error) {
	text = tidy(text)
	if text == "" {
		return "", errors.New("the server's address is missing; give one such as " + example)
	}
	wrong := fmt.Errorf("%.60q is not a server's address; give one such as %s or https://chess.example.org", text, example)
	parts := addressText.FindStringSubmatch(text)
	if parts == nil || len(text) > longestAddress {
		return "", wrong
	}
	scheme, host, port, path := parts[1], strings.TrimRight(strings.ToLower(parts[2]), "."), parts[3], parts[4]
	if inner, bracketed := strings.CutPrefix(host, "["); bracketed {
		if ip, err := netip.ParseAddr(inner[:len(inner)-1]); err != nil || !ip.Is6() {
			return "", wrong
		}
	}
	if port != "" {
		number, err := strconv.ParseUint(port, 10, 16)
		if err != nil || number == 0 {
			return "", fmt.Errorf("there is no port %s; give one from 1 to 65535", port)
		}
		host += ":" + strconv.FormatUint(number, 10)
	}
	if strings.EqualFold(scheme, "https") {
		host = "https://" + host
	}
	return host + path, nil
}

// Invitation is what a friend needs to join a game.
type Invitation struct{ Address, Code string }

// String returns the one string to paste, such as 192.168.1.5:8080/K7QM-2XPD.
func (i Invitation) String() string { return i.Address + "/" + i.Code }

// ParseInvitation reads what String wrote, forgiving case, spaces, quotes and a missing dash.
func ParseInvitation(text string) (Invitation, error) {
	const whole = "paste the whole of it, such as " + example + "/K7QM-2XPD"
	text = tidy(text)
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
