package coach

import (
	"slices"

	"grandmastergrid/internal/game/record"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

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
		r, ok := record.Parse(m.Comment)
		if !ok {
			return nil, false
		}
		review[ply], ok = storedVerdict(r, all[ply], m.Move)
		if !ok {
			return nil, false
		}
	}
	return review, true
}

func newRecord(from *rules.Position, v Verdict) record.Record {
	r := record.Record{
		Seal: record.Seal(from, v.Played.Move()), Label: v.Label.String(), Sacrifice: v.Sacrifice,
		OwnEval: true, OwnGlyph: true,
		Played: recordLine(v.Played.Score, v.Played.Moves[1:]),
	}
	if v.Best.Move() != v.Played.Move() {
		r.Better = recordLine(v.Best.Score, v.Best.Moves)
	}
	return r
}

func recordLine(score Score, moves []rules.Move) record.Line {
	line := record.Line{Score: int(score)}
	for _, m := range moves {
		line.Moves = append(line.Moves, m.String())
	}
	return line
}

// storedVerdict replays the record of a move, unless it is another move's or is damaged.
func storedVerdict(r record.Record, at spot, m rules.Move) (Verdict, bool) {
	label := labelNamed(r.Label)
	hasBetter := len(r.Better.Moves) > 0
	isNull := m == rules.Move{}
	if r.Seal != record.Seal(at.position, m) || (label >= Good && !hasBetter) || isNull != (label == Unrated) {
		return Verdict{}, false
	}
	played, ok := replayLine(r.Played, at.position, m)
	best := played
	if ok && hasBetter {
		best, ok = replayLine(r.Better, at.position)
	}
	if !ok {
		return Verdict{}, false
	}
	v := Verdict{Ply: len(at.game.Moves), Side: at.position.Turn(), Label: label, Sacrifice: r.Sacrifice, Played: played, Best: best}
	return at.explained(v), true
}

// replayLine plays the first moves, and then the stored ones.
func replayLine(stored record.Line, from *rules.Position, first ...rules.Move) (Line, bool) {
	moves := first
	for _, text := range stored.Moves[:min(len(stored.Moves), mateLinePlies)] {
		m, ok := parseUCI(text)
		if !ok {
			return Line{}, false
		}
		moves = append(moves, m)
	}
	line, err := newLine(from, moves, Score(stored.Score))
	return line, err == nil
}

// parseUCI reads a word of four or five letters, and does not take the null move.
func parseUCI(text string) (rules.Move, bool) {
	from, fromOK := rules.ParseSquare(text[:2])
	to, toOK := rules.ParseSquare(text[2:4])
	kind := slices.Index([]string{"", "p", "n", "b", "r", "q"}, text[4:])
	return rules.Move{From: from, To: to, Promotion: rules.Kind(kind)}, fromOK && toOK && from != to && kind >= 0
}
