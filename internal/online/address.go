package online

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const (
	longestAddress = 300
	exampleAddress = "192.168.1.5:8080"
)

var (
	looseMark   = regexp.MustCompile(` *([:/]) *`)
	addressText = regexp.MustCompile(`^(?:([Hh][Tt][Tt][Pp][Ss]?)://)?([A-Za-z0-9][\w.-]*|\[[0-9A-Fa-f:.]+\])(?::(\d{1,5}))?((?:/[\w~-]+(?:\.[\w~-]+)*)*)/*$`)
)

// trimPasted removes what chat programs and sentences put around and into pasted text.
func trimPasted(text string) string {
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
	text = trimPasted(text)
	if text == "" {
		return "", errors.New("the server's address is missing; give one such as " + exampleAddress)
	}
	wrong := fmt.Errorf("%.60q is not a server's address; give one such as %s or https://chess.example.org", text, exampleAddress)
	parts := addressText.FindStringSubmatch(text)
	if parts == nil || len(text) > longestAddress {
		return "", wrong
	}
	scheme := parts[1]
	host := strings.TrimRight(strings.ToLower(parts[2]), ".")
	port := parts[3]
	path := parts[4]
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
