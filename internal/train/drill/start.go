package drill

import (
	"context"
	"math/rand/v2"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/train/drill/ending"
	"grandmastergrid/rules"
)

// Start is a position to drill, with the tables that judge it. It never changes.
type Start struct {
	Drill    *Drill
	Seed     uint64
	Position *rules.Position // with the player to move
	Fewest   int             // the moves that the win takes with best play; zero if the player defends

	plain  board.Position
	strong board.Color
	tables *ending.Tables
}

// Deal returns the start that a seed stands for. It solves the tables, which can take a second or two,
// unless an earlier start has them already. That may be nil. It fails only if the context ends.
func (d *Drill) Deal(ctx context.Context, seed uint64, earlier *Start) (*Start, error) {
	dice := rand.New(rand.NewPCG(seed, 0))
	s := &Start{Drill: d, Seed: seed, strong: board.Color(dice.IntN(2))}
	pawn := rules.NoSquare
	if len(d.pawns) > 0 {
		pawn = d.pawns[dice.IntN(len(d.pawns))]
	}
	var known *ending.Tables
	if earlier != nil {
		known = earlier.tables
	}
	for {
		if !s.setUp(d.pattern(dice, pawn)) {
			continue
		}
		if s.tables == nil {
			tables, err := ending.Solve(ctx, &s.plain, s.strong, d.goal, known)
			if err != nil {
				return nil, err
			}
			s.tables = tables
		}
		if s.worthPlaying() {
			s.Fewest = s.value(&s.plain).Moves
			return s, nil
		}
	}
}

// setUp gives a pattern its colours, and reports whether the position is legal.
func (s *Start) setUp(pattern rules.Board) bool {
	setup := rules.Setup{Turn: s.Player(), EnPassant: rules.NoSquare}
	for sq, piece := range pattern {
		if piece.Kind != rules.NoKind {
			piece.Color ^= rules.Color(s.strong)
			setup.Board[board.Square(sq).SeenBy(s.strong)] = piece
		}
	}
	position, err := setup.Position()
	if err != nil {
		return false
	}
	s.Position = position
	s.plain, err = board.ParseFEN(position.FEN())
	return err == nil
}

// worthPlaying reports whether the task can be done, and is neither over at once nor free of
// risk. Nothing is under attack at the start.
func (s *Start) worthPlaying() bool {
	p := &s.plain
	if !s.sound(p) || s.value(p).Moves < s.Drill.shortest || p.Threats()&p.Side(p.Turn) != 0 {
		return false
	}
	errors := 0
	for _, m := range p.LegalMoves() {
		if p.Victim(m) != 0 {
			return false
		}
		errors += points(1, !s.sound(p.After(m)))
	}
	if s.Drill.goal == ending.Uncounted && !s.barsTheKing(p.After(s.textbookDefence(p))) {
		return false
	}
	return errors > 0 || s.Drill.goal == ending.Mate
}

// Player returns the side that the player has.
func (s *Start) Player() rules.Color {
	if s.Drill.Holding() {
		return rules.Color(s.strong.Other())
	}
	return rules.Color(s.strong)
}

// Target returns the most moves that a win may take and still earn every star.
func (s *Start) Target() int { return max(s.Fewest+max(2, s.Fewest/3), s.Drill.methodTakes) }

func (s *Start) value(p *board.Position) ending.Value { return s.tables.Probe(p, s.strong) }

// sound reports whether the player can still do what the drill asks. A position outside the tables
// follows a promotion to less than a queen, and is not a win.
func (s *Start) sound(p *board.Position) bool { return s.value(p).Wins != s.Drill.Holding() }

// pawn returns the pawn's square as the stronger side sees it, and whether there is one.
func (s *Start) pawn(p *board.Position) (board.Square, bool) {
	pawns := p.Kinds(board.Pawn)
	if pawns == 0 {
		return 0, false
	}
	return pawns.First().SeenBy(s.strong), true
}
