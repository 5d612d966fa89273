package pgn

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Search returns the entries that match a query, as [Query] describes.
func Search(entries []Entry, query string) []Entry {
	q := NewQuery(query)
	if len(q.words) == 0 {
		return entries
	}
	var found []Entry
	for _, e := range entries {
		if q.Matches(e) {
			found = append(found, e)
		}
	}
	return found
}

// Query matches an entry in which every one of its words occurs, in any tag,
// whatever the letter case and accents. It serves one goroutine at a time.
type Query struct {
	words [][]byte
	text  []byte // reused for each entry
}

// NewQuery returns the Query for some words as a user typed them.
func NewQuery(words string) *Query {
	return &Query{words: bytes.Fields(appendFolded(nil, words))}
}

// Matches reports whether the entry has every word of the query.
func (q *Query) Matches(e Entry) bool {
	return q.MatchesText(e.White, e.Black, e.Event, e.Date, e.Opening, e.Result.String(), e.otherTags)
}

// MatchesText reports whether every word of the query is in one of the fields.
func (q *Query) MatchesText(fields ...string) bool {
	q.text = q.text[:0]
	for _, field := range fields {
		q.text = appendFolded(q.text, field)
		q.text = append(q.text, ' ')
	}
	for _, word := range q.words {
		if !bytes.Contains(q.text, word) {
			return false
		}
	}
	return true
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
