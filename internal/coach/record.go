package coach

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/rules"
)

// recordVersion changes only if a record's fields do, and old ones stay readable.
const recordVersion = "1"

// record is a verdict as a move's comment holds it, with what else was written:
//
//	[%grid VERSION SEAL LABEL FLAGS SCORE REPLY... / SCORE BETTER...]
//
// The moves are in UCI form. The part from the slash on is absent for a best move.
type record struct {
	seal      string // ties the record to its position and move
	label     Label
	sacrifice bool   // flag s
	eval      bool   // flag e: the comment's [%eval] is ours
	nag       bool   // flag n: so is the move's glyph
	variation string // flag v, last: so is the variation of this checksum
	played    storedLine
	better    storedLine
}

type storedLine struct {
	score Score
	moves []string
}

var (
	anyRecord = regexp.MustCompile(`\[%grid [^\[\]]*\]`)
	recordV1  = regexp.MustCompile(`\[%grid 1 ([0-9a-f]{8}) (\w+) -(s?)(e?)(n?)(?:v([0-9a-f]{8}))? (-?\d{1,5})((?: \w{4,5})*)(?: / (-?\d{1,5})((?: \w{4,5})+))? ?\]`)
)

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

func seal(from *rules.Position, m rules.Move) string { return checksum(from.FEN() + " " + m.String()) }

func newRecord(from *rules.Position, v Verdict) record {
	r := record{seal: seal(from, v.Played.Move()), label: v.Label, sacrifice: v.Sacrifice, played: store(v.Played.Score, v.Played.Moves[1:])}
	if v.Best.Move() != v.Played.Move() {
		r.better = store(v.Best.Score, v.Best.Moves)
	}
	return r
}

func store(score Score, moves []rules.Move) storedLine {
	l := storedLine{score: score}
	for _, m := range moves {
		l.moves = append(l.moves, m.String())
	}
	return l
}

func (r record) String() string {
	flags := "-"
	for i, set := range []bool{r.sacrifice, r.eval, r.nag, r.variation != ""} {
		if set {
			flags += "senv"[i : i+1]
		}
	}
	words := append([]string{recordVersion, r.seal, r.label.String(), flags + r.variation, strconv.Itoa(int(r.played.score))}, r.played.moves...)
	if len(r.better.moves) > 0 {
		words = append(append(words, "/", strconv.Itoa(int(r.better.score))), r.better.moves...)
	}
	return "[%grid " + strings.Join(words, " ") + "]"
}

func parseRecord(comment string) (record, bool) {
	parts := recordV1.FindStringSubmatch(comment)
	if parts == nil {
		return record{}, false
	}
	r := record{seal: parts[1], sacrifice: parts[3] != "", eval: parts[4] != "", nag: parts[5] != "", variation: parts[6]}
	for i, l := range []*storedLine{&r.played, &r.better} {
		score, _ := strconv.Atoi(parts[7+2*i]) // digits, or absent
		l.score, l.moves = min(max(Score(score), -checkmate), checkmate), strings.Fields(parts[8+2*i])
	}
	for r.label = range Blunder + 1 {
		if r.label.String() == parts[2] {
			return r, true
		}
	}
	return record{}, false
}

// verdict replays a record of a move, unless it is another move's or is damaged.
func (r record) verdict(at spot, m rules.Move) (v Verdict, ok bool) {
	hasBetter, needsBetter := len(r.better.moves) > 0, r.label >= Good
	if r.seal != seal(at.position, m) || needsBetter && !hasBetter || (m == rules.Move{}) != (r.label == Unrated) {
		return Verdict{}, false
	}
	v = Verdict{Side: at.position.Turn(), Label: r.label, Sacrifice: r.sacrifice}
	v.Played, ok = r.played.replay(at.position, m)
	if v.Best = v.Played; ok && hasBetter {
		v.Best, ok = r.better.replay(at.position)
	}
	if ok {
		v.Sentence = at.explain(v)
	}
	return v, ok
}

func (l storedLine) replay(from *rules.Position, first ...rules.Move) (Line, bool) {
	moves := first
	for _, text := range l.moves[:min(len(l.moves), linePlies)] {
		m := rules.Move{Promotion: rules.Kind(slices.Index([]string{"", "p", "n", "b", "r", "q"}, text[4:]))}
		m.From, _ = rules.ParseSquare(text[:2])
		if m.To, _ = rules.ParseSquare(text[2:4]); m.From == m.To {
			return Line{}, false
		}
		moves = append(moves, m)
	}
	line, err := newLine(from, moves, l.score)
	return line, err == nil
}
