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
	"grandmastergrid/rules/league"
)

// Sentence gives text a full stop, and a capital unless it begins with a move or a path:
// bxc3 and Bxc3 are different moves.
func Sentence(text string) string {
	if text = strings.TrimSpace(text); text == "" {
		return ""
	}
	if !strings.ContainsAny(text[len(text)-1:], ".?!") {
		text += "."
	}
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `12345678/\`) && !strings.HasSuffix(word, ",") {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Step describes an action and what followed from it.
func Step(before variant.Position, s variant.Step) string {
	if p := variant.Chess(before); p != nil {
		return chessMove(p, s.Action.Move())
	}
	a, _ := league.ParseAction(string(s.Action))
	return tell(variant.Arena(before), a, variant.Arena(s.After).Events())
}

// chessMove describes a move, such as "White knight takes pawn on e5".
func chessMove(p *rules.Position, m rules.Move) string {
	board := p.Board()
	piece, victim := board[m.From], p.Captured(m)
	text := fmt.Sprintf("%s %s to %s", piece.Color, piece.Kind, m.To)
	switch files := m.To.File() - m.From.File(); {
	case m.From == m.To:
		return p.Turn().String() + " passes"
	case piece.Kind == rules.King && files == 2:
		return piece.Color.String() + " castles kingside"
	case piece.Kind == rules.King && files == -2:
		return piece.Color.String() + " castles queenside"
	case victim == m.To:
		text = fmt.Sprintf("%s %s takes %s on %s", piece.Color, piece.Kind, board[victim].Kind, m.To)
	case victim != rules.NoSquare:
		text = fmt.Sprintf("%s pawn takes pawn en passant on %s", piece.Color, m.To)
	}
	if m.Promotion != rules.NoKind {
		text += " and becomes a " + m.Promotion.String()
	}
	return text
}

// Turn says who is to act, and whether in check.
func Turn(p variant.Position) string {
	if arena := variant.Arena(p); arena != nil && arena.State().Phase != league.MainPhase {
		return phases[arena.State().Phase][p.Actor()]
	}
	if p.InCheck() {
		return [...]string{"White is in check", "Black is in check"}[p.Turn()]
	}
	return [...]string{"White to move", "Black to move"}[p.Turn()]
}

// Square says what stands on a square, such as "e2, white pawn".
func Square(board rules.Board, sq rules.Square) string {
	if board[sq].Kind == rules.NoKind {
		return sq.String() + ", empty"
	}
	return sq.String() + ", " + pieceName(board[sq])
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
	case !setup.Alone():
		return winner.String() + " wins" + how
	case winner == setup.Side:
		return "You win" + how
	}
	return setup.Name(winner) + " wins" + how
}

// Reason says why a game ended, or nothing if that is not known.
func Reason(setup *play.Setup, o rules.Outcome) string {
	if text, differs := leagueReasons[o.Reason]; differs && variant.Arena(setup.Start) != nil {
		return text
	}
	winner, decided := o.Result.Winner()
	switch o.Reason {
	case rules.Checkmate:
		return "Checkmate by " + winner.String()
	case rules.Stalemate:
		return "Stalemate: no legal move, and no check"
	case rules.InsufficientMaterial:
		return "Insufficient material: nobody can mate"
	case rules.Repetition:
		return "Threefold repetition"
	case rules.FiftyMoves:
		return "Fifty moves with no capture or pawn move"
	case rules.Resignation:
		return winner.Other().String() + " resigned"
	case rules.Agreement:
		return "Both players agreed"
	case rules.Timeout:
		if decided {
			return winner.Other().String() + " ran out of time"
		}
		return "Time ran out, but no mate was possible"
	}
	return ""
}

// Ending is Reason and Headline as one announcement.
func Ending(setup *play.Setup, o rules.Outcome) string {
	return strings.TrimSpace(Sentence(Reason(setup, o)) + " " + Sentence(Headline(setup, o)))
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
	switch whole := int(points); {
	case points == float32(whole):
		return fmt.Sprint(whole)
	case whole == 0:
		return "½"
	default:
		return fmt.Sprint(whole, "½")
	}
}
