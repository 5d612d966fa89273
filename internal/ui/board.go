package ui

import (
	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// mayMove reports whether a person may try a move in the position shown. Away from the latest
// position, that leads to a question.
func (u *UI) mayMove() bool {
	t := u.table
	if s := u.study(); s != nil {
		return s.mayMove()
	}
	if g := t.Game(); g.Mode == play.Replay || !t.Live() {
		return (g.Mode == play.Replay || g.Person(t.Shown().Actor())) && !g.Remote() && !t.Shown().Outcome().Over()
	}
	return t.Phase() == play.Player || t.Phase() == play.Promotion
}

func (u *UI) mayPremove() bool {
	return u.settings.Premoves && u.table.Waiting() && u.chess() != nil
}

// actions returns all that can be done in the position shown.
func (u *UI) actions() []variant.Action {
	return u.hand.actions.of(u.shown(), variant.Position.Actions)
}

// options returns the pieces that can be selected now, and where the one on from can go.
func (u *UI) options(from rules.Square) (selectable, targets draw.Squares) {
	p := u.shown()
	switch d := u.top(); {
	case u.editor() != nil:
		return u.editor().occupied(), 0
	case !u.atBoard() && d.name != promotionDialog, u.arena.question().revocable:
	case u.mayMove():
		for _, a := range u.actions() {
			m := a.Move()
			if m.From == m.To {
				continue
			}
			if selectable.Add(m.From); m.From == from {
				targets.Add(m.To)
			}
		}
	case u.mayPremove():
		for sq, piece := range p.Board() {
			if piece.Kind != rules.NoKind && piece.Color == u.table.Game().Side {
				selectable.Add(rules.Square(sq))
			}
		}
		if selectable.Has(from) {
			for _, to := range variant.Reach(p, from) {
				targets.Add(to)
			}
		}
	}
	return selectable, targets
}

// destination turns the king's own rook into the square that castling takes it to.
func (u *UI) destination(sq rules.Square) rules.Square {
	board, from := u.shown().Board(), u.hand.selected
	if from == rules.NoSquare || sq == rules.NoSquare || board[from].Kind != rules.King || from.File() != 4 ||
		board[sq] != (rules.Piece{Color: board[from].Color, Kind: rules.Rook}) {
		return sq
	}
	switch sq - from {
	case 3:
		return from + 2
	case -4:
		return from - 2
	}
	return sq
}

func (u *UI) wouldMove(sq rules.Square) bool { return u.hand.targets.Has(u.destination(sq)) }

// touch is a tap on a square, or on none, by pointer or keyboard.
func (u *UI) touch(sq rules.Square) {
	h := &u.hand
	switch {
	case u.editor() != nil:
		u.editor().touch(h.selected, sq)
		h.selected = rules.NoSquare
	case u.arena.touch(sq):
	case u.wouldMove(sq):
		u.move(rules.Move{From: h.selected, To: u.destination(sq)})
	case h.selectable.Has(sq) && sq != h.selected:
		u.choose(sq)
	default:
		if p := u.shown(); u.arena.refuses(h.selected, sq) || u.mayMove() && sq != rules.NoSquare && sq != h.selected &&
			p.Board()[sq].Kind != rules.NoKind && p.Board()[sq].Color == p.Turn() {
			u.sound(cue.Refused)
		}
		h.selected, h.sketches = rules.NoSquare, nil
		u.table.SetPremove(rules.Move{})
	}
}

func (u *UI) choose(sq rules.Square) {
	u.hand.selected, u.hand.sketches = sq, nil
	u.table.KeepHintFor(sq)
	u.sound(cue.Select)
}

// move does with a move whatever the moment calls for.
func (u *UI) move(m rules.Move) {
	t := u.table
	u.withdraw(u.notices.reply)
	u.entry.open = false
	if m.Promotion == rules.NoKind && u.settings.AutoQueen && play.Promotes(u.shown(), m) {
		m.Promotion = rules.Queen
	}
	switch {
	case u.study() != nil:
		u.study().try(m)
	case t.Game().Mode == play.Replay || !t.Live():
		u.askToPlayOn(m)
	case u.mayPremove():
		t.SetPremove(m)
	case !t.Move(m, u.now):
		u.sound(cue.Refused)
	case t.Phase() == play.Promotion:
		u.askHow()
		return
	}
	u.hand.selected = rules.NoSquare
}

// act takes an action that leaves nothing to be chosen.
func (u *UI) act(a variant.Action) {
	u.withdraw(u.notices.reply)
	if u.hand.selected = rules.NoSquare; !u.table.Act(a, u.now) {
		u.sound(cue.Refused)
	}
}
