package coach

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/coach/fact"
	"grandmastergrid/internal/engine/board"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// factChecker checks facts against package rules, sharing no code with package fact.
type factChecker struct {
	before, after, earlier *rules.Position
	line                   pgn.Line
	move, last             rules.Move
	side                   rules.Color
	mover                  fact.Man
}

func newFactChecker(t *testing.T, g *pgn.Game, h Hint) factChecker {
	line := pgn.Game{Start: g.Last()}
	for i, m := range h.Moves {
		played, err := line.Append(m)
		if err != nil || played.SAN != h.SAN[i] {
			t.Fatalf("%s: %s, %v", g.Last().FEN(), h.Text, err)
		}
	}
	w := factChecker{before: g.Last(), after: line.Moves[0].Position, earlier: g.Last(), line: line.Moves, move: h.Move(), side: g.Last().Turn()}
	if n := len(g.Moves); n > 0 {
		w.earlier = first(g, n-1).Last()
		w.last = g.Moves[n-1].Move
	}
	w.mover = man(w.after, w.move.To)
	return w
}

func (w factChecker) confirms(f fact.Fact) bool {
	var subject fact.Man
	if len(f.Men) > 0 {
		subject = f.Men[0]
	}
	san := w.line[0].SAN
	to := w.move.To
	taken := w.before.Captured(w.move)
	takes := taken != rules.NoSquare && subject == man(w.before, taken)
	cost := swap(w.after, to)
	// Counted from before the opponent's last move, so that taking back wins nothing.
	lead := material(w.line[len(w.line)-1].Position, w.side) - material(w.before, w.side)
	if lost := w.earlier.Captured(w.last); lost != rules.NoSquare {
		lead -= man(w.earlier, lost).Kind.Value()
	}
	switch f.Kind {
	case fact.Mates:
		return mated(w.after, f.Count-1) && (f.Count == 1 || f.Count > 2 || !mated(w.after, f.Count-2))
	case fact.Promotes:
		return subject == w.mover && w.move.Promotion == subject.Kind
	case fact.Recaptures:
		return takes && w.last.To == taken && w.earlier.Captured(w.last) != rules.NoSquare
	case fact.Wins:
		return takes && cost == 0 && lead >= subject.Kind.Value()
	case fact.WinsFor:
		return takes && cost > 0 && cost < subject.Kind.Value() && lead > 0 && (len(f.Men) == 1 || f.Men[1] == w.mover && cost == w.mover.Kind.Value())
	case fact.Takes:
		return takes
	case fact.Forks:
		return len(f.Men) >= 2 && w.secure() && !slices.ContainsFunc(f.Men, func(target fact.Man) bool {
			return !w.attacks(w.after.Board(), target) || !dearer(target, w.mover) && w.defended(target)
		})
	case fact.Pins:
		without := w.after.Board()
		without[subject.Square] = rules.Piece{}
		back := f.Men[1]
		return w.attacks(w.after.Board(), subject) && !w.attacks(w.after.Board(), back) && w.attacks(without, back) &&
			dearer(back, subject) && dearer(back, w.mover) && w.secure()
	case fact.StopsMate:
		passed, err := w.before.Pass()
		return err == nil && matesWithin(passed, 1) && !matesWithin(w.after, 1)
	case fact.ThreatensMate:
		passed, err := w.after.Pass()
		return err == nil && matesWithin(passed, f.Count)
	case fact.Saves:
		now := subject.Square
		if now == w.move.From {
			now = to
		}
		passed, err := w.before.Pass()
		return err == nil && w.before.Board()[subject.Square] == rules.Piece{Color: w.side, Kind: subject.Kind} &&
			swap(passed, subject.Square) > 0 && swap(w.after, now) == 0 && man(w.after, now).Kind != rules.NoKind
	case fact.Castles:
		return strings.HasPrefix(san, "O-O") && strings.HasPrefix(san, "O-O-O") == strings.Contains(f.String(), "queenside")
	case fact.Checks:
		return w.after.InCheck()
	case fact.Threatens:
		passed, err := w.after.Pass()
		return err == nil && subject == man(w.after, subject.Square) && swap(passed, subject.Square) > 0 && swap(w.before, subject.Square) == 0
	case fact.Escapes:
		return w.before.InCheck()
	}
	return subject == w.mover && w.confirmsPlace(f.Kind)
}

