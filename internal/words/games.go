package words

import (
	"cmp"
	"slices"
	"strings"

	"grandmastergrid/rules"
)

// Result writes a result as a list of games shows it.
func Result(result rules.Result) string {
	switch result {
	case rules.WhiteWins:
		return "1–0"
	case rules.BlackWins:
		return "0–1"
	case rules.Draw:
		return "½–½"
	}
	return "Unfinished"
}

// Players names the two sides of a game.
func Players(white, black string) string { return cmp.Or(white, "?") + " – " + cmp.Or(black, "?") }

// Date writes as much of a PGN date as is known, with hyphens.
func Date(tag string) string { return strings.ReplaceAll(strings.Trim(tag, "?."), ".", "-") }

// Join joins the values that are known. PGN writes an unknown one as "?".
func Join(separator string, values ...string) string {
	unknown := func(value string) bool { return value == "" || value == "?" }
	return strings.Join(slices.DeleteFunc(values, unknown), separator)
}

// Shorten cuts a text to a number of letters, the last of them an ellipsis.
func Shorten(text string, letters int) string {
	runes := []rune(text)
	if len(runes) <= letters {
		return text
	}
	return string(runes[:letters-1]) + "…"
}
