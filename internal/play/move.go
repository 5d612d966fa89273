package play

import (
	"slices"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Move makes a person's move, and reports whether it was accepted. One that can be made in several
// ways enters the phase Promotion, where only those ways are accepted.
func (t *Table) Move(m rules.Move, now time.Time) bool {
	t.watchClock(now)
	switch ways := Ways(t.game.Position(), m); {
	case len(ways) == 0 || !t.accepts(m):
		return false
	case len(ways) == 1:
		return t.take(ways[0], now)
	}
	t.phase, t.promoting = Promotion, m
	return true
}

// Act takes any action for a person, and reports whether it was accepted.
func (t *Table) Act(a variant.Action, now time.Time) bool {
	t.watchClock(now)
	return t.accepts(a.Move()) && t.take(a, now)
}

func (t *Table) accepts(m rules.Move) bool {
	choosing := t.phase == Promotion && m.From == t.promoting.From && m.To == t.promoting.To
	return (t.phase == Player || choosing) && t.Live()
}

// Ways returns the actions that make a move. One that names no piece stands for every promotion.
func Ways(p variant.Position, m rules.Move) []variant.Action {
	return slices.DeleteFunc(p.Actions(), func(a variant.Action) bool {
		way := a.Move()
		if m.Promotion == rules.NoKind {
			way.Promotion = rules.NoKind
		}
		return way != m || m.From == m.To
	})
}

// Promotes reports whether a move between those squares is a legal promotion.
func Promotes(p variant.Position, m rules.Move) bool {
	m.Promotion = rules.Queen
	return len(Ways(p, m)) > 0
}

// Promoting returns the move whose way is being chosen.
func (t *Table) Promoting() rules.Move { return t.promoting }

// CancelPromotion takes that move back.
func (t *Table) CancelPromotion() {
	if t.phase == Promotion {
		t.phase, t.promoting = Player, rules.Move{}
	}
}

// commit is the only way that an action enters the game, whoever offers it.
func (t *Table) commit(a variant.Action, now time.Time) bool {
	step, err := t.game.Position().Play(a)
	if err != nil {
		return false
	}
	t.halt(now)
	if t.Live() {
		t.view++
	}
	t.game.add(step)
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
		t.follow(now)
	}
}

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
