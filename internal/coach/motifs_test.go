package coach

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/coach/motif"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// tacticChecker checks a tactic against package rules, sharing no code with package motif.
type tacticChecker struct {
	positions []*rules.Position // before each move of the line, and after the last
	moves     []rules.Move
	side      rules.Color
	lastTaken int // by the move before the line
}

func newTacticChecker(g *pgn.Game, moves []rules.Move) tacticChecker {
	w := tacticChecker{positions: []*rules.Position{g.Last()}, moves: moves, side: g.Last().Turn()}
	for i, m := range moves {
		w.positions = append(w.positions, must(w.positions[i].Play(m)))
	}
	if n := len(g.Moves); n > 0 {
		earlier := first(g, n-1).Last()
		if taken := earlier.Captured(g.Moves[n-1].Move); taken != rules.NoSquare {
			w.lastTaken = man(earlier, taken).Kind.Value()
		}
	}
	return w
}

// faults lists what is untrue of a tactic.
func (w tacticChecker) faults(t motif.Tactic) (faults []string) {
	for _, m := range t.Motifs {
		if m.Ply%2 == 1 || m.Ply >= t.Plies || !w.confirms(m) {
			faults = append(faults, fmt.Sprintf("%+v", m))
		}
	}
	end := w.positions[t.Plies]
	gain := material(end, w.side) - material(w.positions[0], w.side) - w.lastTaken
	listed := 0
	for _, kind := range t.Won {
		listed += kind.Value()
	}
	for _, kind := range t.Lost {
		listed -= kind.Value()
	}
	if t.Plies > 0 && end.Outcome().Reason != rules.Checkmate && (t.Gain < 1 || gain < t.Gain || len(t.Won) > 0 && listed != gain) {
		faults = append(faults, fmt.Sprintf("a gain of %d, as %v for %v, where the board has %d", t.Gain, t.Won, t.Lost, gain))
	}
	return faults
}

func (w tacticChecker) confirms(m motif.Motif) bool {
	move := w.moves[m.Ply]
	before := w.positions[m.Ply]
	after := w.positions[m.Ply+1]
	b := after.Board()
	king := b.King(w.side.Other())
	mate := after.Outcome().Reason == rules.Checkmate
	if m.Mover != man(after, move.To) || m.By != man(after, m.By.Square) || b[m.By.Square].Color != w.side {
		return false
	}
	hits := func(target fact.Man) bool {
		return b[target.Square] == rules.Piece{Color: w.side.Other(), Kind: target.Kind} && attacksSquare(b, m.By.Square, target.Square)
	}
	switch m.Kind {
	case motif.Mate:
		return mate
	case motif.BackRankMate:
		rank := 7 * int(w.side.Other())
		return mate && king.Rank() == rank && m.By.Square.Rank() == rank && hits(man(after, king)) &&
			hemmedIn(b, king, func(s rules.Square) bool { return s.Rank() != rank })
	case motif.SmotheredMate:
		return mate && m.By.Kind == rules.Knight && hits(man(after, king)) && hemmedIn(b, king, func(rules.Square) bool { return true })
	case motif.HangingPiece:
		return m.Targets[0] == man(before, move.To) && len(attackersOf(before.Board(), w.side.Other(), move.To)) == 0 && swap(after, move.To) == 0
	case motif.Fork:
		return m.By == m.Mover && len(m.Targets) >= 2 && !slices.ContainsFunc(m.Targets, func(target fact.Man) bool {
			return !hits(target) || !dearer(target, m.By) && len(attackersOf(b, w.side.Other(), target.Square)) > 0
		})
	case motif.Skewer:
		return hits(m.Targets[0]) && behind(b, m.By, m.Targets[0], m.Targets[1]) && dearer(m.Targets[0], m.Targets[1]) &&
			w.moves[m.Ply+2] == rules.Move{From: m.By.Square, To: m.Targets[1].Square}
	case motif.Pin:
		return hits(m.Targets[0]) && m.Targets[1].Square == king && behind(b, m.By, m.Targets[0], m.Targets[1])
	case motif.DiscoveredAttack:
		return m.By != m.Mover && hits(m.Targets[0]) && behind(before.Board(), m.By, man(before, move.From), m.Targets[0])
	case motif.DoubleCheck:
		return len(attackersOf(b, w.side, king)) == 2
	case motif.TrappedPiece:
		return hits(m.Targets[0]) && w.trapped(after, m.Targets[0])
	case motif.Deflection:
		return w.deflects(m)
	}
	return m.Kind == motif.Promotion && move.Promotion == m.By.Kind
}

// trapped reports whether every move of a piece leaves it attacked, with nothing as dear taken.
func (w tacticChecker) trapped(p *rules.Position, piece fact.Man) bool {
	return !slices.ContainsFunc(p.Moves(), func(m rules.Move) bool {
		return m.From == piece.Square && (!dearer(piece, man(p, m.To)) || len(attackersOf(must(p.Play(m)).Board(), w.side, m.To)) == 0)
	})
}

