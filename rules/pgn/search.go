package pgn

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Search returns the entries in which every word of the query occurs, in any
// field, whatever the letter case and accents.
func Search(entries []Entry, query string) []Entry {
	words := bytes.Fields(appendFolded(nil, query))
	if len(words) == 0 {
		return entries
	}
	var found []Entry
	var text []byte
	for _, e := range entries {
		text = text[:0]
		for _, field := range [...]string{e.White, e.Black, e.Event, e.site, e.Date, e.round, e.Opening, e.Result.String()} {
			text = append(appendFolded(text, field), ' ')
		}
		if !slices.ContainsFunc(words, func(word []byte) bool { return !bytes.Contains(text, word) }) {
			found = append(found, e)
		}
	}
	return found
}

// appendFolded appends text in lower case and without accents.
func appendFolded(to []byte, text string) []byte {
	for i := range len(text) {
		c := text[i]
		if c >= utf8.RuneSelf {
			for _, r := range norm.NFD.String(text[i:]) {
				if !unicode.Is(unicode.Mn, r) {
					to = utf8.AppendRune(to, unicode.ToLower(r))
				}
			}
			break
		}
		if c >= 'A' && c <= 'Z' {
			c += 'a' - 'A'
		}
		to = append(to, c)
	}
	return to
}
