// Package words puts what happens on the board into plain sentences, for the screen and the voice.
package words

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// Sentence gives text a full stop, and a capital unless it begins with a move or a path:
// bxc3 and Bxc3 are different moves.
func Sentence(text string) string {
	text = strings.TrimSpace(text)
	if text == "" {
		return ""
	}
	if !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	word, _, _ := strings.Cut(text, " ")
	if strings.ContainsAny(word, `12345678/\`) && !strings.HasSuffix(word, ",") {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Step describes a move of chess, such as "White knight takes pawn on e5".
func Step(before variant.Position, s variant.Step) string {
	moved, ok := s.Effects.First(variant.Moved)
	if !ok {
		return before.Turn().String() + " passes"
	}
	victim, captures := s.Effects.First(variant.Captured)
	if captures && victim.At != moved.At {
		return fmt.Sprintf("%s pawn takes pawn en passant on %s", moved.Piece.Color, moved.At)
	}
	return Move(s.Effects)
}

// Move describes the move with which some effects begin: where the piece goes, what it takes there and
// what it becomes.
func Move(effects variant.Effects) string {
	moved := effects[0]
	side := moved.Piece.Color.String()
	if castling, ok := effects.Castling(); ok {
		if variant.Kingside(castling) {
			return side + " castles kingside"
		}
		return side + " castles queenside"
	}
	text := fmt.Sprintf("%s %s to %s", side, moved.Piece.Kind, moved.At)
	if victim, ok := effects.First(variant.Captured); ok && victim.At == moved.At {
		text = fmt.Sprintf("%s %s takes %s on %s", side, moved.Piece.Kind, victim.Piece.Kind, moved.At)
	}
	if promoted, ok := effects.First(variant.Promoted); ok {
		text += " and becomes a " + promoted.Piece.Kind.String()
	}
	return text
}

// Turn says who is to move, and whether in check.
func Turn(p variant.Position) string {
	if p.InCheck() {
		return [...]string{"White is in check", "Black is in check"}[p.Turn()]
	}
	return [...]string{"White to move", "Black to move"}[p.Turn()]
}

// Piece names a piece, such as "white rook".
func Piece(p rules.Piece) string {
	return strings.ToLower(p.Color.String()) + " " + p.Kind.String()
}

// Square says what stands on a square, such as "e2, white pawn".
func Square(board rules.Board, sq rules.Square) string {
	if board[sq].Kind == rules.NoKind {
		return sq.String() + ", empty"
	}
	return sq.String() + ", " + Piece(board[sq])
}

// Headline says how a game ended, to the people who played it.
func Headline(setup *play.Setup, o rules.Outcome) string {
	winner, decided := o.Result.Winner()
	how := ""
	if o.Reason == rules.Timeout {
		how = " on time"
	}
	switch {
	case !o.Over():
		return "Unfinished game"
	case !decided:
		return "Draw"
	case setup.Alone() && winner == setup.Side:
		return "You win" + how
	}
	return Player(setup, winner) + " wins" + how
}

// Name is what a sentence calls a side. The colour stands in for a name that nobody chose, that both
// players have, or that would not fit.
func Name(setup *play.Setup, side rules.Color) string {
	const longestName = 16 // of a longer one's headline, the verb would be cut off
	name := setup.OwnName(side)
	if name == "" || name == setup.OwnName(side.Other()) || utf8.RuneCountInString(name) > longestName {
		return side.String()
	}
	return name
}

// Player is Name, except that a person's nameless opponent is called as on its card, such as "Computer".
func Player(setup *play.Setup, side rules.Color) string {
	card := setup.Name(side)
	if setup.Alone() && side != setup.Side && setup.OwnName(side) == "" && !strings.EqualFold(card, "you") {
		return card
	}
	return Name(setup, side)
}

// Resigning says what would follow if a side resigned.
func Resigning(setup *play.Setup, side rules.Color, drawn bool) string {
	who := Player(setup, side) + " gives up"
	if setup.Alone() {
		who = "You give up"
	}
	other := Player(setup, side.Other())
	if drawn {
		return who + ". Since " + other + " could never mate, the game is drawn."
	}
	return who + ", and " + other + " wins the game."
}

// Win says how a game was won, or nothing if that is not known.
func Win(reason rules.Reason, winner, loser string) string {
	switch reason {
	case rules.Checkmate:
		return "Checkmate by " + winner
	case rules.Resignation:
		return loser + " resigned"
	case rules.Timeout:
		return loser + " ran out of time"
	}
	return ""
}

// Reason says why a game was drawn, or nothing if that is not known.
func Reason(o rules.Outcome) string {
	switch o.Reason {
	case rules.Stalemate:
		return "Stalemate: no legal move, and no check"
	case rules.InsufficientMaterial:
		return "Insufficient material: nobody can mate"
	case rules.Repetition:
		return "Threefold repetition"
	case rules.FiftyMoves:
		return "Fifty moves with no capture or pawn move"
	case rules.Resignation:
		return "One side resigned, but the other could never mate"
	case rules.Agreement:
		return "Both players agreed"
	case rules.Timeout:
		return "Time ran out, but no mate was possible"
	}
	return ""
}

// Ending is a reason, in its variant's wording, and the Headline as one announcement.
func Ending(setup *play.Setup, o rules.Outcome, reason string) string {
	return strings.TrimSpace(Sentence(reason) + " " + Sentence(Headline(setup, o)))
}

// Clock writes a time left, rounding down.
func Clock(left time.Duration, tenths bool) string {
	s := int(left / time.Second)
	switch {
	case tenths:
		return fmt.Sprintf("%d:%02d.%d", s/60, s%60, left%time.Second/(time.Second/10))
	case s >= 3600:
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Points writes a score, such as "2½".
func Points(points float32) string {
	whole := int(points)
	switch {
	case points == float32(whole):
		return fmt.Sprint(whole)
	case whole == 0:
		return "½"
	default:
		return fmt.Sprint(whole, "½")
	}
}
