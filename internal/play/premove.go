package play

import (
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
)

// Waiting reports whether the person is waiting on the other seat, and so could premove.
func (t *Table) Waiting() bool {
	g := t.game
	return g.Alone() && t.seated() && t.Live() && (t.phase == Thinking || t.phase == Animating) && !g.Outcome().Over()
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
