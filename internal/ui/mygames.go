package ui

import (
	"cmp"
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// shelf is the list of the player's own games. All its disk work runs as its dialog's task.
type shelf struct {
	*UI
	dialog  *dialog
	entries []library.Entry
	loaded  bool
}

func (u *UI) openMyGames() {
	s := &shelf{UI: u}
	s.dialog = &dialog{name: "my-games", title: "My games", width: 640, focus: "game-0", list: s.list}
	u.open(s.dialog)
	u.c.Rewind("game")
	u.react() // the pause saves the game in play, which the list should show
	s.reload(func() error { return nil })
}

// reload lists the games after making a change to them.
func (s *shelf) reload(change func() error) {
	games := s.config.Library
	s.chore(s.dialog, func() func() {
		changeErr := change()
		entries, err := games.List()
		return func() {
			if last := len(entries); last > 0 && s.c.Focus() == fmt.Sprint("game-", last) {
				s.c.SetFocus(fmt.Sprint("game-", last-1))
			}
			s.entries, s.loaded = entries, true
			if err := cmp.Or(changeErr, err); err != nil {
				s.reply(err.Error())
			}
		}
	})
}

func (s *shelf) list(r draw.Rect) {
	if !s.loaded {
		s.placeholder(r, "Loading…")
	} else if len(s.entries) == 0 {
		s.placeholder(r, "Games that you play are kept here.")
	}
	rows := widget.Rows{ID: "game", Count: len(s.entries), Height: gameRowHeight, Reveal: -1}
	s.c.List(r, rows, func(i int, r draw.Rect) {
		e := s.entries[i]
		detail := date(e.Date)
		if e.Variant == variant.League {
			detail += "  ·  League"
		}
		if e.ID == s.id {
			detail += "  ·  on the board now"
		}
		if s.gameRow(r, rows, i, players(e.White, e.Black), detail, e.Result) {
			s.offer(e)
		}
	})
}

const gameRowHeight = 56

func players(white, black string) string { return cmp.Or(white, "?") + " – " + cmp.Or(black, "?") }

func (u *UI) placeholder(r draw.Rect, text string) {
	u.c.Text(r.CutTop(2*touch, 0), text, widget.Body.In(u.c.Theme.Quiet).Centered())
}

var resultNames = map[rules.Result]string{rules.Undecided: "Unfinished", rules.WhiteWins: "1–0", rules.BlackWins: "0–1", rules.Draw: "½–½"}

func (u *UI) gameRow(r draw.Rect, rows widget.Rows, i int, players, detail string, result rules.Result) bool {
	c := u.c
	c.Rule(r.Inset(gap, 0))
	pressed := c.Row(r, rows, i, players+", "+detail+", "+resultNames[result])
	r = r.Inset(gap, 7)
	style := widget.Strong.In(c.Theme.Accent)
	if result == rules.Undecided {
		style = c.Quiet()
	}
	c.Text(r.CutRight(c.Width(resultNames[result], style)+1, 12), resultNames[result], style)
	c.Text(r.CutTop(22, 0), players, widget.Strong)
	c.Text(r, detail, c.Quiet())
	return pressed
}

// offer shows what can be done with one game.
func (s *shelf) offer(e library.Entry) {
	games, focus := s.config.Library, "replay"
	if e.Result == rules.Undecided {
		focus = "resume"
	}
	s.open(&dialog{name: "game", title: "Game of " + cmp.Or(date(e.Date), "unknown date"), width: 400, focus: focus, body: func(r *draw.Rect) {
		s.c.Paragraph(r, players(e.White, e.Black)+"  ·  "+resultNames[e.Result], widget.Body)
		first, second := row(r), row(r)
		resume := widget.Button{ID: "resume", Label: "Resume", Icon: icons.AVPlayArrow, Disabled: e.Result != rules.Undecided}
		s.button(first.Column(0, 2, gap), resume, func() { s.takeUp(e.ID) })
		s.button(first.Column(1, 2, gap), widget.Button{ID: "replay", Label: "Replay", Icon: icons.AVReplay}, func() {
			s.fetch(games.Load, e.ID, func(record *pgn.Game) {
				s.replay(record)
				s.origin = e.ID
			})
		})
		// Delete is on the left, so that a double click on it lands on Cancel.
		s.button(second.Column(0, 2, gap), widget.Button{ID: "delete", Label: "Delete", Icon: icons.ActionDelete}, func() { s.askToDelete(e) })
		s.button(second.Column(1, 2, gap), widget.Button{ID: "export", Label: "Export", Icon: icons.ContentSave}, func() {
			s.fetch(games.Load, e.ID, s.saveAs)
		})
	}})
}

func (s *shelf) fetch(get func(string) (*game.Game, error), id string, then func(*pgn.Game)) {
	s.chore(s.dialog, func() func() {
		record, err := get(id)
		return func() {
			if err != nil {
				s.reply(err.Error())
				return
			}
			then(record.PGN())
		}
	})
}

// takeUp waits for the disk, because a claim that was cancelled half way would leave the game on
// the table without its lock.
func (s *shelf) takeUp(id string) {
	if id == s.id {
		s.closeAll()
		return
	}
	record, err := s.config.Library.Claim(id)
	if err != nil {
		s.reply(err.Error())
		return
	}
	s.resume(id, record)
	s.table.Save()
}

func (s *shelf) askToDelete(e library.Entry) {
	question := fmt.Sprintf("%s will be gone for good.", players(e.White, e.Black))
	s.confirm("Delete this game?", question, widget.Button{Label: "Delete", Icon: icons.ActionDelete, Tone: widget.Danger}, func() {
		s.closeNamed("game")
		if e.ID == s.id { // or its next move would store it again
			s.discard()
		}
		games := s.config.Library
		s.reload(func() error { return games.Delete(e.ID) })
	})
}
