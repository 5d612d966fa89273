// Package learn is the map of all that can be learned: each variant's lessons, and the drills.
package learn

import (
	"cmp"
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
)

// Name is the dialog's.
const Name = "learn"

// DrillsPage is the ID of the drills' page. That of a course is its variant's name.
const DrillsPage = "drills"

// Course is one variant's lessons, and where they lead.
type Course struct {
	Rules *ruleset.Ruleset
	Open  func(*lesson.Step)
	// Finish follows the last step. With a Rival, it is also the last tile.
	Finish ui.Option
	Rival  *rival.Rival
}

// Config is what the map is handed.
type Config struct {
	Env     *ui.Env
	Earned  lesson.Earned
	Courses []Course // the drills stand after the first
	Drills  []trainview.Entry
	Page    string // the one that it opens at
}

// page is one tab of the map.
type page struct {
	id, label string
	parts     []part
	next      ui.Option // the one obvious thing to do
	summary   string
}

// part is a row of tiles under a heading.
type part struct {
	title string
	tiles []tile
}

// New returns the map.
func New(config Config) ui.Screen {
	env := config.Env
	pages := []*page{coursePage(&config, config.Courses[0])}
	pages[0].label = "Lessons"
	if len(config.Drills) > 0 {
		pages = append(pages, drillsPage(config.Drills))
	}
	for _, course := range config.Courses[1:] {
		pages = append(pages, coursePage(&config, course))
	}

	shown := pages[0]
	var tabs []ui.Tab
	for _, p := range pages {
		if p.id == config.Page {
			shown = p
		}
		tabs = append(tabs, ui.Tab{ID: p.id, Label: p.label, Body: func(r *draw.Rect) {
			shown = p
			layoutParts(env, r, p.parts)
		}})
	}
	d := ui.NewDialog(env, ui.Dialog{Name: Name, Title: "Learn", Says: shown.summary, Width: 860, Tall: true, Focus: "tab-" + shown.id})
	d.SetTabs(tabs...)
	d.Focus = shown.next.ID
	d.Accept = func() { shown.next.Press() }
	d.Buttons = func(r draw.Rect) { layoutNext(env, r, shown) }
	return d
}

func layoutNext(env *ui.Env, r draw.Rect, p *page) {
	const buttonWidth = 340
	c := env.Widgets
	if r.W > 2*buttonWidth-60 {
		c.Text(r.CutLeft(r.W-buttonWidth-ui.Gap, ui.Gap), p.summary, widget.Body.In(c.Theme.Quiet))
	}
	env.Button(r, p.next.Button, p.next.Press)
}

func nextOption(label string, press func()) ui.Option {
	return ui.Option{Button: widget.Button{ID: "learn-next", Label: label, Icon: icons.AVPlayArrow, Tone: widget.Leading}, Press: press}
}

func coursePage(config *Config, course Course) *page {
	lessons := course.Rules.Lessons()
	earned := config.Earned
	done := earned.Done(lessons.Steps)
	next := earned.FirstUndone(lessons.Steps)
	p := &page{
		id: string(course.Rules.Name), label: course.Rules.Label,
		summary: fmt.Sprintf("%d of %d steps done", done, len(lessons.Steps)),
	}
	switch {
	case next == nil:
		p.next = nextOption(course.Finish.Label, course.Finish.Press)
	case done == 0:
		p.next = nextOption("Start: "+next.Chapter.Title, func() { course.Open(next) })
		p.summary = fmt.Sprintf("%d short steps, all played on the board", len(lessons.Steps))
	default:
		p.next = nextOption("Continue: "+next.Chapter.Title, func() { course.Open(next) })
	}

	for _, chapter := range lessons.Chapters {
		t := chapterTile(config, course, chapter)
		t.current = next != nil && next.Chapter == chapter
		p.add(chapter.Part, t)
	}
	if rival := course.Rival; rival != nil {
		painter := tiles.New(config.Env)
		t := newTile(trainview.Entry{ID: "first-rival", Title: course.Finish.Label, Detail: "Your first rival", Press: course.Finish.Press})
		t.portrait = func(r draw.Rect) { painter.Rival(r, rival.ID) }
		t.current = next == nil
		p.add(p.parts[len(p.parts)-1].title, t)
	}
	return p
}

func chapterTile(config *Config, course Course, chapter *lesson.Chapter) tile {
	earned := config.Earned
	first := cmp.Or(earned.FirstUndone(chapter.Steps), chapter.Steps[0])
	entry := trainview.Entry{
		ID: "chapter-" + chapter.ID, Title: chapter.Title, Stars: earned.Stars(chapter), Most: lesson.MostStars,
		Press: func() { course.Open(first) },
	}
	entry.Piece, entry.Icon = trainview.Picture(chapter.Picture)
	t := newTile(entry)
	if done := earned.Done(chapter.Steps); done > 0 && done < len(chapter.Steps) {
		t.share = float32(done) / float32(len(chapter.Steps))
		t.says = fmt.Sprintf("%s, %d of %d steps done", chapter.Title, done, len(chapter.Steps))
	}
	t.emblem = course.Rules.Emblems[chapter.Picture]
	return t
}

func drillsPage(entries []trainview.Entry) *page {
	p := &page{id: DrillsPage, label: "Drills"}
	weakest, earned, most := 0, 0, 0
	for i, entry := range entries {
		p.add("Against best defence, from a new start each time", newTile(entry))
		earned += entry.Stars
		most += entry.Most
		if entry.Stars < entries[weakest].Stars {
			weakest = i
		}
	}
	p.parts[0].tiles[weakest].current = true
	p.next = nextOption("Practise: "+entries[weakest].Title, entries[weakest].Press)
	p.summary = fmt.Sprintf("%d of %d stars", earned, most)
	return p
}

func (p *page) add(title string, t tile) {
	if len(p.parts) == 0 || p.parts[len(p.parts)-1].title != title {
		p.parts = append(p.parts, part{title: title})
	}
	last := &p.parts[len(p.parts)-1]
	last.tiles = append(last.tiles, t)
}
