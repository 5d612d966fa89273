package record

import (
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/rules"
)

// Cut takes a review's record, [%eval] and glyph off a move, and does not change the slice. The
// record's flags then say which of the last two were still there. It is the zero Record, with an
// empty Seal, if the move had none.
func Cut(comment string, glyphs []uint8) (string, []uint8, Record) {
	r, ok := Parse(comment)
	if !ok {
		return comment, glyphs, Record{}
	}
	comment = strings.Replace(comment, version1.FindString(comment), "", 1)
	r.OwnEval = r.OwnEval && strings.Contains(comment, r.eval())
	if r.OwnEval {
		comment = strings.Replace(comment, r.eval(), "", 1)
	}
	i := slices.Index(glyphs, r.glyph())
	r.OwnGlyph = r.OwnGlyph && i >= 0
	if r.OwnGlyph {
		glyphs = slices.Concat(glyphs[:i], glyphs[i+1:])
	}
	return strings.Join(strings.Fields(comment), " "), glyphs, r
}

// Put writes the record on a move, with the [%eval] and the glyph that its flags ask for, and does
// not change the slice. An [%eval] or a judgement that the move already has stands in their place.
func (r Record) Put(comment string, glyphs []uint8) (string, []uint8) {
	judged := slices.ContainsFunc(glyphs, func(glyph uint8) bool { return glyph >= 1 && glyph <= 6 })
	r.OwnGlyph = r.OwnGlyph && r.glyph() != 0 && !judged
	if r.OwnGlyph {
		glyphs = slices.Concat([]uint8{r.glyph()}, glyphs)
	}
	mated := max(r.Played.Score, -r.Played.Score) == Checkmate
	r.OwnEval = r.OwnEval && !mated && !strings.Contains(comment, "[%eval ")
	if r.OwnEval {
		comment = r.eval() + " " + comment
	}
	return strings.TrimSpace(strings.TrimSpace(comment) + " " + r.String()), glyphs
}

// Remove returns a comment without any record, be it damaged or of an unknown version.
func Remove(comment string) string {
	if !anyVersion.MatchString(comment) {
		return comment
	}
	return strings.Join(strings.Fields(anyVersion.ReplaceAllString(comment, "")), " ")
}

func (r Record) eval() string {
	return "[%eval " + strings.TrimPrefix(FormatScore(r.Played.Score), "+") + "]"
}

// glyph returns the label's glyph, or 0. A lesser sacrifice is an interesting move.
func (r Record) glyph() uint8 {
	const interesting = 5
	if r.Sacrifice && (r.Label == "Best" || r.Label == "Good") {
		return interesting
	}
	return labelGlyphs[r.Label]
}

// FormatScore returns "+0.31", "-1.20", "0.00", "#3" or "#-2", or for checkmate "1-0" or "0-1".
func FormatScore(score int) string {
	switch {
	case score == Checkmate:
		return rules.WhiteWins.String()
	case score == -Checkmate:
		return rules.BlackWins.String()
	case score >= MateZone:
		return fmt.Sprintf("#%d", Checkmate-score)
	case score <= -MateZone:
		return fmt.Sprintf("#-%d", Checkmate+score)
	case score == 0:
		return "0.00"
	}
	return fmt.Sprintf("%+.2f", float64(score)/100)
}
