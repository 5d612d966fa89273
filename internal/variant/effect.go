package variant

import (
	"slices"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Step is an action that was played.
type Step struct {
	Action  Action
	Name    string // as the move list writes it
	After   Position
	Effects Effects
}

// Taken returns the pieces that left the board.
func (s Step) Taken() []rules.Piece {
	var taken []rules.Piece
	for _, e := range s.Effects {
		if e.Kind == Captured || e.Kind == Destroyed {
			taken = append(taken, e.Piece)
		}
	}
	return taken
}

// EffectKind is one thing that an action can do.
type EffectKind uint8

// The kinds of Effect.
const (
	Moved     EffectKind = iota // from From; castling gives the king's move, then the rook's
	Captured                    // by the piece that now stands on From
	Promoted                    // Piece is what the pawn became
	Placed                      // a new piece came onto the board
	Destroyed                   // it left the board, but no piece took it
	Checked                     // Piece is the king; there is one of these for each attacker, on From
	Special                     // only Event can describe it, such as a hit on a monster
)

// Effect is something that happened to Piece on the square At. From is NoSquare where it has no use.
type Effect struct {
	Kind     EffectKind
	Piece    rules.Piece
	At, From rules.Square
	Event    league.Event // in League, the rules' own account of any effect but Checked
}

// Remote reports whether a capture was made from another square, and not by a move of chess's kind.
func (e Effect) Remote() bool { return e.Event.How > league.EnPassant }

// Effects is all that an action did, in order: the moves first, and any check last.
type Effects []Effect

// First returns the first effect of a kind.
func (effects Effects) First(kind EffectKind) (Effect, bool) {
	for _, e := range effects {
		if e.Kind == kind {
			return e, true
		}
	}
	return Effect{}, false
}

// Slay reports whether one of League's monsters is slain.
func (effects Effects) Slay() bool {
	return slices.ContainsFunc(effects, func(e Effect) bool { return e.Event.Kind == league.Slain })
}

// Castling reports whether the action was a castling, and returns its two moves.
func (effects Effects) Castling() (Castling, bool) {
	if len(effects) < 2 || effects[1].Kind != Moved {
		return Castling{}, false
	}
	king := rules.Move{From: effects[0].From, To: effects[0].At}
	rook := rules.Move{From: effects[1].From, To: effects[1].At}
	return Castling{King: king, Rook: rook}, true
}

// Lead reports whether the effects lead from one board to another.
func (effects Effects) Lead(board, after rules.Board) bool {
	// A capture is listed after the move that makes it, but its victim has to leave first.
	if e, ok := effects.First(Captured); ok {
		if board[e.At] != e.Piece {
			return false
		}
		board[e.At] = rules.Piece{}
	}
	for _, e := range effects {
		switch e.Kind {
		case Moved:
			if board[e.From] != e.Piece {
				return false
			}
			board[e.From] = rules.Piece{}
			board[e.At] = e.Piece
		case Promoted, Placed:
			board[e.At] = e.Piece
		case Destroyed:
			if board[e.At] != e.Piece {
				return false
			}
			board[e.At] = rules.Piece{}
		}
	}
	return board == after
}

// Castling is one way to castle, as the moves of the king and of the rook.
type Castling = rules.Castling

// Kingside reports whether a castling is with the rook on the king's side.
func Kingside(c Castling) bool { return c.Rook.From > c.King.From }

// ChessEffects returns what a legal move of chess does to a board. The null move does nothing.
func ChessEffects(board rules.Board, m rules.Move) Effects {
	if m.From == m.To {
		return nil
	}
	after := board
	var effects Effects
	move := func(m rules.Move) {
		effects = append(effects, Effect{Kind: Moved, Piece: board[m.From], At: m.To, From: m.From})
		after[m.From] = rules.Piece{}
		after[m.To] = board[m.From]
	}
	move(m)
	if castling, ok := board.Castling(m); ok {
		move(castling.Rook)
	}
	if victim := board.Victim(m); victim != rules.NoSquare {
		effects = append(effects, Effect{Kind: Captured, Piece: board[victim], At: victim, From: m.To})
		if victim != m.To {
			after[victim] = rules.Piece{}
		}
	}
	if m.Promotion != rules.NoKind {
		after[m.To].Kind = m.Promotion
		effects = append(effects, Effect{Kind: Promoted, Piece: after[m.To], At: m.To, From: rules.NoSquare})
	}
	side := board[m.From].Color
	king := after.King(side.Other())
	if king == rules.NoSquare {
		return effects
	}
	return append(effects, checks(after[king], king, after.Attackers(king, side))...)
}

// LeagueEffects returns what the action that led to a position did.
func LeagueEffects(after *league.Position) Effects {
	var effects Effects
	for _, event := range after.Events() {
		effects = append(effects, Effect{Kind: kindOf(event), Piece: event.Piece, At: event.At, From: event.From, Event: event})
	}
	// In the middle of a turn the mover's king is not the one that the action can have checked.
	if after.State().Phase != league.MainPhase || !after.InCheck() {
		return effects
	}
	board := after.Board()
	king := board.King(after.Turn())
	return append(effects, checks(board[king], king, after.Attackers())...)
}

func kindOf(event league.Event) EffectKind {
	switch event.Kind {
	case league.Moved:
		return Moved
	case league.Captured:
		return Captured
	case league.Promoted:
		return Promoted
	case league.Bought:
		return Placed
	case league.Bitten, league.Crushed:
		return Destroyed
	}
	return Special
}

func checks(king rules.Piece, at rules.Square, attackers []rules.Square) Effects {
	var effects Effects
	for _, from := range attackers {
		effects = append(effects, Effect{Kind: Checked, Piece: king, At: at, From: from})
	}
	return effects
}
