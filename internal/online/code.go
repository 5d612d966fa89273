package online

import (
	"crypto/rand"
	"strings"
	"unicode"
)

// alphabet leaves out 0, 1, I, L and O, which are read as one another.
const alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"

const codeLength = 8

// NewCode returns a random game id such as K7QM-2XPD: one of 31⁸, or 39.6 bits.
func NewCode() string {
	var code []byte
	for len(code) < codeLength {
		var b [1]byte
		rand.Read(b[:])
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
