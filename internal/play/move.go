package play

import (
	"slices"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Move makes a person's move, and reports whether it was accepted. A promotion that names no piece
// enters the phase Promotion, where only that same move with a piece is accepted.
func (t *Table) Move(m rules.Move, now time.Time) bool {
	t.watchClock(now)
	choosing := t.phase == Promotion && m.From == t.promoting.From && m.To == t.promoting.To
	if t.phase != Player && !choosing || !t.Live() {
		return false
	}
	if m.Promotion == rules.NoKind && Promotes(t.game.Position(), m) {
		t.phase, t.promoting = Promotion, m
		return true
	}
	return t.commit(m, now)
}

// Promotes reports whether a move between those squares is a legal promotion.
func Promotes(p *rules.Position, m rules.Move) bool {
	m.Promotion = rules.Queen
	return slices.Contains(p.Moves(), m)
}

// Promoting returns the move that waits for its piece.
func (t *Table) Promoting() rules.Move { return t.promoting }

// CancelPromotion takes that move back.
func (t *Table) CancelPromotion() {
	if t.phase == Promotion {
		t.phase, t.promoting = Player, rules.Move{}
	}
}

// commit is the only way that a move enters the game, whoever offers it.
func (t *Table) commit(m rules.Move, now time.Time) bool {
	move, err := pgn.NewMove(t.game.Position(), m)
	if err != nil || m.From == m.To {
		return false
	}
	t.halt(now)
	if t.Live() {
		t.view++
	}
	t.game.add(move)
	t.phase = Animating
	t.rewritten()
	t.emit(Moved)
	if t.offer.Running() {
		t.OfferDraw()
	}
	return true
}

// Settle says that the latest move has been shown. Only then does the next clock start.
func (t *Table) Settle(now time.Time) {
	if t.phase == Animating {
		t.advance(now)
	}
}

// Waiting reports whether the person is waiting on the computer, and so could premove.
func (t *Table) Waiting() bool {
	g := t.game
	return g.Mode == Computer && t.Live() && (t.phase == Thinking || t.phase == Animating) && !g.Outcome().Over()
}

// Premove returns the move that will be tried when the person's turn comes, or the zero Move.
func (t *Table) Premove() rules.Move { return t.premove }

// SetPremove sets that move; the zero Move calls it off.
func (t *Table) SetPremove(m rules.Move) {
	if t.premove = (rules.Move{}); t.Waiting() {
		t.premove = m
	}
}

func (t *Table) playPremove(now time.Time) {
	m := t.premove
	if t.premove = (rules.Move{}); m.From == m.To {
		return
	}
	if m.Promotion == rules.NoKind && Promotes(t.game.Position(), m) {
		m.Promotion = rules.Queen
	}
	t.Move(m, now)
}

// Reach returns where a piece could go after any reply: its pattern on an empty board.
func Reach(p *rules.Position, from rules.Square) (reach draw.Squares) {
	piece, castling := p.Board()[from], p.Setup().Castling
	forward := 1 - 2*int(piece.Color)
	for to := range rules.Square(64) {
		files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
		x, y := max(files, -files), max(ranks, -ranks)
		var fits bool
		switch piece.Kind {
		case rules.Pawn:
			fits = ranks == forward && x <= 1 || ranks == 2*forward && x == 0 && from.Rank() == 1+5*int(piece.Color)
		case rules.Knight:
			fits = x*y == 2
		case rules.Bishop:
			fits = x == y
		case rules.Rook:
			fits = x*y == 0
		case rules.Queen:
			fits = x == y || x*y == 0
		case rules.King:
			fits = max(x, y) == 1 || y == 0 && (files == 2 && castling[piece.Color][0] || files == -2 && castling[piece.Color][1])
		}
		if fits && to != from {
			reach.Add(to)
		}
	}
	return reach
}
