package result

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

const (
	standingBoxHeight = 60
	starSize          = 26
	// rewardTime is how long the rating takes to count to its new value, and new stars to land.
	rewardTime = 1100 * time.Millisecond
)

// Standing is what a game has done for the player.
type Standing struct {
	Shown   bool
	Rating  int // just after the game, if that was rated
	Change  int
	Unrated play.Unrated

	VersusRival bool // rather than a plain level
	Rival       progress.Standing
	StarsWon    int
	Level       progress.Record
}

// standingBox shows a Standing in two lines: the rating on the left, and the stars or the record on the right.
type standingBox struct {
	Standing
	env *ui.Env

	change, caption string
	tally, goal     string
	counted         int // the rating as far as it has been counted
	figure          string
}

func newStandingBox(env *ui.Env, s Standing) standingBox {
	b := standingBox{Standing: s, env: env, caption: "Your rating", change: words.Signed(s.Change)}
	if s.Unrated != "" {
		b.figure = "Unrated"
		b.change = ""
		b.caption = strings.TrimSuffix(words.Sentence(words.Unrated(s.Unrated)), ".")
	}
	switch {
	case !s.VersusRival:
		b.tally = words.Tally(s.Level.Counts())
		b.goal = "Won, drawn, lost"
	case s.Rival.NextStar() == "":
		b.goal = "Every star is yours"
	default:
		b.goal = "Next star: " + words.Uncapitalised(s.Rival.NextStar())
	}
	return b
}

// says is the box in words.
func (b *standingBox) says() string {
	text := fmt.Sprintf("Your rating is %d, a change of %s.", b.Rating, b.change)
	if b.Unrated != "" {
		text = "This game is unrated: " + words.Unrated(b.Unrated) + "."
	}
	if !b.VersusRival {
		return words.Join(" ", text, words.Sentence(words.Record(b.Level.Counts())))
	}
	if b.StarsWon > 0 {
		text += fmt.Sprintf(" You win %d %s.", b.StarsWon, plural(b.StarsWon, "star"))
	}
	return text + " " + words.Sentence(b.goal)
}

// moves reports whether there is a reward to animate.
func (b *standingBox) moves() bool { return b.Change != 0 || b.StarsWon > 0 }

// layout paints the box at some share of rewardTime.
func (b *standingBox) layout(r draw.Rect, share float32) {
	w := b.env.Widgets
	w.Fill(r, widget.Radius, w.Theme.Control.Fade(.55))
	r = r.Inset(10, 6)
	first := r.CutTop(28, 0)
	if b.VersusRival {
		b.stars(first.CutRight(progress.MostStars*starSize, gap), share)
	} else {
		w.Text(first, b.tally, widget.Style{Size: 17, Bold: true, Align: 1})
	}
	b.rating(first, ease.Out(ease.Span(share, .15, .8)))

	goal := w.Quiet()
	goal.Align = 1
	w.Text(r.CutLeft(w.Width(b.caption, goal)+1, gap), b.caption, w.Quiet())
	// A narrow card leaves this to the gallery, which says it too.
	if w.Width(b.goal, goal) <= r.W {
		w.Text(r, b.goal, goal)
	}
}

func (b *standingBox) rating(r draw.Rect, share float32) {
	w := b.env.Widgets
	style := widget.Style{Size: 22, Bold: true}
	if b.Unrated != "" {
		w.Text(r, b.figure, widget.Style{Size: 19, Bold: true, Color: w.Theme.Quiet})
		return
	}
	if counted := b.Rating - int(float32(b.Change)*(1-share)); counted != b.counted {
		b.counted = counted
		b.figure = strconv.Itoa(counted)
	}
	w.Text(r.CutLeft(w.Width(b.figure, style)+1, gap), b.figure, style)
	color := w.Theme.Quiet
	switch {
	case b.Change > 0:
		color = w.Theme.Target.Mix(w.Theme.Text, .2)
	case b.Change < 0:
		color = w.Theme.Alarm()
	}
	pill := r.CutLeft(w.Width(b.change, widget.Strong)+16, 0)
	pill = pill.Middle(pill.W, 22)
	w.Fill(pill, 11, color.Fade(.16))
	w.Text(pill, b.change, widget.Strong.In(color).Centered())
}

// stars drops those that this game has won into their places, one after another.
func (b *standingBox) stars(r draw.Rect, share float32) {
	w := b.env.Widgets
	earned := b.Rival.Stars()
	for i := range progress.MostStars {
		at := r.CutLeft(starSize, 0)
		landed := float32(0)
		if i < earned {
			landed = 1
		}
		if turn := i - (earned - b.StarsWon); turn >= 0 && i < earned {
			start := .3 + .25*float32(turn)
			landed = ease.Out(ease.Span(share, start, start+.3))
		}
		w.Icon(at, icons.ToggleStarBorder, starSize, w.Theme.Quiet.Fade(.6*(1-landed)))
		size := 2 * ui.Round(starSize*(2-landed)/2) // few sizes, since each is a glyph of its own
		w.Icon(at, icons.ToggleStar, size, w.Gold().Fade(landed))
	}
}
