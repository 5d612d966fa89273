package puzzle

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/engine/board"
)

// The limits of a row.
const (
	MaxRating = 4000
	maxMoves  = 100
	maxThemes = 40 // further ones are dropped
	maxName   = 32 // the length of an ID or a theme
)

// parse reads a row's cells, and checks that the puzzle can be played.
func (c columns) parse(cells []string) (p Puzzle, err error) {
	if len(cells) <= max(c.fen, c.moves, c.rating) {
		return Puzzle{}, errors.New("it has too few columns")
	}
	p.FEN = cell(cells, c.fen)
	p.Moves, err = ParseMoves(cell(cells, c.moves))
	if err != nil {
		return Puzzle{}, err
	}
	p.FEN, err = p.playableFEN()
	if err != nil {
		return Puzzle{}, err
	}
	p.Rating, err = parseRating(cell(cells, c.rating))
	if err != nil {
		return Puzzle{}, err
	}
	p.Themes = ParseThemes(cell(cells, c.themes))
	p.ID = p.restoredID(cell(cells, c.id))
	return p, nil
}

func cell(cells []string, column int) string {
	if column == absent || column >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[column])
}

// playableFEN returns a puzzle's FEN in standard form, if its moves are legal. It judges on the engine's
// board, which is many times quicker than the rules. That board overlooks some faults in a FEN, so the
// rules are asked about any that is at all unusual.
func (p Puzzle) playableFEN() (string, error) {
	if len(p.Moves) > maxMoves {
		return "", fmt.Errorf("it has over %d moves", maxMoves)
	}
	g, _, err := p.Game()
	if err != nil {
		return "", err
	}
	if isUsual(&g.Start, p.FEN) {
		return p.FEN, nil
	}
	start, err := p.Start()
	if err != nil {
		return "", err
	}
	return start.FEN(), nil
}

// isUsual reports whether a position has a game's material, and its FEN has nothing that the board ignored.
func isUsual(p *board.Position, fen string) bool {
	for _, side := range []board.Color{board.White, board.Black} {
		if p.Side(side).Count() > 16 || p.Pieces(side, board.Pawn).Count() > 8 {
			return false
		}
	}
	moveNumber, same := strings.CutPrefix(fen, strings.TrimSuffix(p.FEN(), "1"))
	return same && len(moveNumber) <= 3 && isDigits(moveNumber)
}

// dressedRating matches a whole number with a thousands separator or decimal zeros, such as 1.513,00.
var dressedRating = regexp.MustCompile(`^(?:(\d)[,.'’ \x{a0}\x{202f}\x{fffd}]?)?(\d{3})(?:[.,]0{1,2})?$`)

func parseRating(text string) (int, error) {
	digits := text
	if !isDigits(digits) {
		digits = dressedRating.ReplaceAllString(text, "$1$2")
	}
	rating, err := strconv.ParseFloat(digits, 64) // which also reads 1.513E+03
	if err != nil || rating != math.Trunc(rating) || rating < 1 || rating > MaxRating {
		return 0, fmt.Errorf("the rating %.12q is not a whole number from 1 to %d", text, MaxRating)
	}
	return int(rating), nil
}

// ParseThemes keeps each word that could name a theme, once.
func ParseThemes(text string) (themes []string) {
	for word := range strings.FieldsSeq(text) {
		if isName(word) && len(themes) < maxThemes && !slices.Contains(themes, word) {
			themes = append(themes, word)
		}
	}
	return themes
}

// lichessIDLength is the length of every ID of lichess's.
const lichessIDLength = 5

// restoredID undoes what a spreadsheet does to an ID that looks like a number. Lost zeros are put back.
// Where more was lost, as in 1.00E+23, many rows could share what is left, so the puzzle names itself.
func (p Puzzle) restoredID(id string) string {
	id = strings.Trim(id, `='"`) // the ways of marking a cell as text
	switch {
	case !isName(id), id == "0":
		return p.ContentID()
	case isDigits(id) && len(id) < lichessIDLength:
		return strings.Repeat("0", lichessIDLength-len(id)) + id
	}
	return id
}

// ContentID returns an ID that depends only on the position and the moves. It begins with a letter,
// so no spreadsheet takes it for a number, and is longer than any of lichess's.
func (p Puzzle) ContentID() string {
	hash := fnv.New64a()
	hash.Write([]byte(p.FEN + p.MovesText()))
	digits := new(big.Int).SetUint64(board.Mix(hash.Sum64()) | 1<<63).Text(62)
	return "g" + digits[len(digits)-6:]
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isName reports whether a text is short and has only ASCII letters and digits.
func isName(text string) bool {
	return text != "" && len(text) <= maxName && !strings.ContainsFunc(text, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	})
}