// deflects reports whether the reply takes a defender off what the next move takes or promotes on.
func (w tacticChecker) deflects(m motif.Motif) bool {
	after := w.positions[m.Ply+1]
	reply := w.moves[m.Ply+1]
	blow := w.moves[m.Ply+2]
	guarded := attacksSquare(after.Board(), reply.From, blow.To) || blow.Promotion != rules.NoKind && attacksSquare(after.Board(), reply.From, blow.From)
	return m.Targets[0] == man(after, reply.From) && m.Targets[1] == man(after, blow.To) && guarded &&
		!attacksSquare(w.positions[m.Ply+2].Board(), reply.To, blow.To)
}

func attackersOf(b rules.Board, side rules.Color, target rules.Square) (squares []rules.Square) {
	for s, piece := range b {
		if piece.Kind != rules.NoKind && piece.Color == side && attacksSquare(b, rules.Square(s), target) {
			squares = append(squares, rules.Square(s))
		}
	}
	return squares
}

// behind reports whether only the front piece keeps another from attacking the back one.
func behind(b rules.Board, by, front, back fact.Man) bool {
	blocked := !attacksSquare(b, by.Square, back.Square)
	b[front.Square] = rules.Piece{}
	return blocked && attacksSquare(b, by.Square, back.Square)
}

// hemmedIn reports whether a king's own men fill those squares around it that pass a test.
func hemmedIn(b rules.Board, king rules.Square, test func(rules.Square) bool) bool {
	for s, piece := range b {
		if attacksSquare(b, king, rules.Square(s)) && test(rules.Square(s)) && (piece.Kind == rules.NoKind || piece.Color != b[king].Color) {
			return false
		}
	}
	return true
}

// Random games seldom hold the rarer motifs, and puzzles hold plenty.
func TestTheMotifsOfRealPuzzlesHold(t *testing.T) {
	file, err := os.Open("../../../shared/data/lichess/puzzles.csv")
	if err != nil {
		t.Skip("no puzzles to check:", err)
	}
	defer file.Close()
	rows := must(csv.NewReader(file).ReadAll())
	for _, row := range rows[len(rows)-1500:] {
		g := from(t, row[1], row[2])
		var solution []rules.Move
		for _, m := range g.Moves[1:] {
			solution = append(solution, m.Move)
		}
		at := must(lastSpot(first(g, 1)))
		w := newTacticChecker(first(g, 1), solution)
		for _, m := range motif.Find(at.game, at.engineMoves(Line{Moves: solution})) {
			if !w.confirms(m) {
				t.Errorf("puzzle %s: %+v is untrue", row[0], m)
			}
		}
	}
}

var (
	mateClaim = regexp.MustCompile(`(allows|misses) (?:mate in (\d+),|mate in one|a [a-z-]+ mate with)`)
	moveName  = regexp.MustCompile(`O-O(-O)?|[KQRBN][a-h1-8]?x?[a-h][1-8]|[a-h]x[a-h][1-8]`)
)

// Random moves make errors, and the best ones punish them.
func TestWhatIsSaidOfAnErrorHolds(t *testing.T) {
	c := New(Config{Percent: 1})
	random := rand.New(rand.NewPCG(3, 4))
	var errors, mates, marked int
	for errors < 150 {
		g := from(t, propertyStarts[random.IntN(len(propertyStarts))], "")
		for len(g.Moves) < 30 && !g.Last().Outcome().Over() {
			legal := g.Last().Moves()
			v := must(c.Try(t.Context(), g, legal[random.IntN(len(legal))]))
			if v.Label.IsError() && len(v.Played.Moves) > 1 {
				errors++
				checkError(t, g, v)
			}
			if mateClaim.MatchString(v.Sentence) {
				mates++
			}
			if slices.ContainsFunc(v.Why, func(s Step) bool { return len(s.Marks) > 0 }) {
				marked++
			}
			must(g.Append([]Line{v.Played, v.Best}[random.IntN(2)].Move()))
		}
	}
	if mates < 5 || marked < 30 {
		t.Errorf("only %d mates and %d marked lines were checked", mates, marked)
	}
}

func checkError(t *testing.T, g *pgn.Game, v Verdict) {
	t.Helper()
	fail := func(what any) { t.Errorf("%s: %v, in %q", g.Last().FEN(), what, v.Sentence) }
	line := v.Played
	ply := 1
	if v.Missed() {
		line = v.Best
		ply = 0
	}
	if len(v.Why) <= ply || !strings.Contains(v.Sentence, line.SAN[ply]) {
		fail("no move is named as the reason")
		return
	}
	for i, step := range v.Why {
		if step.Move != line.Moves[i] {
			fail(step)
		}
	}
	for _, name := range moveName.FindAllString(v.Sentence, -1) {
		if !strings.Contains(v.Played.Text+v.Best.Text, name) {
			fail(name + " is in neither line")
		}
	}
	upTo := first(g, len(g.Moves))
	for _, m := range line.Moves[:ply] {
		must(upTo.Append(m))
	}
	w := newTacticChecker(upTo, line.Moves[ply:])
	for _, fault := range w.faults(must(lastSpot(g)).point(line, ply).tactic) {
		fail(fault)
	}
	if claim := mateClaim.FindStringSubmatch(v.Sentence); claim != nil {
		moves := must(strconv.Atoi(cmp.Or(claim[2], "1")))
		if !mated(w.positions[1], moves-1) {
			fail("there is no such mate")
		}
	}
}
