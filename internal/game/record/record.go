// Package record reads and writes what a review adds to a move. The coach makes these records, and
// merging two games needs them to tell a review's own work from a person's.
package record

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// version changes only if a record's fields do, and old ones stay readable.
const version = "1"

// Record is a verdict as a move's comment holds it:
//
//	[%grid VERSION SEAL LABEL FLAGS SCORE REPLY... / SCORE BETTER...]
//
// The part from the slash on is absent for a best move.
type Record struct {
	Seal      string // ties the record to its position and move
	Label     string
	Sacrifice bool   // flag s
	OwnEval   bool   // flag e: the comment's [%eval] is the review's
	OwnGlyph  bool   // flag n: so is the move's glyph
	Variation string // flag v, last: so is the variation with this Fingerprint
	Played    Line   // what follows the move
	Better    Line   // what could have been played instead
}

// Line is a score with the moves that lead to it, in UCI form.
type Line struct {
	Score int
	Moves []string
}

// A score is in centipawns for White, unless it is beyond MateZone. There it counts down from
// Checkmate by the moves that the winner still needs.
const (
	Checkmate = 30000
	MateZone  = 25000
)

// labelGlyphs lists every label, with its glyph or 0.
var labelGlyphs = map[string]uint8{
	"Unrated": 0, "Book": 0, "Brilliant": 3, "Great": 1, "Best": 0, "Good": 0, "Inaccuracy": 6, "Mistake": 2, "Blunder": 4,
}

var (
	anyVersion = regexp.MustCompile(`\[%grid [^\[\]]*\]`)
	version1   = regexp.MustCompile(`\[%grid 1 ([0-9a-f]{8}) (\w+) -(s?)(e?)(n?)(?:v([0-9a-f]{8}))? (-?\d{1,5})((?: \w{4,5})*)(?: / (-?\d{1,5})((?: \w{4,5})+))? ?\]`)
)

// Parse finds the record in a comment.
func Parse(comment string) (Record, bool) {
	if !strings.Contains(comment, "[%grid ") {
		return Record{}, false
	}
	parts := version1.FindStringSubmatch(comment)
	if parts == nil {
		return Record{}, false
	}
	if _, known := labelGlyphs[parts[2]]; !known {
		return Record{}, false
	}
	return Record{
		Seal: parts[1], Label: parts[2],
		Sacrifice: parts[3] != "", OwnEval: parts[4] != "", OwnGlyph: parts[5] != "", Variation: parts[6],
		Played: parseLine(parts[7], parts[8]), Better: parseLine(parts[9], parts[10]),
	}, true
}

// parseLine gives the zero Line for one that is absent.
func parseLine(score, moves string) Line {
	n, err := strconv.Atoi(score)
	if err != nil {
		return Line{}
	}
	return Line{Score: min(max(n, -Checkmate), Checkmate), Moves: strings.Fields(moves)}
}

// String returns the record as a comment holds it.
func (r Record) String() string {
	words := []string{version, r.Seal, r.Label, r.flags(), strconv.Itoa(r.Played.Score)}
	words = append(words, r.Played.Moves...)
	if len(r.Better.Moves) > 0 {
		words = append(words, "/", strconv.Itoa(r.Better.Score))
		words = append(words, r.Better.Moves...)
	}
	return "[%grid " + strings.Join(words, " ") + "]"
}

func (r Record) flags() string {
	flags := "-"
	if r.Sacrifice {
		flags += "s"
	}
	if r.OwnEval {
		flags += "e"
	}
	if r.OwnGlyph {
		flags += "n"
	}
	if r.Variation != "" {
		flags += "v" + r.Variation
	}
	return flags
}

// Seal returns the seal of a move's record.
func Seal(from *rules.Position, m rules.Move) string {
	return checksum(from.FEN() + " " + m.String())
}

// Fingerprint returns a variation's checksum, which changes if the variation is edited in any way.
func Fingerprint(line pgn.Line) string {
	var text []byte
	for _, m := range line {
		text = fmt.Appendf(text, "%v %s|%s|%d %d ", m.Move, m.Preface, m.Comment, len(m.NAGs), len(m.Variations))
	}
	return checksum(string(text))
}

func checksum(text string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text)))
}
