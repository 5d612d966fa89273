package drill

import (
	"fmt"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/train/drill/ending"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// State is how an attempt stands.
type State uint8

// The states.
const (
	Going  State = iota
	Thrown       // the win or the draw is gone, until the move is taken back
	Done
)

// Verdict is a state, with its reason unless the attempt is still going.
type Verdict struct {
	State      State
	Head, Text string // a few words, and a sentence or two
}

func done(head, text string) Verdict { return Verdict{State: Done, Head: head, Text: text} }

func (a *Attempt) thrown(format string, args ...any) Verdict {
	head := "The win is gone"
	if a.Drill.Holding() {
		head = "The draw is gone"
	}
	return Verdict{State: Thrown, Head: head, Text: fmt.Sprintf(format, args...)}
}

// other names the side that the player is up against.
func (a *Attempt) other() string { return a.Player().Other().String() }

// name returns a legal move of the latest position in algebraic notation.
func (a *Attempt) name(m board.Move) string {
	return variant.Chess(a.Latest().After).SAN(variant.Action(m.String()).Move())
}

// judge returns the verdict on the move that the player has just made, and the answer to it, if any.
func (a *Attempt) judge(played board.Move) (Verdict, board.Move) {
	switch {
	case a.Latest().After.Outcome().Over():
		return a.judgeEnd(), 0
	case a.Drill.Holding():
		return a.judgeDefence()
	}
	return a.judgeAttack(played)
}

// judgeEnd is for a game that the rules have ended.
func (a *Attempt) judgeEnd() Verdict {
	outcome := a.Latest().After.Outcome()
	winner, decided := outcome.Result.Winner()
	switch {
	case decided && winner == a.Player():
		return done("Checkmate", "")
	case decided:
		return a.thrown("That allows mate.")
	case !a.Drill.Holding() && outcome.Reason == rules.Stalemate:
		return a.thrown("Stalemate: %s is not in check, and has no move. Leave the king a square until you give mate.", a.other())
	case !a.Drill.Holding():
		return a.thrown("%s That is a draw.", drawReasons[outcome.Reason])
	case a.now().Occupied().Count() == 2:
		return done("Draw held", pawnWon)
	}
	return done("Draw held", drawReasons[outcome.Reason])
}

const pawnWon = "You have won the pawn."

var drawReasons = map[rules.Reason]string{
	rules.Stalemate:            "It is stalemate.",
	rules.InsufficientMaterial: "Too little is left to mate with.",
	rules.Repetition:           "The same position has come up three times.",
	rules.FiftyMoves:           "Fifty moves have passed with no capture and no pawn move.",
}

func (a *Attempt) judgeAttack(played board.Move) (Verdict, board.Move) {
	p := a.now()
	reply := a.defence()
	next := p.After(reply)
	_, hasPawn := a.pawn(p)
	switch {
	case played.Promotion() != 0 && !a.value(p).Known:
		return a.judgeUnderpromotion(played), 0
	case !a.sound(p):
		return a.whyDrawn(played, reply), reply
	case a.occurrences(next) >= 2:
		return a.thrown("%s brings up the same position for the third time, which is a draw.", a.name(reply)), reply
	case next.Halfmoves >= fiftyMoves:
		return a.thrown("%s That is a draw.", drawReasons[rules.FiftyMoves]), reply
	case a.outOfTime():
		left := (fiftyMoves - int(p.Halfmoves)) / 2
		return a.thrown("Mate is %d moves away, and the fifty-move rule leaves you only %d.", a.Left(), left), 0
	case played.Promotion() != 0:
		return done("Safely promoted", ""), 0
	case a.Drill.goal == ending.Promotion && !hasPawn:
		return done("Won", a.other()+" has stopped the pawn, but loses all the same."), 0
	}
	return Verdict{}, reply
}

// outOfTime reports whether the mate cannot come within fifty moves. It is never sure of that with two
// rooks, since giving one up would start the count again.
func (a *Attempt) outOfTime() bool {
	p := a.now()
	return a.Drill.goal == ending.Mate && !p.Kinds(board.Rook).Several() && int(p.Halfmoves)+2*a.Left() > fiftyMoves
}

// judgeUnderpromotion is for a new piece that the tables do not have. It wins if nothing can be taken,
// and the player is then a rook ahead.
func (a *Attempt) judgeUnderpromotion(played board.Move) Verdict {
	p := a.now()
	lead := p.Pieces(a.strong, board.Rook).Count() - p.Pieces(a.strong.Other(), board.Rook).Count()
	queening, _ := a.positions[len(a.positions)-2].ParseMove(played.String()[:4] + "q")
	if lead > 0 && a.sound(a.positions[len(a.positions)-2].After(queening)) {
		return done("Safely promoted", "")
	}
	return a.thrown("A %s is not enough to win with here.", rules.Kind(played.Promotion()))
}

// whyDrawn explains a move that the tables say has given the win away.
func (a *Attempt) whyDrawn(played, reply board.Move) Verdict {
	p := a.now()
	next := p.After(reply)
	bare := p.Side(a.strong.Other()).Count() == 1
	victim := rules.Kind(p.Victim(reply))
	switch {
	case victim == rules.Bishop:
		return a.thrown("The bishop hangs: %s takes it, and one bishop cannot mate.", a.name(reply))
	case victim == rules.Rook && canTakeRook(next):
		return a.thrown("%s trades rooks with %s, and is then in time to stop the pawn.", a.other(), a.name(reply))
	case victim != rules.NoKind && canTakeRook(next):
		return a.thrown("%s takes the %s, and taking back does not win.", a.name(reply), victim)
	case victim != rules.NoKind:
		return a.thrown("The %s hangs: %s takes it.", victim, a.name(reply))
	case a.Drill.goal == ending.Mate:
		return a.thrown("After %s you cannot save your piece without giving stalemate or losing another.", a.name(reply))
	case !bare && next.Checkers != 0:
		return a.thrown("%s checks with %s, and you cannot escape and still promote safely.", a.other(), a.name(reply))
	case !bare:
		return a.thrown("After %s, %s is in time to stop the pawn.", a.name(reply), a.other())
	case opposed(next):
		return a.thrown("%s takes the opposition with %s: the kings face each other, and yours must give way.", a.other(), a.name(reply))
	case p.At(played.To()).Kind() == board.Pawn:
		return a.thrown("The pawn went too soon. After %s your king cannot clear the way for it.", a.name(reply))
	}
	return a.thrown("After %s your king cannot win the squares ahead of the pawn.", a.name(reply))
}

func (a *Attempt) judgeDefence() (Verdict, board.Move) {
	p := a.now()
	reply := a.attack()
	switch {
	case !a.sound(p):
		return a.whyLost(reply), reply
	case p.Pieces(a.strong, board.Pawn)|p.Pieces(a.strong, board.Queen) == 0:
		return done("Draw held", pawnWon), 0
	case a.Left() <= 0:
		return done("Draw held", fmt.Sprintf("%s has found no way through in %d moves.", a.other(), a.Drill.Hold)), 0
	}
	return Verdict{}, reply
}

// whyLost explains a move that the tables say has given the draw away.
func (a *Attempt) whyLost(reply board.Move) Verdict {
	p := a.now()
	next := p.After(reply)
	hasRook := p.Pieces(a.strong.Other(), board.Rook) != 0
	kingMoves := reply.From() == p.King(a.strong)
	switch {
	case next.Mated():
		return a.thrown("That allows mate with %s.", a.name(reply))
	case p.Victim(reply) != 0 && canTakeRook(next):
		return a.thrown("%s trades rooks with %s, and the pawn then wins by itself.", a.other(), a.name(reply))
	case p.Victim(reply) != 0:
		return a.thrown("Your rook hangs: %s takes it.", a.name(reply))
	case reply.Promotion() != 0:
		return a.thrown("The pawn promotes safely with %s.", a.name(reply))
	case !hasRook && kingMoves && opposed(next):
		return a.thrown("%s takes the opposition with %s: the kings face each other, and yours must give way.", a.other(), a.name(reply))
	case !hasRook:
		return a.thrown("After %s your king cannot stay in front of the pawn.", a.name(reply))
	case a.kingToPawn(next, a.strong.Other()) > 2:
		return a.thrown("Your king has left the pawn's path. After %s it cannot get back in time.", a.name(reply))
	case a.thirdRankPawn(next) && !a.behind(next):
		return a.thrown("Your rook needed room to check from behind. After %s you cannot both guard your king and stop the pawn.", a.name(reply))
	}
	return a.thrown("After %s your king is driven from the pawn's path, or you lose your rook.", a.name(reply))
}

// canTakeRook reports whether the side to move can take a rook.
func canTakeRook(p *board.Position) bool {
	for _, m := range p.LegalMoves() {
		if p.Victim(m) == board.Rook {
			return true
		}
	}
	return false
}
