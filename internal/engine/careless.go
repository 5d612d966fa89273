package engine

import "grandmastergrid/internal/engine/board"

// humanAppeal is how much a move appeals to a person before any calculation, in
// hundredths of the drift. It keeps a weak level's errors plausible.
func humanAppeal(g *board.Game, m board.Move) int {
	p := &g.Position
	kind := p.At(m.From()).Kind()
	n := len(g.Moves)
	switch {
	case m.Promotion() != 0 && m.Promotion() != board.Queen:
		return -100
	case p.Victim(m) != 0 && n > 0 && g.Moves[n-1].To() == m.To() && p.Gains(m, 100):
		return 100 // take the piece that has just moved, or take back
	case p.Victim(m) != 0 && p.Gains(m, 0):
		return 25
	case kind == board.King && board.Distance(m.From(), m.To()) == 2:
		return 30
	case kind == board.King && p.Pieces(p.Turn.Other(), board.Queen) != 0:
		return -40
	case n > 1 && g.Moves[n-2].From() == m.To() && g.Moves[n-2].To() == m.From():
		return -40 // straight back again
	case m.To().SeenBy(p.Turn).Rank() < m.From().SeenBy(p.Turn).Rank():
		return -10
	}
	return 0
}

// carelessMove chooses as a careless person does: by how the board looks after the
// move and whether the piece is safe where it lands, forgetting any other piece
// that can be won for up to overlooks. It returns zero if there is no legal move.
func carelessMove(p *board.Position, e Evaluator, overlooks int, bias func(board.Move) int) (choice board.Move) {
	best := -infinity
	for _, m := range p.LegalMoves() {
		next := *p
		next.Play(m)
		answers := next.LegalMoves()
		if len(answers) == 0 && next.Checkers != 0 {
			return m
		}
		loss := 0
		for _, answer := range answers {
			victim := next.Victim(answer)
			if victim != 0 && (answer.To() == m.To() || next.Gains(answer, overlooks+1)) {
				loss = max(loss, gain(&next, answer))
			}
		}
		if appeal := bias(m) - clampEval(e.Evaluate(&next)) - loss; appeal > best {
			best = appeal
			choice = m
		}
	}
	return choice
}

// gain returns roughly what a capture wins, or zero if it wins nothing.
func gain(p *board.Position, capture board.Move) int {
	const step = 50
	won := p.Victim(capture).Worth()
	for won > 0 && !p.Gains(capture, won) {
		won -= step
	}
	return max(won, 0)
}
