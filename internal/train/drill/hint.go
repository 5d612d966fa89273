package drill

import (
	"fmt"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/train/drill/ending"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Hint is a best move, and the idea behind it in words that do not give it away.
type Hint struct {
	Idea string
	Move rules.Move
	Name string
}

// Hint advises a player whose move it is. It counts as help once for each position.
func (a *Attempt) Hint() Hint {
	if a.hinted != a.Latest() {
		a.hinted = a.Latest()
		a.Helps++
	}
	p := a.now()
	var hint Hint
	var m board.Move
	if a.Drill.Holding() {
		m = a.textbookDefence(p)
		hint.Idea = a.defenceIdea(p, m)
	} else {
		m = a.textbookWin(p)
		hint.Idea = a.attackIdea(p, m)
	}
	hint.Move = variant.Action(m.String()).Move()
	hint.Name = a.name(m)
	return hint
}

// textbookWin returns the move that wins soonest, unless the bridge can be built at little cost. Among
// equals it avoids a repetition, and keeps the other king in.
func (a *Attempt) textbookWin(p *board.Position) board.Move {
	return best(p.LegalMoves(), func(m board.Move) int {
		next := p.After(m)
		value := a.value(next)
		if !value.Wins {
			return -1_000_000
		}
		score := -1000*value.Moves - 100*a.occurrences(next) - points(100_000, a.drawsByRule(next) && !next.Mated())
		score += points(4500, a.buildsBridge(p, m) && a.occurrences(next) == 0)
		return score + m.Promotion().Worth()/10 + p.Victim(m).Worth()/10 - a.room(next)
	})
}

// room counts the squares that the weaker king could walk to if nothing else moved.
func (s *Start) room(p *board.Position) int {
	king := p.King(s.strong.Other()).Bit()
	var barred board.Bitboard
	for men := p.Side(s.strong); men != 0; men &= men - 1 {
		if kind := p.At(men.First()).Kind(); kind != board.Pawn {
			barred |= board.Attacks(kind, men.First(), p.Occupied()&^king)
		}
	}
	reached := king
	for before := board.Bitboard(0); before != reached; {
		before = reached
		row := reached | reached.Beside()
		reached |= (row | row<<8 | row>>8) &^ barred &^ p.Side(s.strong)
	}
	return reached.Count()
}

// buildsBridge reports whether a move is the next of the three that begin the Lucena's method: the check
// that drives the king off, the rook's lift to the fourth rank, and the king's first step out.
func (s *Start) buildsBridge(p *board.Position, m board.Move) bool {
	weak := s.strong.Other()
	pawn, hasPawn := s.pawn(p)
	rooks := p.Pieces(s.strong, board.Rook).SeenBy(s.strong)
	if !hasPawn || rooks == 0 || p.Pieces(weak, board.Rook) == 0 || p.King(s.strong).SeenBy(s.strong) != pawn+8 {
		return false
	}
	rook := rooks.First()
	from := m.From().SeenBy(s.strong)
	to := m.To().SeenBy(s.strong)
	filesAway := max(p.King(weak).File()-pawn.File(), pawn.File()-p.King(weak).File())
	switch {
	case filesAway < 3:
		return from == rook && to.Rank() == rook.Rank() && to.File() == p.King(weak).File()
	case rook.Rank() < 3:
		return from == rook && to.Rank() == 3
	}
	return rook.Rank() == 3 && from != rook && to.Rank() == 6
}

func (a *Attempt) attackIdea(p *board.Position, m board.Move) string {
	next := p.After(m)
	kind := p.At(m.From()).Kind()
	theirKing := p.King(a.strong.Other())
	switch {
	case next.Mated():
		return "You have mate in one."
	case a.Drill.goal == ending.Promotion:
		return a.pawnIdea(p, m)
	case a.Left() <= 3:
		return fmt.Sprintf("You have mate in %d. Look at where the king can go.", a.Left())
	case kind == board.King && opposed(next):
		return "Face the other king with yours, and take three squares from it."
	case kind == board.King && board.Distance(m.To(), theirKing) < board.Distance(m.From(), theirKing):
		return "There is no mate without your king. Bring it closer."
	case kind == board.King:
		return "Let your king do some of the work."
	case next.Checkers != 0:
		return "A check drives the king back."
	case board.Distance(m.From(), theirKing) == 1 && board.Distance(m.To(), theirKing) > 1:
		return "The king is next to your piece. Move it away, and keep the king fenced in."
	case a.room(next) < a.room(p):
		return "Make the king's box smaller."
	}
	return "There is no hurry. Make a quiet move, and let the king come to you."
}

func (a *Attempt) pawnIdea(p *board.Position, m board.Move) string {
	next := p.After(m)
	kind := p.At(m.From()).Kind()
	bare := p.Side(a.strong.Other()).Count() == 1
	switch {
	case m.Promotion() != 0:
		return "It is safe to promote."
	case p.Victim(m) != 0:
		return "You can take the rook."
	case kind == board.Pawn && opposed(p):
		return "The kings face each other. Use a spare move, so that the other must give way."
	case kind == board.Pawn:
		return "Your king has done enough for now. The pawn can come up."
	case bare && opposed(next):
		return "Take the opposition: face the other king with one square between."
	case bare:
		return "Head for the squares ahead of the pawn with your king."
	case kind == board.King && p.Checkers != 0:
		return "Step out of check, and keep the pawn safe."
	case kind == board.King:
		return "Bring your king out of the pawn's way."
	case p.Checkers != 0:
		return "Block the check. That is the bridge."
	case next.Checkers != 0:
		return "A check drives the other king further from the pawn."
	case a.buildsBridge(p, m):
		return "Lift your rook to where it can block the checks later."
	}
	return "Find your rook a square from which it helps your king out."
}

// textbookDefence returns the move that holds in the way the drill teaches, or else any that holds.
func (s *Start) textbookDefence(p *board.Position) board.Move {
	weak := s.strong.Other()
	return best(p.LegalMoves(), func(m board.Move) int {
		next := p.After(m)
		if !s.sound(next) {
			return -1_000_000
		}
		pawn, _ := s.pawn(p)
		king := next.King(weak)
		score := 10*p.Victim(m).Worth() + points(30, king.File() == pawn.File()) - 5*s.kingToPawn(next, weak)
		if p.Pieces(weak, board.Rook) == 0 {
			return score + points(50, opposed(next))
		}
		score += points(10, m.From() != p.King(weak)) - points(500, canTakeRook(next))
		score += board.Distance(next.Pieces(weak, board.Rook).First(), next.King(s.strong))
		if s.barsTheKing(next) {
			return score + 200
		}
		if !s.behind(next) {
			return score
		}
		rook := next.Pieces(weak, board.Rook).First().SeenBy(s.strong)
		return score + 100 - 5*rook.Rank() + points(50, next.Checkers != 0)
	})
}

// thirdRankPawn reports whether the pawn has reached the defender's third rank.
func (s *Start) thirdRankPawn(p *board.Position) bool {
	pawn, _ := s.pawn(p)
	return pawn.Rank() >= 5
}

// barsTheKing reports whether the defender's rook holds its third rank, which king and pawn have yet to reach.
func (s *Start) barsTheKing(p *board.Position) bool {
	rooks := p.Pieces(s.strong.Other(), board.Rook).SeenBy(s.strong)
	return rooks&(board.Rank1<<40) != 0 && !s.thirdRankPawn(p) && p.King(s.strong).SeenBy(s.strong).Rank() < 5
}

// behind reports whether the defender's rook is on one of the three far ranks.
func (s *Start) behind(p *board.Position) bool {
	rooks := p.Pieces(s.strong.Other(), board.Rook).SeenBy(s.strong)
	return rooks != 0 && rooks.First().Rank() < 3
}

func (s *Start) defenceIdea(p *board.Position, m board.Move) string {
	next := p.After(m)
	weak := s.strong.Other()
	kingMoves := m.From() == p.King(weak)
	switch {
	case p.Victim(m) != 0:
		return fmt.Sprintf("You can take the %s.", rules.Kind(p.Victim(m)))
	case kingMoves && p.Checkers != 0:
		return "Step out of check, and stay close to the pawn's path."
	case kingMoves && opposed(next):
		return "Take the opposition: face the other king with one square between."
	case kingMoves:
		return "Keep to the pawn's path, ready to face the other king when it comes forward."
	case s.barsTheKing(next) && s.barsTheKing(p):
		return "Wait, and keep your third rank barred."
	case s.barsTheKing(next):
		return "Bar the other king from your third rank."
	case next.Checkers != 0:
		return "Give the king no rest. Check it from a distance."
	case s.behind(next):
		return "Your rook belongs far behind the pawn, ready to check."
	}
	return "Keep your king where it is, and your rook active."
}
