package play

import (
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// site is the Site tag of every game that is begun here.
const site = "Grandmaster Grid"

// The Event tags of the games that are begun here.
const (
	casualEvent = "Casual game"
	ratedEvent  = "Rated game"
)

// Game is a setup, and how far it has been played. Only a Table changes one.
type Game struct {
	Setup
	Entry Entry

	tree   *game.Game // its main line holds the moves played, and then those that Redo would bring back
	latest *game.Node // the last move played

	ending rules.Outcome      // how the main line ends off the board, if it does: by a flag, say
	ended  bool               // the ending is in force, and has not been undone
	undone bool               // the game has ended before, and that was taken back
	clocks timecontrol.Clocks // as they stood when last stopped
	score  [2]float32         // of the earlier games in this run of rematches, by seat

	// keepStored says that an ending or notes have been undone, and that the stored game keeps them.
	keepStored bool

	// These are for an online game.
	takebacks  int              // how many of the server's the moves allow for
	unanswered []online.Request // actions off the board that the server may not have had
}

// NewGame returns a game with no moves, begun at the given time.
func NewGame(setup Setup, now time.Time) *Game {
	if setup.Start == nil {
		setup.Start = variant.ChessPosition{Position: rules.Start()}
	}
	return newGame(setup, game.New(setup.Start), now)
}

// Branch returns a new game that begins with the moves that lead to a node of another game.
// It keeps their clock times only if asked to, and never a review's verdicts.
func Branch(tree *game.Game, from *game.Node, setup Setup, keepClocks bool, now time.Time) *Game {
	branch := tree.Until(from)
	branch.RemoveReview()
	for _, node := range branch.MainLine() {
		node.HasClock = node.HasClock && keepClocks
	}
	setup.Start = branch.Root().After
	g := newGame(setup, branch, now)
	if from.Ply() > 0 {
		g.Entry.Unrated = SetUp
	}
	return g
}

func newGame(setup Setup, tree *game.Game, now time.Time) *Game {
	tree.Tags = pgn.Tags{
		{Name: "Event", Value: casualEvent},
		{Name: "Site", Value: site},
		{Name: "Date", Value: now.Format("2006.01.02")},
		{Name: "Round", Value: "-"},
	}
	g := &Game{Setup: setup, tree: tree}
	g.goTo(tree.End())
	return g
}

// Tree returns the moves. Its cursor is the position that the player is looking at.
func (g *Game) Tree() *game.Game { return g.tree }

// Latest returns the last move played, or the root before the first.
func (g *Game) Latest() *game.Node { return g.latest }

// Position returns the latest position.
func (g *Game) Position() variant.Position { return g.latest.After }

// Live reports whether the player is looking at the latest position.
func (g *Game) Live() bool { return g.tree.Cursor() == g.latest }

// Outcome returns how the game stands.
func (g *Game) Outcome() rules.Outcome {
	if g.ended || g.Mode == Online {
		return g.ending
	}
	return g.Position().Outcome()
}

// hasEnded reports whether the game is over, or has been.
func (g *Game) hasEnded() bool { return g.undone || g.Outcome().Over() }

// Remote reports whether a server is judging the game, which is over only once the server says so.
func (g *Game) Remote() bool { return g.Mode == Online && !g.ended }

// Score returns a side's points over this game and the rematches before it.
func (g *Game) Score(side rules.Color) float32 {
	points := g.score[g.seat(side)]
	switch g.Outcome().Result {
	case rules.Win(side):
		points++
	case rules.Draw:
		points += .5
	}
	return points
}

// Resigner returns the side that a resignation or a draw offer at this screen speaks for.
func (g *Game) Resigner() rules.Color {
	if g.Alone() {
		return g.Side
	}
	return g.Position().Actor()
}

// personActs reports whether a person at this screen is to act in a node's position.
func (g *Game) personActs(node *game.Node) bool { return g.Person(node.After.Actor()) }

// ticking reports whether the clocks count, which they do once both sides have had a turn.
func (g *Game) ticking() bool {
	turns := 0
	for node := g.latest; node.Parent() != nil && turns < 2; node = node.Parent() {
		if node.OpensTurn() {
			turns++
		}
	}
	return g.Timed() && turns == 2
}

// goTo makes any node of the main line the latest, with the clocks as they stood there.
func (g *Game) goTo(node *game.Node) {
	g.latest = node
	g.ended = false
	g.clocks = g.ClocksAt(node)
	g.tree.Seek(node)
}

// forgetUndone removes whatever Redo would have brought back.
func (g *Game) forgetUndone() {
	for g.latest.Next() != nil {
		g.tree.Delete(g.latest.Next().Path())
	}
	g.ending = rules.Outcome{}
}

// add plays an action, in place of any that were undone.
func (g *Game) add(action variant.Action) error {
	// Trying the action first means that an illegal one costs nothing that could be redone.
	if _, err := g.Position().Play(action); err != nil {
		return err
	}
	g.forgetUndone()
	node, err := g.tree.Add(g.latest.Path(), action)
	if err != nil {
		return err
	}
	actor := g.Position().Actor()
	g.step(node)
	if g.Timed() {
		node.Clock = g.clocks[actor].Left.Round(time.Millisecond)
		node.HasClock = true
	}
	return nil
}

// step presses the clock, and makes the next node the latest. The cursor follows unless the player is looking back.
func (g *Game) step(next *game.Node) {
	if g.Timed() {
		g.clocks = g.Clock.Press(g.clocks, clockAction(next))
	}
	if g.Live() {
		g.tree.Seek(next)
	}
	g.latest = next
}

func (g *Game) end(outcome rules.Outcome) {
	g.forgetUndone()
	g.ending = outcome
	g.ended = true
}

// undoTarget returns the last position before now in which a person was to act, or nil. A
// resignation or a flag on a person's turn is a step of its own.
func (g *Game) undoTarget() *game.Node {
	if g.Remote() {
		return nil
	}
	node := g.latest.Parent()
	if g.ended && !g.Position().Outcome().Over() {
		node = g.latest
	}
	for node != nil && !g.personActs(node) {
		node = node.Parent()
	}
	return node
}

// redoTarget returns the next position in which a person was to act, or else the last one, and
// whether the game had ended there.
func (g *Game) redoTarget() (node *game.Node, ended bool) {
	node = g.latest.Next()
	for node != nil && !g.personActs(node) {
		node = node.Next()
	}
	if node == nil {
		return g.latest.End(), g.ending.Over()
	}
	return node, g.ending.Over() && node.After.Outcome().Over()
}

// CanUndo reports whether there is anything to take back.
func (g *Game) CanUndo() bool { return g.undoTarget() != nil }

// CanRedo reports whether anything that was taken back can be brought back.
func (g *Game) CanRedo() bool {
	return g.latest.Next() != nil || g.ending.Over() && !g.ended
}

// request describes the latest position to a seat, in a copy that another goroutine may keep.
func (g *Game) request() Request {
	r := Request{Game: g.tree.Until(g.latest)}
	if g.Timed() {
		side := g.Position().Actor()
		period, toGo := g.Clock[side].After(g.clocks[side].Moves)
		r.Remaining = max(g.clocks[side].UntilFlag(), time.Millisecond)
		r.Increment = period.Increment + period.Delay
		r.MovesToGo = toGo
	}
	return r
}
