package home

import (
	"strconv"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

const (
	mostNameWidth = 130
	avatarSize    = 32
	chipPadding   = 6
)

// player is what the screen says of the current profile.
type player struct {
	name, label, says string
	rating            string       // empty before the first rated game
	opponent          *rival.Rival // or nil
	playDetail        string
}

func (s *Screen) current() player {
	return s.player.Of(s.config.Progress.Revision(), func(int) player {
		profile := s.config.Progress.Profile()
		p := player{name: profile.Name, label: profile.Label(), opponent: s.config.Opponent()}
		if profile.Rated() {
			p.rating = strconv.Itoa(profile.Rating.Points())
		}
		p.says = words.Join(", ", p.label, p.rating) + ": progress and players"
		switch p.opponent {
		case nil:
			p.playDetail = "Against the computer"
		case profile.NextRival():
			p.playDetail = "Next to beat: " + p.opponent.Name
		default:
			p.playDetail = "Against " + p.opponent.Name
		}
		return p
	})
}

func (s *Screen) chipWidth() float32 {
	c := s.env.Widgets
	p := s.current()
	width := 2*chipPadding + avatarSize + 2*gap + min(c.Width(p.label, widget.Strong)+1, mostNameWidth)
	if p.rating != "" {
		width += c.Width(p.rating, widget.Strong) + gap
	}
	return width
}

// chip is the current profile's button.
func (s *Screen) chip(r draw.Rect) {
	c := s.env.Widgets
	p := s.current()
	if c.Cell(r, s.config.Profile.ID, p.says, widget.Floating) {
		s.config.Profile.Press()
	}
	r = r.Inset(chipPadding, chipPadding)
	tiles.Avatar(s.env, r.CutLeft(avatarSize, gap), p.name)
	c.Text(r.CutLeft(min(c.Width(p.label, widget.Strong)+1, mostNameWidth), gap), p.label, widget.Strong)
	c.Text(r, p.rating, widget.Strong.In(c.Gold()))
}
