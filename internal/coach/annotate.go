package coach

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/game/record"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Annotate returns a copy of a game with a review written into it: an [%eval] and
// a record for each move, glyphs from $1 to $6, and the better line after each
// error. What an earlier review wrote is replaced. All else is kept, and a move's
// own glyph or [%eval] stands in place of ours. Verdicts on other moves than the
// game's are left out. Annotating with no review only removes the earlier one.
func Annotate(g *pgn.Game, review Review) *pgn.Game {
	annotated := *g
	annotated.Moves = slices.Clone(g.Moves)
	from := cmp.Or(g.Start, rules.Start())
	for ply := range annotated.Moves {
		m := &annotated.Moves[ply]
		removeVerdict(m)
		if ply < len(review) && review[ply].Played.Move() == m.Move {
			writeVerdict(m, from, review[ply])
		} else {
			review = nil
		}
		from = m.Position
	}
	return &annotated
}

// WithoutRecords returns a line with no [%grid] record in it or in its variations. Evaluations,
// glyphs and better lines stay, and no longer count as a review's.
func WithoutRecords(line pgn.Line) pgn.Line {
	line = slices.Clone(line)
	for i := range line {
		m := &line[i]
		m.Comment = record.Remove(m.Comment)
		m.Variations = slices.Clone(m.Variations)
		for j, variation := range m.Variations {
			m.Variations[j] = WithoutRecords(variation)
		}
	}
	return line
}

// Remark returns a comment without what a review wrote into it, for showing.
func Remark(comment string) string {
	comment, _, _ = record.Cut(comment, nil)
	return record.Remove(comment)
}

// writeVerdict never changes the slices of a move, which it shares with the original.
func writeVerdict(m *pgn.Move, from *rules.Position, v Verdict) {
	r := newRecord(from, v)
	better := betterVariation(from, v)
	if better != nil {
		m.Variations = append(slices.Clip(m.Variations), better)
		r.Variation = record.Fingerprint(better)
	}
	m.Comment, m.NAGs = r.Put(m.Comment, m.NAGs)
}

// betterVariation returns the better line for an error, and otherwise nil.
func betterVariation(from *rules.Position, v Verdict) pgn.Line {
	if !v.Label.IsError() {
		return nil
	}
	better := pgn.Game{Start: from}
	for _, m := range v.Best.Moves {
		if _, err := better.Append(m); err != nil {
			return nil
		}
	}
	better.Moves[0].Comment = v.Sentence
	return better.Moves
}

// removeVerdict keeps a variation of ours that someone has edited, since it is theirs now.
func removeVerdict(m *pgn.Move) {
	comment, glyphs, r := record.Cut(m.Comment, m.NAGs)
	m.Comment = record.Remove(comment)
	m.NAGs = glyphs
	ours := func(line pgn.Line) bool { return record.Fingerprint(line) == r.Variation }
	i := slices.IndexFunc(m.Variations, ours)
	if i >= 0 {
		m.Variations = slices.Concat(m.Variations[:i], m.Variations[i+1:])
	}
}
