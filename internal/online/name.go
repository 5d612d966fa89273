package online

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestName is the most characters that a player's name may have.
const LongestName = 40

// isControl also counts the characters that break a line or turn the text round it.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// leavesMark reports whether a character can be seen when it stands alone.
func leavesMark(r rune) bool {
	return !unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// CheckName returns a player's name without the spaces round it, or why it cannot be one.
func CheckName(name string) (string, error) {
	if strings.ContainsFunc(name, isControl) {
		return "", errors.New("the name has a control character, such as a line break or a tab; give plain text on one line")
	}
	name = strings.TrimSpace(name)
	length := utf8.RuneCountInString(name)
	if length > LongestName {
		return "", fmt.Errorf("the name has %d characters; give at most %d", length, LongestName)
	}
	return name, nil
}

// CleanName returns as much of a text as CheckName accepts, or "" if nothing of that could be seen.
func CleanName(text string) string {
	words := strings.FieldsFunc(text, isControl)
	letters := []rune(strings.TrimSpace(strings.Join(words, " ")))
	letters = letters[:min(len(letters), LongestName)]
	name := strings.TrimSpace(string(letters))
	if !strings.ContainsFunc(name, leavesMark) {
		return ""
	}
	return name
}
