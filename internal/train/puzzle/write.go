package puzzle

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

var header = []string{"PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags"}

// WriteCSV writes puzzles as lichess's CSV, with its header. The columns that only lichess could
// know are left empty.
func WriteCSV(out io.Writer, puzzles []Puzzle) error {
	rows := [][]string{header}
	for _, p := range puzzles {
		rows = append(rows, []string{p.ID, p.FEN, p.MovesText(), strconv.Itoa(p.Rating), "", "", "", strings.Join(p.Themes, " "), "", ""})
	}
	return csv.NewWriter(out).WriteAll(rows)
}