func (w factChecker) confirmsPlace(k fact.Kind) bool {
	kind := w.mover.Kind
	to := w.move.To
	pawns := func(where func(s rules.Square, c rules.Color) bool) bool {
		for s, piece := range w.after.Board() {
			if piece.Kind == rules.Pawn && where(rules.Square(s), piece.Color) {
				return true
			}
		}
		return false
	}
	switch k {
	case fact.Develops:
		return (kind == rules.Knight || kind == rules.Bishop) && rules.Start().Board()[w.move.From] == w.before.Board()[w.move.From] && to.Rank() != w.move.From.Rank()
	case fact.Centres:
		return kind == rules.Pawn && slices.Contains([]string{"d4", "e4", "d5", "e5"}, to.String())
	case fact.Passes:
		return kind == rules.Pawn && !pawns(func(s rules.Square, c rules.Color) bool {
			return c != w.side && abs(s.File()-to.File()) <= 1 && (s.Rank()-to.Rank())*(to.Rank()-w.move.From.Rank()) > 0
		})
	case fact.Opens:
		return kind == rules.Rook && !pawns(func(s rules.Square, _ rules.Color) bool { return s.File() == to.File() })
	}
	return k == fact.Moves
}

func (w factChecker) attacks(b rules.Board, target fact.Man) bool {
	return b[target.Square] == rules.Piece{Color: w.side.Other(), Kind: target.Kind} && attacksSquare(b, w.move.To, target.Square)
}

func (w factChecker) defended(target fact.Man) bool {
	for s, piece := range w.after.Board() {
		if piece.Kind != rules.NoKind && piece.Color != w.side && attacksSquare(w.after.Board(), rules.Square(s), target.Square) {
			return true
		}
	}
	return false
}

func (w factChecker) secure() bool {
	return !slices.ContainsFunc(w.after.Moves(), func(m rules.Move) bool {
		return w.after.Captured(m) == w.move.To && gainOf(w.after, m) >= 0
	})
}

func man(p *rules.Position, s rules.Square) fact.Man {
	return fact.Man{Kind: p.Board()[s].Kind, Square: s}
}

func dearer(a, b fact.Man) bool {
	return a.Kind == rules.King || b.Kind != rules.King && a.Kind.Value() > b.Kind.Value()
}

// must is for steps that the rules have already allowed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func abs(n int) int { return max(n, -n) }

func attacksSquare(b rules.Board, from, to rules.Square) bool {
	files := to.File() - from.File()
	ranks := to.Rank() - from.Rank()
	steps := max(abs(files), abs(ranks))
	straight := files*ranks == 0
	diagonal := abs(files) == abs(ranks)
	for i := 1; i < steps && (straight || diagonal); i++ {
		if b[rules.SquareAt(from.File()+i*files/steps, from.Rank()+i*ranks/steps)].Kind != rules.NoKind {
			return false
		}
	}
	return steps > 0 && map[rules.Kind]bool{
		rules.Pawn: diagonal && ranks == 1-2*int(b[from].Color), rules.Knight: abs(files*ranks) == 2,
		rules.Bishop: diagonal, rules.Rook: straight, rules.Queen: straight || diagonal, rules.King: steps == 1,
	}[b[from].Kind]
}

func material(p *rules.Position, side rules.Color) (lead int) {
	for _, piece := range p.Board() {
		if piece.Color == side {
			lead += piece.Kind.Value()
		} else {
			lead -= piece.Kind.Value()
		}
	}
	return lead
}

func gainOf(p *rules.Position, m rules.Move) int {
	next := must(p.Play(m))
	return material(next, p.Turn()) - material(p, p.Turn()) - swap(next, m.To)
}

// swap plays out the exchange on a square.
func swap(p *rules.Position, s rules.Square) int {
	takers := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return p.Captured(m) != s })
	if len(takers) == 0 {
		return 0
	}
	return max(0, gainOf(p, slices.MinFunc(takers, func(a, b rules.Move) int {
		return cmp.Or(cmp.Compare(man(p, a.From).Kind, man(p, b.From).Kind), cmp.Compare(b.Promotion, a.Promotion), cmp.Compare(a.From, b.From))
	})))
}

// matesWithin tries every check.
func matesWithin(p *rules.Position, moves int) bool {
	return slices.ContainsFunc(p.Moves(), func(m rules.Move) bool {
		next := must(p.Play(m))
		return next.InCheck() && mated(next, moves-1)
	})
}

// mated tries every defence that the rules allow. They are too slow to try every
// attack as well, so package fact names one, which is then put to the same test.
func mated(p *rules.Position, within int) bool {
	if p.Outcome().Over() || within == 0 {
		return p.Outcome().Reason == rules.Checkmate
	}
	for _, defence := range p.Moves() {
		next := must(p.Play(defence))
		fast := must(board.ParseFEN(next.FEN()))
		wins := func(m rules.Move) bool {
			attack, _ := fast.ParseMove(m.String())
			if fact.Find(board.NewGame(fast), []board.Move{attack}, within)[0].Kind != fact.Mates {
				return false
			}
			then := must(next.Play(m))
			return mated(then, within-1)
		}
		if !slices.ContainsFunc(next.Moves(), wins) {
			return false
		}
	}
	return true
}
