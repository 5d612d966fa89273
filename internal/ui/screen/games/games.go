// Package games is the screen that lists the player's own games.
package games

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Name is the list's.
const Name = "my-games"

const gameName = "game-options"

// Config is what the screen is handed.
type Config struct {
	Env      *ui.Env
	Games    *session.Games
	Rulesets ruleset.List
	// InPlay returns the id of the game on the table. Forget is told of a game before it is deleted.
	InPlay func() string
	Forget func(id string)

	// These lead to other screens.
	Resume      func(id string)
	Replay      func(id string, g *game.Game)
	Analyse     func(id string, g *game.Game)
	Export      func(*game.Game)
	Play        func()
	Open, SetUp ui.Option
}

type screen struct {
	*ui.Dialog
	env    *ui.Env
	config Config

	tiles    *tiles.Painter
	previews previews
	entries  []library.Entry
	asked    bool
	loaded   bool
}

// New returns the list.
func New(config Config) ui.Screen {
	s := &screen{env: config.Env, config: config, tiles: tiles.New(config.Env)}
	s.Dialog = ui.NewDialog(s.env, ui.Dialog{Name: Name, Title: "My games", Width: 640, Focus: "game-0", List: s.list, Buttons: s.buttons})
	s.previews = previews{games: config.Games, wake: s.env.Host.Wake, known: map[version]library.Preview{}}
	s.env.Widgets.Rewind("game")
	return s
}

func (s *screen) Traits() ui.Traits {
	traits := s.Dialog.Traits()
	traits.Working = traits.Working || s.previews.work.Running()
	return traits
}

func (s *screen) Update() {
	s.Dialog.Update()
	s.previews.update()
}

func (s *screen) Close() {
	s.Dialog.Close()
	s.previews.work.Stop()
}

// reload lists the games, once a change to them is complete.
func (s *screen) reload(change func() error) {
	s.Start(func(context.Context) func() {
		changeErr := change()
		entries, listErr := s.config.Games.List()
		return func() {
			s.show(entries)
			if err := cmp.Or(changeErr, listErr); err != nil {
				s.env.Notices.Reply(err.Error())
			}
		}
	})
}

func (s *screen) show(entries []library.Entry) {
	c := s.env.Widgets
	if count := len(entries); count > 0 && c.Focus() == fmt.Sprint("game-", count) {
		c.SetFocus(fmt.Sprint("game-", count-1)) // the last row has gone
	}
	s.entries = entries
	s.loaded = true
}

func (s *screen) list(r draw.Rect) {
	// The list is first asked for here, since by now the pause has saved the game in play.
	if !s.asked {
		s.asked = true
		s.reload(func() error { return nil })
	}
	if s.loaded && len(s.entries) == 0 {
		s.env.Placeholder(r, icons.ActionHistory, "No games yet", "Every game that you play is kept here, to resume, replay or review.")
	}
	rows := widget.Rows{ID: "game", Count: len(s.entries), Height: 76, Reveal: -1}
	if s.env.Roomy() && !s.env.Portrait() {
		rows.Height = 108
	}
	s.fit(rows)
	roomForRival := r.W >= 480
	s.env.Widgets.List(r, rows, func(i int, r draw.Rect) {
		e := s.entries[i]
		preview := s.previews.of(e)
		item := describe(e, s.detail(e, preview))
		item.Indent = r.H + ui.Gap
		who, _ := play.StoredRival(preview.Tags)
		if who != nil && roomForRival {
			item.Indent += ui.Touch + ui.Gap/2
		}
		if s.env.ListRow(r, rows, i, item) {
			s.offer(e)
		}
		s.env.Diagram(r.CutLeft(r.H+ui.Gap, 0).Inset(0, 4), &preview.Board, preview.Last)
		if who != nil && roomForRival {
			s.tiles.Rival(r.CutLeft(ui.Touch+ui.Gap, 0).Middle(ui.Touch, ui.Touch), who.ID)
		}
	})
	s.previews.fetch()
}

// fit makes the card no taller than its rows need.
func (s *screen) fit(rows widget.Rows) {
	const least = 216
	height := max(least, float32(rows.Count)*rows.Height)
	if height != s.ListHeight {
		s.ListHeight = height
		s.env.Widgets.Stale = true
	}
}

func (s *screen) buttons(r draw.Rect) {
	setUp := s.config.SetUp
	setUp.Label = "Set up"
	open := s.config.Open
	open.Label = "Open a file"
	s.env.Button(r.Column(0, 3, ui.Gap), open.Button, open.Press)
	s.env.Button(r.Column(1, 3, ui.Gap), setUp.Button, setUp.Press)
	start := widget.Button{ID: "new", Label: "New game", Icon: icons.ContentAdd}
	if s.loaded && len(s.entries) == 0 {
		start.Tone = widget.Leading
	}
	s.env.Button(r.Column(2, 3, ui.Gap), start, s.config.Play)
}

