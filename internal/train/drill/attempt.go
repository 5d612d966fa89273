package drill

import (
	"fmt"

	"grandmastergrid/internal/engine/board"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/variant"
)

// MostStars is how many an attempt can earn.
const MostStars = 3

// Attempt is one go at a start. The player's move is judged at once, and the answer to it is made by
// Reply, so that a screen can show the one before the other.
type Attempt struct {
	*Start
	Tree  *game.Game // its cursor is the latest move
	Turns []Turn     // the player's moves
	Helps int        // hints and moves taken back

	positions []*board.Position // the start, and one for each ply
	verdict   Verdict
	reply     board.Move // still to be made
	hinted    *game.Node // where a hint was last counted
}

// Turn is one of the player's moves.
type Turn struct {
	Node      *game.Node
	Cost      int  // how many moves longer it has made the win
	Bridge    bool // it is a step of the Lucena's method, quickest or not
	GivesRook bool // the answer takes a rook
}

// Begin returns an attempt with no moves.
func (s *Start) Begin() *Attempt {
	return &Attempt{Start: s, Tree: game.New(variant.ChessPosition{Position: s.Position}), positions: []*board.Position{&s.plain}}
}

// Resume returns an attempt in which the player has made some moves. It stops at any that cannot be made.
func (s *Start) Resume(moves []string, helps int) *Attempt {
	a := s.Begin()
	a.Helps = min(max(helps, 0), MostStars) // more would change nothing
	for _, move := range moves {
		if err := a.Play(variant.Action(move)); err != nil {
			break
		}
		a.Reply()
	}
	return a
}

// Moves returns the player's moves, as Resume takes them.
func (a *Attempt) Moves() (moves []string) {
	for _, turn := range a.Turns {
		moves = append(moves, string(turn.Node.Action))
	}
	return moves
}

// Latest returns the last move made, or the start.
func (a *Attempt) Latest() *game.Node { return a.Tree.Cursor() }

// Verdict says how the attempt stands.
func (a *Attempt) Verdict() Verdict { return a.verdict }

// ReplyDue reports whether the other side has a move to make.
func (a *Attempt) ReplyDue() bool { return a.reply != 0 }

// Open reports whether the player may move.
func (a *Attempt) Open() bool { return a.verdict.State == Going && !a.ReplyDue() }

func (a *Attempt) now() *board.Position { return a.positions[len(a.positions)-1] }

// Play makes the player's move and judges it.
func (a *Attempt) Play(action variant.Action) error {
	before := a.now()
	m, legal := before.ParseMove(string(action))
	if !legal || !a.Open() {
		return fmt.Errorf("%.20q cannot be played now", string(action))
	}
	if err := a.add(m); err != nil {
		return err
	}
	turn := Turn{Node: a.Latest(), Bridge: a.buildsBridge(before, m)}
	if value := a.value(a.now()); value.Wins && !a.Drill.Holding() {
		turn.Cost = value.Moves + 1 - a.value(before).Moves
	}
	a.Turns = append(a.Turns, turn)
	a.verdict, a.reply = a.judge(m)
	a.Turns[len(a.Turns)-1].GivesRook = a.ReplyDue() && a.now().Victim(a.reply) == board.Rook
	return nil
}

// Reply makes the other side's move, if one is due.
func (a *Attempt) Reply() {
	m := a.reply
	if m == 0 {
		return
	}
	a.reply = 0
	if err := a.add(m); err != nil {
		panic(err) // the two boards disagree on what is legal
	}
	if a.verdict.State == Going && a.Latest().After.Outcome().Over() {
		a.verdict = a.judgeEnd()
	}
}

func (a *Attempt) add(m board.Move) error {
	node, err := a.Tree.Add(a.Latest().Path(), variant.Action(m.String()))
	if err != nil {
		return err
	}
	a.Tree.Seek(node)
	a.positions = append(a.positions, a.now().After(m))
	return nil
}

// CanTakeBack reports whether there is a move to take back.
func (a *Attempt) CanTakeBack() bool { return len(a.Turns) > 0 && a.verdict.State != Done }

// TakeBack undoes the player's last move and any answer to it, which counts as help.
func (a *Attempt) TakeBack() {
	if !a.CanTakeBack() {
		return
	}
	last := len(a.Turns) - 1
	a.Tree.Delete(a.Turns[last].Node.Path())
	a.Turns = a.Turns[:last]
	a.positions = a.positions[:2*last+1]
	a.verdict = Verdict{}
	a.reply = 0
	a.Helps++
}

// Left returns how many more moves the win takes with best play, or else how many are still to be held.
func (a *Attempt) Left() int {
	if a.Drill.Holding() {
		return a.Drill.Hold - len(a.Turns)
	}
	return a.value(a.now()).Moves
}

// Stars returns how many the attempt has earned, or can still earn at best.
func (a *Attempt) Stars() int {
	helps := a.Helps + points(1, a.verdict.State == Thrown) // the move must be taken back
	switch {
	case a.Drill.Holding():
		return MostStars - min(helps, 2)
	case helps > 0:
		return 1
	case len(a.Turns)+a.Left() > a.Target():
		return 2
	}
	return MostStars
}

// StarRules says what each star is for.
func (s *Start) StarRules() [MostStars]string {
	if s.Drill.Holding() {
		return [...]string{s.Drill.Task, "One hint or undo at most", "No hint or undo"}
	}
	return [...]string{s.Drill.Task, "No hint or undo", fmt.Sprintf("No help, and %d moves at most", s.Target())}
}

// occurrences counts how often a position has stood on the board.
func (a *Attempt) occurrences(p *board.Position) (count int) {
	for _, earlier := range a.positions {
		count += points(1, earlier.Key == p.Key)
	}
	return count
}

// Extra returns how many moves more than the fewest possible a finished win has taken. It is zero for a draw.
func (a *Attempt) Extra() int {
	if a.Drill.Holding() {
		return 0
	}
	return len(a.Turns) - a.Fewest
}

// Share says how much of the way has been gone, from 0 to 1.
func (a *Attempt) Share() float32 {
	switch {
	case a.verdict.State == Done:
		return 1
	case a.verdict.State == Thrown:
		return 0
	case a.Drill.Holding():
		return float32(len(a.Turns)) / float32(a.Drill.Hold)
	}
	return max(0, 1-float32(a.Left())/float32(a.Fewest))
}
