package words

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// Record words the player's results against an opponent, or returns "" if there are none.
func Record(wins, draws, losses int) string {
	if wins+draws+losses == 0 {
		return ""
	}
	return fmt.Sprintf("you have won %d, drawn %d, lost %d", wins, draws, losses)
}

// Tally is Record in figures alone.
func Tally(wins, draws, losses int) string {
	return fmt.Sprintf("%d – %d – %d", wins, draws, losses)
}

// Signed writes a change, such as "+12". Zero has no sign.
func Signed(change int) string {
	switch {
	case change < 0:
		return "−" + strconv.Itoa(-change)
	case change > 0:
		return "+" + strconv.Itoa(change)
	}
	return "0"
}

// Uncapitalised returns a sentence as it goes on after a colon.
func Uncapitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToLower(first)) + text[size:]
}
