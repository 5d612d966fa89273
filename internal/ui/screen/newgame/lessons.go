package newgame

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui/widget"
)

// offersLessons reports whether the card leads to the lessons of a variant that is new to the player. It
// stops once they have all been done, or the player has turned to learning in a game.
func (s *Screen) offersLessons() bool {
	rules := s.rules()
	profile := s.config.Progress.Profile()
	if s.config.Rules != "" || rules.Tips == nil || profile.Tips.Off || len(profile.Tips.Read) > 0 {
		return false
	}
	return lesson.Earned(profile.Lessons.Stars).FirstUndone(rules.Lessons().Steps) != nil
}

func (s *Screen) lessonsRow(row draw.Rect) {
	c := s.env.Widgets
	const title, detail = "New to these rules?", "Take the lessons, or learn as you play"
	if c.Cell(row, "take-lessons", title+" "+detail, widget.Flat) {
		s.rules().Learn()
	}
	c.Stroke(row, widget.Radius, 1, c.Gold().Fade(.7))
	row = row.Inset(gap, 3)
	c.Icon(row.CutLeft(32, gap/2), icons.SocialSchool, 24, c.Gold())
	c.Icon(row.CutRight(20, 0), icons.NavigationChevronRight, 22, c.Theme.Quiet)
	c.Text(row.CutTop(20, 0), title, widget.Strong)
	c.Text(row, detail, c.Quiet())
}
