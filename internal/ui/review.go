package ui

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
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

var sideInks = [...]draw.Color{draw.Hex(0xf1efe8), draw.Hex(0x2b3038)}

func (u *UI) badge(r draw.Rect, label coach.Label) {
	c, b, ink := u.c, badges[label], draw.Hex(0xffffff)
	if label == coach.Unrated {
		return
	}
	c.Fill(r, r.W/2, b.color)
	if b.icon != nil {
		c.Icon(r, b.icon, round(r.W*.66), ink)
	} else {
		c.Text(r, label.Mark(), widget.Style{Size: round(r.W * .66), Bold: true, Color: ink, Align: .5})
	}
}

func (s *study) accuracy(side rules.Color) string {
	if accuracy, ok := s.verdicts.Accuracy(side); ok {
		return fmt.Sprintf("%.0f%%", accuracy)
	}
	return "–"
}

// score is the evaluation of the position on the board, if it is known.
func (s *study) score() (coach.Score, bool) {
	switch view := s.table.View(); {
	case s.tried != nil:
		return s.tried.Played.Score, true
	case len(s.verdicts) > 0 && view <= len(s.verdicts):
		return s.verdicts.Score(view), true
	}
	return 0, false
}

func (s *study) layout(r draw.Rect) {
	c, line := s.c, r.CutTop(24, gap/2)
	for side, align := range [...]float32{0, 1} {
		color := rules.Color(side)
		c.Text(line, color.String()+" "+s.accuracy(color), widget.Style{Size: 15, Bold: true, Align: align})
	}
	if moves := len(s.table.Game().Moves()); s.done {
		c.Text(line, "accuracy", c.Quiet().Centered())
	} else {
		c.Progress(line.Middle(120, line.H), float32(len(s.verdicts))/float32(moves))
	}
	s.graph(r.CutTop(max(touch, min(r.H-7*touch, 88)), 0))
	s.history(r.Inset(-gap, 0))
}

// graph shows White's winning chances through the game, and goes to the move that is clicked.
func (s *study) graph(r draw.Rect) {
	c, plies, known := s.c, float32(len(s.table.Game().Moves())), len(s.verdicts)
	c.Fill(r, 6, sideInks[rules.Black])
	plot := r.Inset(4, 3)
	if share, ok := c.Scrub(r, plot, "graph", "Evaluation graph"); ok {
		s.browse(int(share*plies + .5))
	}
	at := func(ply float32) draw.Point {
		before := min(int(ply), known-1)
		win := ease.Mix(float32(s.verdicts.Score(before).Win(rules.White)), float32(s.verdicts.Score(before+1).Win(rules.White)), ply-float32(before))
		return draw.Point{plot.X + plot.W*ply/plies, plot.Bottom() - plot.H*win/100}
	}
	for x := float32(0); x < plot.W*float32(known)/plies; x++ {
		top := at(x / plot.W * plies)[1]
		c.Fill(draw.Rect{X: plot.X + x, Y: top, W: 1, H: plot.Bottom() - top}, 0, sideInks[rules.White])
	}
	c.Fill(plot.Middle(plot.W, 1), 0, c.Theme.Quiet.Fade(.7))
	c.Fill(draw.Rect{X: plot.X + plot.W*float32(s.table.View())/plies - 1, Y: r.Y, W: 2, H: r.H}, 1, c.Theme.Accent)
	for i := range s.verdicts {
		if label := s.verdicts[i].Label; label.Mark() != "" {
			p := at(float32(i + 1))
			c.Fill(draw.Rect{X: p[0], Y: p[1]}.Middle(8, 8), 4, badges[label].color)
		}
	}
}

// bar takes the evaluation bar's room off the stage. The side at the bottom of the board fills it from below.
func (s *study) bar(stage *draw.Rect) {
	c, strip := s.c, stage.CutLeft(32, 0)
	r := strip.Middle(12, strip.H*.72)
	share := float32(.5)
	if score, ok := s.score(); ok {
		share = float32(score.Win(s.side)) / 100
		if _, mate := score.Mate(); mate {
			share = round(share)
		}
		tag := draw.Rect{X: strip.X, Y: r.Y - 30, W: 48, H: 24}
		c.Fill(tag, 6, c.Theme.Panel.Fade(panelTint))
		c.Text(tag, score.String(), widget.Style{Size: 13, Bold: true, Align: .5})
	}
	c.Fill(r.Inset(-2, -2), 8, c.Theme.Panel)
	c.Fill(r, 6, sideInks[s.side.Other()])
	middle := r.Middle(r.W+4, 2)
	c.Fill(r.CutBottom(r.H*share, 0), 6, sideInks[s.side])
	c.Fill(middle, 0, c.Theme.Accent)
}

// boardBadge labels the piece that has just moved.
func (s *study) boardBadge() {
	v := s.verdict()
	if v == nil || v.Label == coach.Unrated {
		return
	}
	to := v.Played.Move().To
	at := s.scene.Locate(to)
	square := max(at[0]-s.scene.Locate(to ^ 1)[0], s.scene.Locate(to ^ 1)[0]-at[0])
	size := 4 * round(max(20, min(square*.38, 36))/4) // few sizes, since each is a glyph of its own
	r := draw.Rect{X: at[0] + size*1.05, Y: at[1] - size*.9}.Middle(size, size)
	s.c.Fill(r.Inset(-2, -2), size, draw.Hex(0xffffff))
	s.badge(r, v.Label)
}
