package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Annotate returns a copy of a game with a review written into it: an [%eval] and
// a record for each move, glyphs from $1 to $6, and the better line after each
// error. What an earlier review wrote is replaced. All else is kept, and a move's
// own glyph or [%eval] stands in place of ours. Verdicts on other moves than the
// game's are left out. Annotating with no review only removes the earlier one.
func Annotate(g *pgn.Game, r Review) *pgn.Game {
	annotated := *g
	annotated.Moves = slices.Clone(g.Moves)
	from := cmp.Or(g.Start, rules.Start())
	for ply := range annotated.Moves {
		m := &annotated.Moves[ply]
		strip(m)
		if ply < len(r) && r[ply].Played.Move() == m.Move {
			write(m, from, r[ply])
		} else {
			r = nil
		}
		from = m.Position
	}
	return &annotated
}

// Stored returns the review that Annotate wrote into a game, without an engine.
// It reports false unless there are moves and each has its own sound record, so
// a game that was continued or altered since needs a new review. It replays
// every stored line, which takes longer than a frame.
func Stored(g *pgn.Game) (Review, bool) {
	all, err := spots(g)
	if err != nil || len(g.Moves) == 0 {
		return nil, false
	}
	review := make(Review, len(g.Moves))
	for ply, m := range g.Moves {
		r, ok := parseRecord(m.Comment)
		if ok {
			review[ply], ok = r.verdict(all[ply], m.Move)
		}
		if !ok {
			return nil, false
		}
	}
	return review, true
}

// Remark returns a comment without what a review wrote into it, for showing.
func Remark(comment string) string {
	if r, ok := parseRecord(comment); ok && r.eval {
		comment = strings.Replace(comment, evalCommand(r.played.score), "", 1)
	}
	if !anyRecord.MatchString(comment) {
		return comment
	}
	return strings.Join(strings.Fields(anyRecord.ReplaceAllString(comment, "")), " ")
}

func evalCommand(s Score) string { return "[%eval " + strings.TrimPrefix(s.String(), "+") + "]" }

// glyph returns a move's NAG, or 0. A lesser sacrifice is an interesting move.
func glyph(l Label, sacrifice bool) uint8 {
	const interesting = 5
	if sacrifice && (l == Best || l == Good) {
		return interesting
	}
	return labels[l].nag
}

// write never changes the slices of a move, which it shares with the original.
func write(m *pgn.Move, from *rules.Position, v Verdict) {
	r := newRecord(from, v)
	judged := slices.ContainsFunc(m.NAGs, func(nag uint8) bool { return nag >= 1 && nag <= 6 })
	if nag := glyph(v.Label, v.Sacrifice); nag != 0 && !judged {
		m.NAGs, r.nag = slices.Concat([]uint8{nag}, m.NAGs), true
	}
	if better := variation(from, v); better != nil {
		m.Variations, r.variation = append(slices.Clip(m.Variations), better), fingerprint(better)
	}
	// Checkmate has no evaluation to give.
	if moves, mate := v.Played.Score.Mate(); (!mate || moves > 0) && !strings.Contains(m.Comment, "[%eval ") {
		m.Comment, r.eval = evalCommand(v.Played.Score)+" "+m.Comment, true
	}
	m.Comment = strings.TrimSpace(strings.TrimSpace(m.Comment) + " " + r.String())
}

// variation returns the better line for an error, and otherwise nil.
func variation(from *rules.Position, v Verdict) pgn.Line {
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

func strip(m *pgn.Move) {
	r, ok := parseRecord(m.Comment)
	if m.Comment = Remark(m.Comment); !ok {
		return
	}
	if i := slices.Index(m.NAGs, glyph(r.label, r.sacrifice)); r.nag && i >= 0 {
		m.NAGs = slices.Concat(m.NAGs[:i], m.NAGs[i+1:])
	}
	// A variation of ours that someone has added to is theirs now.
	if i := slices.IndexFunc(m.Variations, func(l pgn.Line) bool { return fingerprint(l) == r.variation }); i >= 0 {
		m.Variations = slices.Concat(m.Variations[:i], m.Variations[i+1:])
	}
}

// fingerprint changes if a variation is edited in any way.
func fingerprint(l pgn.Line) string {
	var text []byte
	for _, m := range l {
		text = fmt.Appendf(text, "%v %s|%s|%d %d ", m.Move, m.Preface, m.Comment, len(m.NAGs), len(m.Variations))
	}
	return checksum(string(text))
}
