package human

import "grandmastergrid/internal/engine/board"

// remembered is how many of the latest plies a player has in mind.
const remembered = 4

// pastMove is a recent move. Its Move is zero if the game does not go back so far.
type pastMove struct {
	board.Move
	kind, victim board.Kind
	before       board.Position
}

// situation is what all the moves of a position have in common.
type situation struct {
	game     *board.Game
	p        *board.Position
	us, them board.Color
	past     [remembered]pastMove // latest first, so the even ones are the opponent's
	threats  chances              // the opponent's
	chances  chances              // the mover's
	earlier  chances              // the mover's, a move ago
	attacked board.Bitboard       // by the opponent
	eval     int
	best     int // of the moves' settled scores
	phase    int // 0 for a pawn ending to 6
	lead     int // in material, graded
}

var (
	standings = []int{-900, -500, -300, -150, -50, 50, 150, 300, 500, 900}
	leads     = []int{-450, -150, -50, 50, 150, 450}
)

func (g *glancer) situation(game *board.Game) situation {
	p := &game.Position
	s := situation{game: game, p: p, us: p.Turn, them: p.Turn.Other(), past: recall(game)}
	s.threats = g.threats(p)
	s.chances = g.chances(p)
	if s.past[1].Move != 0 {
		s.earlier = g.chances(&s.past[1].before)
	}
	s.attacked = p.Threats()
	s.eval = g.evaluator.Evaluate(p)
	s.phase = ((p.Officers(s.us) | p.Officers(s.them)).Count() + 1) * 6 / 15
	s.lead = grade(Material(p, s.us)-Material(p, s.them), leads)
	return s
}

// Material returns the nominal worth of c's pieces.
func Material(p *board.Position, c board.Color) (worth int) {
	for k := board.Pawn; k < board.King; k++ {
		worth += k.Worth() * p.Pieces(c, k).Count()
	}
	return worth
}

func recall(g *board.Game) (past [remembered]pastMove) {
	p := g.Start
	for i, m := range g.Moves {
		if m == 0 {
			p.Pass()
			continue
		}
		if age := len(g.Moves) - 1 - i; age < remembered {
			past[age] = pastMove{m, p.At(m.From()).Kind(), p.Victim(m), p}
		}
		p.Play(m)
	}
	return past
}

// Ratings outside this range count as its nearer end.
const (
	lowestRating  = 800
	highestRating = 2400
	ratingStep    = 100
)

var (
	ratingReached = newGroup((highestRating-lowestRating)/ratingStep + 1)
	piecePlaced   = newGroup(2, 6, 64)
	stage         = newGroup(7, 2, 2)
	standing      = newGroup(len(standings) + 1)
	materialLead  = newGroup(len(leads)+1, 2, 2)
	castlingLeft  = newGroup(2, 2, 2)
	underThreat   = newGroup(gains, 2, 2)
	inReach       = newGroup(gains, 2, 2)
	lastArrival   = newGroup(7, 64)
	lastCapture   = newGroup(7, 7)
)

// describe lists the features of the position and of the player.
func (s *situation) describe(f *features, rating int) {
	p := s.p
	// A rating has the features of all below it, so that neighbours share what they learn.
	for step := range (min(max(rating, lowestRating), highestRating)-lowestRating)/ratingStep + 1 {
		f.add(ratingReached, step)
	}
	for b := p.Occupied(); b != 0; b &= b - 1 {
		piece := p.At(b.First())
		f.add(piecePlaced, bit(piece.Color() == s.us), int(piece.Kind())-1, s.square(b.First()))
	}
	last := &s.past[0]
	f.add(stage, s.phase, p.Pieces(s.us, board.Queen).Count(), p.Pieces(s.them, board.Queen).Count())
	f.add(standing, grade(s.best, standings))
	f.add(materialLead, s.lead, bit(last.Move != 0), int(p.Halfmoves))
	f.add(castlingLeft, bit(p.CanCastle(s.us)), bit(p.CanCastle(s.them)), int(s.us))
	f.add(underThreat, s.threats.gain, bit(s.threats.mate), bit(p.Checkers != 0))
	f.add(inReach, s.chances.gain, bit(s.chances.mate), bit(s.chances.fork))
	if last.Move != 0 {
		f.add(lastArrival, int(last.kind), s.square(last.To()))
		f.add(lastCapture, int(last.victim), int(s.past[1].victim))
	}
}

// square numbers a square as the mover sees it.
func (s *situation) square(at board.Square) int { return int(at.SeenBy(s.us)) }

// offset returns how many files aside, and how many ranks ahead plus 7, b is from a.
func (s *situation) offset(a, b board.Square) (files, ranks int) {
	return abs(a.File() - b.File()), b.SeenBy(s.us).Rank() - a.SeenBy(s.us).Rank() + 7
}
