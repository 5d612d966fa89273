// Package result is the card that follows a game: who won and how, how well each side played, the
// moments that mattered, and what to do next. It stands where the game's panel does, so the board stays
// in view and does not move.
package result

import (
	"image"
	"strconv"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Name is the dialog's.
const Name = "game-over"

const (
	mostMoments  = 3
	entranceTime = 300 * time.Millisecond
)

var momentIDs = [mostMoments]string{"moment-0", "moment-1", "moment-2"}

// Config is what the card is handed.
type Config struct {
	Env    *ui.Env
	Board  *boardview.View
	Game   gameview.Game
	Review *coachview.Search // idle if the game cannot be reviewed

	Points   [2]float32 // across rematches
	LastWord LastWord

	// Standing is asked for at each update, since storing the game may bring in another window's results.
	Standing func() Standing
	// Stage returns the board's part of the window.
	Stage func(window draw.Rect) draw.Rect
	// Note returns any news of a friend online.
	Note func() movelist.Note
	// Emote cuts what a friend online is saying, if anything, off the bottom of some room.
	Emote func(room draw.Rect) (rest draw.Rect)

	// Rematch is asked for at each layout, since a friend may leave.
	Rematch func() ui.Option
	Next    Next
	Others  []ui.Option // the lesser ways on
	Menu    func()
	Show    func(gameview.Moment)
}

// Next is the opponent that the card suggests. The zero value is none.
type Next struct {
	ui.Option
	Rival *rival.Rival // nil for a plain level
	Leads bool         // it is the next step, rather than a rematch
}

// Card is the screen.
type Card struct {
	*ui.Dialog

	env    *ui.Env
	config Config
	opened time.Time

	portraits [2]memo.Last[image.Point, *draw.Picture] // of each side's king
	tiles     *tiles.Painter
	standing  standingBox
	how       string
	players   [2]player
	moments   []moment
	judged    int // verdicts, when the accuracies were last written
	reviewed  bool
}

// player is what the card says of one side.
type player struct {
	name, points   string
	figure, saying string // such as "87%" and "accuracy"
}

// moment is a gameview.Moment as a control.
type moment struct {
	gameview.Moment
	says string
}

// New returns the card for a finished game.
func New(config Config) *Card {
	g := config.Game
	c := &Card{env: config.Env, config: config, opened: config.Env.Now, tiles: tiles.New(config.Env)}
	focus := "rematch"
	if config.Next.Leads {
		focus = config.Next.ID
	}
	c.Dialog = ui.NewDialog(c.env, ui.Dialog{
		Name: Name, Title: g.Headline(), Silent: true, Focus: focus, Place: ui.Docked, Gentle: true, Passing: true,
		IgnoreSpace: 700 * time.Millisecond, // so that one press too many to skip the scene starts no rematch
	})
	c.followStanding()
	c.how = words.Join("  ·  ", g.How(), length(g))
	for side := range rules.Color(2) {
		c.players[side] = newPlayer(g, side)
		c.players[side].points = words.Points(config.Points[side])
	}
	c.setMoments(g.Highlights(mostMoments))
	return c
}

// followStanding shows and announces the standing, if that has changed.
func (c *Card) followStanding() {
	standing := c.config.Standing()
	if standing == c.standing.Standing {
		return
	}
	c.standing = newStandingBox(c.env, standing)
	if standing.Shown {
		c.env.Host.Announce(c.standing.says())
	}
}

// length says how many moves the side that began has made.
func length(g gameview.Game) string {
	if g.Latest.Ply() == 0 {
		return "no moves"
	}
	moves := g.Latest.Parent().After.MoveNumber() - g.Tree.Root().After.MoveNumber() + 1
	return strconv.Itoa(moves) + " " + plural(moves, "move")
}

// newPlayer counts captures where no review will give an accuracy.
func newPlayer(g gameview.Game, side rules.Color) player {
	if g.Reviewable() {
		return player{name: g.Setup.Name(side), figure: coachview.Accuracy(nil, side), saying: "accuracy"}
	}
	taken := captures(gameview.Steps(g.Latest), side)
	return player{name: g.Setup.Name(side), figure: strconv.Itoa(taken), saying: plural(taken, "capture")}
}

// captures counts the pieces that a side took, and none that a monster destroyed.
func captures(steps []variant.Step, side rules.Color) (count int) {
	for _, step := range steps {
		for _, effect := range step.Effects {
			if effect.Kind == variant.Captured && effect.Piece.Color != side {
				count++
			}
		}
	}
	return count
}

func plural(count int, noun string) string {
	if count == 1 {
		return noun
	}
	return noun + "s"
}

func (c *Card) setMoments(moments []gameview.Moment) {
	c.moments = nil
	for _, m := range moments {
		c.moments = append(c.moments, moment{Moment: m, says: m.Move + ", " + m.Why})
	}
}

// Traits implements ui.Screen.
func (c *Card) Traits() ui.Traits {
	traits := c.Dialog.Traits()
	traits.Moving = c.entrance() < 1 || c.standing.moves() && c.elapsed(rewardTime) < 1
	traits.Working = c.config.Review.Running()
	return traits
}

// entrance says how far the card's content has appeared, from 0 to 1.
func (c *Card) entrance() float32 { return c.elapsed(entranceTime) }

// elapsed returns how much of a time since the card opened has gone by, from 0 to 1.
func (c *Card) elapsed(span time.Duration) float32 {
	if c.env.ReducedMotion {
		return 1
	}
	return float32(min(c.env.Now.Sub(c.opened).Seconds()/span.Seconds(), 1))
}

// Update implements ui.Screen. The moments change only once, so that they do not shift under a finger.
func (c *Card) Update() {
	c.followStanding()
	review := c.config.Review
	if len(review.Verdicts) == c.judged && review.Done == c.reviewed {
		return
	}
	c.judged = len(review.Verdicts)
	c.reviewed = review.Done
	for side := range rules.Color(2) {
		c.players[side].figure = coachview.Accuracy(review.Verdicts, side)
	}
	if review.Done {
		c.setMoments(c.config.Game.KeyMoments(review.Verdicts, mostMoments))
		name := func(side rules.Color) string { return words.Name(c.config.Game.Setup, side) }
		c.env.Host.Announce("Accuracy: " + coachview.Accuracies(review.Verdicts, name) + ".")
	}
}

// Note returns the news of a friend that the card shows.
func (c *Card) Note() movelist.Note { return c.config.Note() }