func (s *screen) detail(e library.Entry, preview library.Preview) string {
	detail := words.Date(e.Date)
	if preview.MoveNumber > 0 && !s.env.Portrait() {
		detail = words.Join("  ·  ", detail, fmt.Sprint("move ", preview.MoveNumber), words.BriefControl(play.StoredControl(preview.Tags)))
	}
	if e.Analysis && !nobodys(e) {
		detail += "  ·  analysis"
	}
	if e.Variant != variant.Standard {
		detail += "  ·  " + s.config.Rulesets.Named(e.Variant).Label
	}
	if e.ID == s.config.InPlay() {
		detail += "  ·  on the board now"
	}
	return detail
}

// offer shows what can be done with one game.
func (s *screen) offer(e library.Entry) {
	env := s.env
	c := env.Widgets
	unfinished := e.Result == rules.Undecided && !e.Analysis
	d := ui.NewDialog(env, ui.Dialog{
		Name: gameName, PartOf: "game", Title: "Game of " + cmp.Or(words.Date(e.Date), "unknown date"), Width: 400, Focus: "replay",
	})
	if unfinished {
		d.Focus = "resume"
	}
	if e.Analysis {
		d.Title = strings.Replace(d.Title, "Game", "Analysis", 1)
		d.Focus = "analyse"
	}
	d.Body = func(r *draw.Rect) {
		if env.Roomy() {
			preview := s.previews.of(e)
			s.previews.fetch()
			env.Diagram(r.CutTop(228, ui.Gap), &preview.Board, preview.Last)
		}
		if !e.Analysis || !nobodys(e) {
			item := describe(e, "")
			c.Paragraph(r, words.Join("  ·  ", item.Title, item.Aside), widget.Body.Centered())
		}
		first := ui.Row(r)
		second := ui.Row(r)
		s.ways(first, e)
		// Delete is on the left, so that a double click on it lands on Cancel.
		if c.Button(second.Column(0, 2, ui.Gap), widget.Button{ID: "delete", Label: "Delete", Icon: icons.ActionDelete}) {
			s.askToDelete(e)
		}
		if c.Button(second.Column(1, 2, ui.Gap), widget.Button{ID: "export", Label: "Save as", Icon: icons.ContentSave}) {
			s.load(e.ID, s.config.Export)
		}
	}
	env.Stack.Open(d)
}

// ways are the buttons that put a game on the board. An analysis was never played, so it cannot be resumed.
func (s *screen) ways(r draw.Rect, e library.Entry) {
	resume := ui.Option{Press: func() { s.config.Resume(e.ID) }}
	resume.Button = widget.Button{ID: "resume", Label: "Resume", Icon: icons.AVPlayArrow, Disabled: e.Result != rules.Undecided}
	replay := ui.Option{Press: func() { s.load(e.ID, func(g *game.Game) { s.config.Replay(e.ID, g) }) }}
	replay.Button = widget.Button{ID: "replay", Label: "Replay", Icon: icons.AVReplay}
	analyse := ui.Option{Press: func() { s.load(e.ID, func(g *game.Game) { s.config.Analyse(e.ID, g) }) }}
	analyse.Button = widget.Button{ID: "analyse", Label: "Analyse", Icon: icons.ActionTimeline, Disabled: e.Variant != variant.Standard}

	options := []ui.Option{resume, replay, analyse}
	switch {
	case e.Analysis:
		analyse.Label = "Continue"
		options = []ui.Option{analyse, replay}
	case resume.Disabled:
		options = []ui.Option{replay, analyse}
	}
	options[0].Tone = widget.Leading
	for i, o := range options {
		s.env.Button(r.Column(i, len(options), ui.Gap), o.Button, o.Press)
	}
}

// describe names a game, or an analysis of nobody's game.
func describe(e library.Entry, detail string) ui.ListItem {
	item := ui.GameItem(e.White, e.Black, detail, e.Result)
	if e.Analysis && nobodys(e) {
		item.Title = "Analysis"
	}
	if e.Analysis && !item.Decided {
		item.Aside = ""
	}
	return item
}

// nobodys reports whether an entry names no player.
func nobodys(e library.Entry) bool { return words.Join("", e.White, e.Black) == "" }

func (s *screen) load(id string, then func(*game.Game)) {
	s.Start(func(context.Context) func() {
		g, err := s.config.Games.Load(id)
		if err != nil {
			return func() { s.env.Notices.Reply(err.Error()) }
		}
		return func() { then(g) }
	})
}

// askToDelete first finds out whether a friend is waiting in the game.
func (s *screen) askToDelete(e library.Entry) {
	s.Start(func(context.Context) func() {
		inPlayOnline := e.Result == rules.Undecided && s.config.Games.Seated(e.ID)
		return func() { s.confirmDelete(e, inPlayOnline) }
	})
}

func (s *screen) confirmDelete(e library.Entry, inPlayOnline bool) {
	title := "Delete this game?"
	question := describe(e, "").Title + " will be gone for good."
	yes := widget.Button{Label: "Delete", Icon: icons.ActionDelete, Tone: widget.Danger}
	remove := s.config.Games.Delete
	if inPlayOnline {
		title = "Resign and delete?"
		question = describe(e, "").Title + " is still in play online. Deleting it resigns it, and it will be gone for good."
		remove = s.config.Games.ResignAndDelete
	}
	s.env.Confirm(title, question, yes, func() {
		s.env.Stack.Close(gameName)
		s.config.Forget(e.ID) // or its next move would store it again
		s.reload(remove(e.ID))
	})
}
