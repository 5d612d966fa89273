// Package profile is a player's progress page, and the dialogs in which people add, switch, rename and
// delete their profiles.
package profile

import (
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
)

// Name is the page's.
const Name = "progress"

const (
	touch = ui.Touch
	gap   = ui.Gap

	pageWidth     = 960
	twoColumns    = 660 // the least width for cards side by side
	plotHeight    = 160
	leastTile     = 70
	underPortrait = 50 // a rival's name, stars and record
	playersID     = "players"
)

// Config is what the page is handed.
type Config struct {
	Env      *ui.Env
	Progress *progress.Store
	AtHome   bool               // where the current profile is on show
	Play     func(*rival.Rival) // offers a game
}

type page struct {
	Config
	tiles   *tiles.Painter
	summary memo.Last[int, *summary]
}

// New returns the page of the current profile.
func New(config Config) ui.Screen {
	config.Progress.Refresh()
	p := &page{Config: config, tiles: tiles.New(config.Env)}
	return ui.NewDialog(config.Env, ui.Dialog{
		Name: Name, Title: "Progress", Says: p.current().says(), Width: pageWidth, Body: p.body,
	})
}

func (p *page) current() *summary {
	return p.summary.Of(p.Progress.Revision(), func(int) *summary { return summarise(p.Progress.Profile()) })
}

func (p *page) body(r *draw.Rect) {
	c := p.Env.Widgets
	s := p.current()
	p.person(r.CutTop(touch+4, gap), s)
	left, right := pair(r, plotHeight, plotHeight)
	s.rating.layout(c, left, c.Gold())
	s.accuracy.layout(c, right, c.Theme.LastMove)
	p.rivals(r, s)
	left, right = pair(r, listHeight(len(s.faults)), listHeight(len(s.openings)))
	layoutFaults(c, left, s)
	layoutOpenings(c, right, s)
	if len(s.levels) > 0 {
		layoutLevels(c, r, s)
	}
}

// pair cuts two cards off r: side by side if there is room, and otherwise one above the other.
func pair(r *draw.Rect, firstHeight, secondHeight float32) (first, second draw.Rect) {
	if r.W < twoColumns {
		first = r.CutTop(firstHeight, gap)
		return first, r.CutTop(secondHeight, gap)
	}
	row := r.CutTop(max(firstHeight, secondHeight), gap)
	return row.Column(0, 2, gap), row.Column(1, 2, gap)
}

// person says whose page this is. The name is the way to change it.
func (p *page) person(r draw.Rect, s *summary) {
	c := p.Env.Widgets
	switcher := widget.Button{ID: playersID, Label: "Switch player", Icon: icons.SocialPeople, Terse: r.W < twoColumns}
	switcherBox := r.CutRight(160, gap)
	if switcher.Terse {
		r.W += switcherBox.W - r.H
		switcherBox = switcherBox.CutRight(r.H, 0)
	}
	const pencil = 18
	name := widget.Style{Size: 18, Bold: true}
	r.W = min(r.W, r.H+12+max(c.Width(s.label, name)+gap+pencil, c.Width(s.record, widget.Small))+2*gap)
	if c.Cell(r, "rename", "Change your name", widget.Flat) {
		askToRename(p.Env, p.Progress, p.Progress.Profile().ID)
	}
	r = r.Inset(2, 2)
	tiles.Avatar(p.Env, r.CutLeft(r.H, 12), s.name)
	first := r.CutTop(26, 0)
	c.Text(first.CutLeft(min(c.Width(s.label, name)+1, first.W-pencil-gap), gap), s.label, name)
	c.Icon(first.CutLeft(pencil, 0), icons.ImageEdit, 16, c.Theme.Quiet)
	c.Text(r.CutTop(16, 0), s.record, c.Quiet())
	if c.Button(switcherBox, switcher) {
		openPlayers(p.Config)
	}
}

// rivals sets the cast in as few even rows as fit.
func (p *page) rivals(r *draw.Rect, s *summary) {
	c := p.Env.Widgets
	width := r.W - 2*cardPadding + gap
	rows := 1
	for width/float32(ceilDivide(len(s.rivals), rows)) < leastTile {
		rows++
	}
	columns := ceilDivide(len(s.rivals), rows)
	tileHeight := min(width/float32(columns)-gap, 80) + gap + underPortrait
	box := card(c, r.CutTop(2*cardPadding+headingHeight+float32(rows)*tileHeight-gap/2, gap))

	top := box.CutTop(headingHeight, 0)
	top.H -= 4
	c.Text(top.CutLeft(c.Width("Rivals", widget.Strong)+1, 12), "Rivals", widget.Strong)
	c.Icon(top.CutLeft(16, 4), icons.ToggleStar, 16, c.Gold())
	c.Text(top.CutLeft(c.Width(s.stars, widget.Small)+1, gap), s.stars, widget.Small)
	c.Text(top, s.nextStar, rightAligned(c.Quiet()))

	box = box.Inset(-gap/2, 0)
	for group := range slices.Chunk(s.rivals, columns) {
		row := box.CutTop(tileHeight, 0)
		for i := range group {
			p.rival(row.Column(i, columns, 0), &group[i])
		}
	}
}

func ceilDivide(a, b int) int { return (a + b - 1) / b }

func (p *page) rival(r draw.Rect, tile *rivalTile) {
	c := p.Env.Widgets
	if c.Cell(r, tile.id, tile.says, widget.Flat) {
		p.Play(tile.Rival)
	}
	r = r.Inset(0, gap/2)
	portrait := r.CutTop(r.H-underPortrait, 2)
	portrait = portrait.Middle(portrait.H, portrait.H)
	p.tiles.RivalAmongMany(portrait, tile.ID)
	name := widget.Caption
	if tile.next {
		c.Stroke(portrait.Inset(-2, -2), widget.Radius-1, 2, c.Gold())
		name.Color = c.Gold()
	}
	c.Text(r.CutTop(18, 0), tile.Name, name)
	tiles.Stars(p.Env, r.CutTop(16, 0), tile.stars, progress.MostStars)
	c.Text(r, tile.tally, widget.Style{Size: 12, Color: c.Theme.Quiet, Align: .5})
}
