package coachview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// badges tell the labels apart by sign as well as colour. One with no icon shows its label's mark.
var badges = [...]struct {
	color draw.Color
	icon  []byte
}{
	coach.Book:       {draw.Hex(0x8a6d4b), icons.ActionBook},
	coach.Brilliant:  {draw.Hex(0x0aa5b5), nil},
	coach.Great:      {draw.Hex(0x3f7fd0), nil},
	coach.Best:       {draw.Hex(0x4c9a3a), icons.ToggleStar},
	coach.Good:       {draw.Hex(0x5f7f6e), icons.NavigationCheck},
	coach.Inaccuracy: {draw.Hex(0xb88d0b), nil},
	coach.Mistake:    {draw.Hex(0xdb6f16), nil},
	coach.Blunder:    {draw.Hex(0xd03830), nil},
}

var white = draw.Hex(0xffffff)

// Badge paints a label's round sign.
func Badge(c *widget.Context, r draw.Rect, label coach.Label) {
	if label == coach.Unrated {
		return
	}
	size := ui.Round(r.W * .66)
	c.Fill(r, r.W/2, badges[label].color)
	if icon := badges[label].icon; icon != nil {
		c.Icon(r, icon, size, white)
	} else {
		c.Text(r, label.Mark(), widget.Style{Size: size, Bold: true, Color: white, Align: .5})
	}
}

// boardBadge labels the piece that has just moved.
func (v *View) boardBadge() {
	verdict := v.content.Verdict
	if verdict == nil || verdict.Label == coach.Unrated {
		return
	}
	BoardBadge(v.env, v.board, verdict.Played.Move().To, verdict.Label)
}

// BoardBadge paints a label's sign beside the piece on a square.
func BoardBadge(env *ui.Env, board *boardview.View, sq rules.Square, label coach.Label) {
	at := board.Scene().Locate(sq)
	neighbour := board.Scene().Locate(sq ^ 1)
	square := max(at[0]-neighbour[0], neighbour[0]-at[0])
	size := 4 * ui.Round(max(20, min(square*.38, 36))/4) // few sizes, since each is a glyph of its own
	r := draw.Rect{X: at[0] + size*1.05, Y: at[1] - size*.9}.Middle(size, size)
	env.Widgets.Fill(r.Inset(-2, -2), size, white)
	Badge(env.Widgets, r, label)
}

// graph shows White's winning chances through the game, and goes to the move that is clicked.
func (v *View) graph(r draw.Rect) {
	c := v.env.Widgets
	plies := float32(v.Game.Latest.Ply())
	plot := r.Inset(4, 3)
	c.Fill(r, 6, SideColors[rules.Black])
	if share, ok := c.Scrub(r, plot, "graph", "Evaluation graph"); ok {
		v.content.Look(int(share*plies + .5))
	}
	at := func(ply float32) draw.Point {
		return draw.Point{plot.X + plot.W*ply/plies, plot.Bottom() - plot.H*v.whiteChances(ply)/100}
	}
	for x := float32(0); x < plot.W*float32(len(v.Verdicts))/plies; x++ {
		top := at(x / plot.W * plies)[1]
		c.Fill(draw.Rect{X: plot.X + x, Y: top, W: 1, H: plot.Bottom() - top}, 0, SideColors[rules.White])
	}
	c.Fill(plot.Middle(plot.W, 1), 0, c.Theme.Quiet.Fade(.7))
	c.Fill(draw.Rect{X: plot.X + plot.W*float32(v.Game.Shown().Ply())/plies - 1, Y: r.Y, W: 2, H: r.H}, 1, c.Theme.Accent)
	for i := range v.Verdicts {
		if label := v.Verdicts[i].Label; label.Mark() != "" {
			p := at(float32(i + 1))
			c.Fill(draw.Rect{X: p[0], Y: p[1]}.Middle(8, 8), 4, badges[label].color)
		}
	}
}

// whiteChances returns White's Win% at any point between the plies that have been judged.
func (v *View) whiteChances(ply float32) float32 {
	before := min(int(ply), len(v.Verdicts)-1)
	from := float32(v.Verdicts.Score(before).Win(rules.White))
	to := float32(v.Verdicts.Score(before + 1).Win(rules.White))
	return ease.Mix(from, to, ply-float32(before))
}

// score is the evaluation of the position on the board, if it is known.
func (v *View) score() (coach.Score, bool) {
	ply := v.Game.Shown().Ply()
	switch {
	case v.playback.Playing():
		return v.playback.score, true
	case v.content.Trial.Verdict != nil:
		return v.content.Trial.Verdict.Played.Score, true
	case len(v.Verdicts) > 0 && ply <= len(v.Verdicts):
		return v.Verdicts.Score(ply), true
	}
	return 0, false
}

// bar draws the evaluation bar in a strip. The side at the bottom of the board fills it from below.
func (v *View) bar(strip draw.Rect) {
	c := v.env.Widgets
	r := strip.Middle(12, strip.H*.72)
	share := float32(.5)
	if score, ok := v.score(); ok {
		share = Share(score)
		tag := draw.Rect{X: strip.X, Y: r.Y - 30, W: 48, H: 24}
		c.Fill(tag, 6, c.Theme.Panel.Fade(ui.PanelOpacity))
		c.Text(tag, score.String(), widget.Style{Size: 13, Bold: true, Align: .5})
	}
	Bar(&c.Canvas, r, share, v.board.Camera.Side())
}
