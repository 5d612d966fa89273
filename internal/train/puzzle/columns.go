package puzzle

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// separators is what may stand between the cells of a row.
const separators = ",;\t|"

// absent is the index of a column that a file does not have.
const absent = -1

// columns says how a file's rows are laid out.
type columns struct {
	separator                      rune
	id, fen, moves, rating, themes int
}

// headerColumns reads a header. It reports false for any other line.
func headerColumns(text string) (columns, bool) {
	for _, separator := range separators {
		names := strings.Split(text, string(separator))
		for i, name := range names {
			names[i] = strings.Map(lowerLetter, name)
		}
		c := columns{separator: separator, fen: slices.Index(names, "fen")}
		if c.fen == absent || len(names) == 1 {
			continue
		}
		c.id = firstIndex(names, "puzzleid", "id")
		c.moves = firstIndex(names, "moves")
		c.rating = firstIndex(names, "rating")
		c.themes = firstIndex(names, "themes", "theme")
		return c, true
	}
	return columns{}, false
}

// lowerLetter keeps only the letters of a name, so that "Puzzle ID" in quotes is PuzzleId.
func lowerLetter(r rune) rune {
	if !unicode.IsLetter(r) {
		return -1
	}
	return unicode.ToLower(r)
}

func firstIndex(names []string, wanted ...string) int {
	for _, name := range wanted {
		if i := slices.Index(names, name); i >= 0 {
			return i
		}
	}
	return absent
}

// rowColumns recognises a row of a file without a header. Its columns must be in lichess's order,
// which has only ever grown at the end.
func rowColumns(text string) (columns, bool) {
	for _, separator := range separators {
		cells := strings.Split(text, string(separator))
		fen := slices.IndexFunc(cells, func(cell string) bool { return strings.Count(cell, "/") == 7 })
		if fen >= 0 && len(cells) > fen+2 {
			return columns{separator: separator, id: max(fen-1, absent), fen: fen, moves: fen + 1, rating: fen + 2, themes: fen + 6}, true
		}
	}
	return columns{}, false
}

// check refuses a header that lacks what a puzzle needs.
func (c columns) check() error {
	const missing = "its header has no column named %s"
	switch absent {
	case c.moves:
		return fmt.Errorf(missing, "Moves")
	case c.rating:
		return fmt.Errorf(missing, "Rating")
	}
	return nil
}

// splitter cuts rows into cells. It takes one line at a time, so that a stray quote spoils one row
// and not the rest of the file.
type splitter struct {
	buffer bufio.Reader // lent to encoding/csv, which would otherwise make one for each row
}

func (s *splitter) cells(text string, separator rune) ([]string, error) {
	if !strings.Contains(text, `"`) {
		return strings.Split(text, string(separator)), nil
	}
	s.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(&s.buffer)
	reader.Comma = separator
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	cells, err := reader.Read()
	if err != nil {
		return nil, errors.New("its quotes do not match")
	}
	// A spreadsheet that took the whole row for one cell has put it in quotes.
	if len(cells) == 1 {
		return strings.Split(cells[0], string(separator)), nil
	}
	return cells, nil
}
