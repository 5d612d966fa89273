package boardview

import (
	"slices"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// selection turns squares that the player points out into choices, whichever way they were pointed out.
type selection struct {
	env   *ui.Env
	state State

	selected            rules.Square
	selectable, targets draw.Squares
	pending             rules.Move   // made, but in one of several ways
	sketches            []rules.Move // the player's own arrows and circles
	begun               game.Shape   // by the keyboard; its Color is zero if none is
	choices             []Choice
}

// set takes a new state, and drops whatever it no longer allows.
func (s *selection) set(state State) {
	if state.Position != s.state.Position {
		s.sketches = nil
		s.pending = rules.Move{}
		// A piece that was picked up for a premove stays in hand while the other side moves.
		if state.Before != s.state.Position {
			s.selected = rules.NoSquare
		}
	}
	if state.Pen == 0 || state.Position != s.state.Position {
		s.begun = game.Shape{}
	}
	if state.Covered || len(state.Actions) == 0 {
		s.pending = rules.Move{}
	}
	s.state = state
	s.refresh()
}

func (s *selection) refresh() {
	s.selectable, s.targets = s.state.options(s.selected)
	if !s.selectable.Has(s.selected) {
		s.selected = rules.NoSquare
	}
}

func (s *selection) emit(choice Choice) {
	s.choices = append(s.choices, choice)
	s.env.Widgets.Stale = true
}

func (s *selection) deselect() {
	s.selected = rules.NoSquare
	s.refresh()
}

// isOwn reports whether a square holds a piece of somebody at this screen, movable or not.
func (s *selection) isOwn(sq rules.Square) bool {
	return !s.state.Covered && piecesOf(&s.state.Layout.Board, s.state.Sides).Has(sq)
}

// isTarget reports whether pointing out a square would move the selected piece.
func (s *selection) isTarget(sq rules.Square) bool {
	return s.targets.Has(s.state.destination(s.selected, sq))
}

func (s *selection) answers() (squares draw.Squares) {
	for sq := range s.state.Answers {
		squares.Add(sq)
	}
	return squares
}

// pickUp selects a piece.
func (s *selection) pickUp(sq rules.Square) {
	s.selected = sq
	s.sketches = nil
	s.refresh()
	s.env.Sound(cue.Select)
	s.emit(Choice{Kind: Selected, Move: rules.Move{From: sq, To: sq}})
}

// tap acts on a square, or on none, that was pointed out by pointer or keyboard.
func (s *selection) tap(sq rules.Square) {
	answer, answers := s.state.Answers[sq]
	switch {
	case s.state.Covered:
	case s.state.Pen != 0:
		s.penTap(sq)
	case s.state.Free:
		s.emit(Choice{Kind: Placed, Move: rules.Move{From: s.selected, To: sq}})
		s.deselect()
	case answers:
		s.act(answer)
	case s.isTarget(sq):
		s.move(rules.Move{From: s.selected, To: s.state.destination(s.selected, sq)})
	case s.selectable.Has(sq) && sq != s.selected:
		s.pickUp(sq)
	default:
		s.miss(sq, false)
	}
}

// drop lets go of the selected piece over a square, or over none.
func (s *selection) drop(sq rules.Square) {
	if s.state.Free || s.isTarget(sq) {
		s.tap(sq)
		return
	}
	s.miss(sq, true)
}

// miss follows a tap or a drop that makes no move. A tap also clears the player's marks.
func (s *selection) miss(sq rules.Square, dropped bool) {
	refused := dropped || s.isStuck(sq)
	if refused {
		s.env.Sound(cue.Refused)
	}
	s.emit(Choice{Kind: Missed, Move: rules.Move{From: s.selected, To: sq}, Refused: refused, Dropped: dropped})
	if !dropped {
		s.sketches = nil
		s.callOffPremove()
	}
	s.deselect()
}

// isStuck reports whether a square holds a piece whose turn it is, and which cannot move.
func (s *selection) isStuck(sq rules.Square) bool {
	if len(s.state.Actions) == 0 || s.state.Asking || sq == rules.NoSquare || sq == s.selected {
		return false
	}
	piece := s.state.Layout.Board[sq]
	return piece.Kind != rules.NoKind && piece.Color == s.state.Position.Turn()
}

func (s *selection) hasPremove() bool { return s.state.Marks.Premove != rules.Move{} }

func (s *selection) callOffPremove() {
	if s.hasPremove() {
		s.emit(Choice{Kind: Premoved})
	}
}

// move chooses the action that makes a move. If there are several, the move is left pending.
func (s *selection) move(m rules.Move) {
	s.env.Notices.WithdrawReply()
	if s.state.Premoves {
		s.emit(Choice{Kind: Premoved, Move: m})
		s.deselect()
		return
	}
	if m.Promotion == rules.NoKind && s.state.AutoQueen && variant.Promotes(s.state.Actions, m) {
		m.Promotion = rules.Queen
	}
	ways := variant.Ways(s.state.Actions, m)
	switch len(ways) {
	case 0:
		s.env.Sound(cue.Refused)
		s.deselect()
	case 1:
		s.act(ways[0])
	default:
		s.selected = m.From
		s.pending = m
		s.refresh()
		s.emit(Choice{Kind: Pending, Move: m})
	}
}

// promoting reports whether the pending move waits for the piece that a pawn becomes.
func (s *selection) promoting() bool {
	m := s.pending
	return m.From != m.To && m.Promotion == rules.NoKind && variant.Promotes(s.state.Actions, m)
}

func (s *selection) cancelPending() {
	s.pending = rules.Move{}
	s.deselect()
}

func (s *selection) act(action variant.Action) {
	s.env.Notices.WithdrawReply()
	s.cancelPending()
	s.emit(Choice{Kind: Acted, Action: action})
}

// sketch draws an arrow or a circle, or rubs the same one out. It calls off a premove instead, if
// there is one.
func (s *selection) sketch(m rules.Move) {
	i := slices.Index(s.sketches, m)
	switch {
	case s.hasPremove():
		s.callOffPremove()
	case m.From == rules.NoSquare || m.To == rules.NoSquare:
	case i >= 0:
		s.sketches = slices.Delete(s.sketches, i, i+1)
	default:
		s.sketches = append(s.sketches, m)
	}
}

// clear drops the selection, the sketches and the premove, and reports whether there were any.
func (s *selection) clear() bool {
	if s.selected == rules.NoSquare && len(s.sketches) == 0 && !s.hasPremove() {
		return false
	}
	s.sketches = nil
	s.callOffPremove()
	s.deselect()
	return true
}
