package ui

import (
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

type menuItem struct {
	id, label string
	icon      []byte
	action    func()
}

// menu is made afresh for each layout, since an online game can begin or end behind it.
func (u *UI) menu() (title, resume string, items []menuItem) {
	g, status := u.table.Game(), u.table.Link().Status
	title, resume = "Menu", "Back to the board"
	items = []menuItem{
		{"settings", "Settings", icons.ActionSettings, u.openSettings},
		{"help", "Help", icons.ActionHelpOutline, u.openHelp},
		{"my-games", "My games", icons.ActionList, u.openMyGames},
		{"editor", "Set up a position", icons.ImageEdit, u.openEditor},
		{"open", "Open", icons.FileFolderOpen, u.openBrowser},
		{"save-as", "Save as", icons.ContentSave, func() { u.saveAs(u.table.Record(u.now)) }},
		{"copy-pgn", "Copy PGN", icons.ContentContentCopy, u.copyPGN},
		{"copy-fen", "Copy FEN", icons.ContentContentCopy, u.copyFEN},
		{"screenshot", "Screenshot", icons.ImagePhotoCamera, func() { u.closeAll(); u.screenshot() }},
		{"feedback", "Feedback", icons.ActionFeedback, u.openFeedback},
		{"quit", "Quit", icons.ActionExitToApp, u.host.Quit},
	}
	if u.arena.on() {
		copies := items[slices.IndexFunc(items, func(item menuItem) bool { return item.id == "copy-pgn" }):]
		copies[0].label, copies[1] = "Copy the game", menuItem{"league-rules", "League's rules", icons.SocialWhatsHot, u.openLeagueRules}
	}
	if g.Mode != play.Replay && !g.Outcome().Over() && status != online.Waiting && status != online.Gone {
		if title = "The game goes on"; !g.Remote() {
			title, resume = "Paused", "Resume"
		}
		items = append([]menuItem{
			{"draw", "Offer a draw", icons.ActionThumbsUpDown, u.offerDraw},
			{"resign", "Resign", icons.ContentFlag, u.resign},
		}, items...)
	}
	return title, resume, items
}

func (u *UI) openMenu() {
	d, source := &dialog{name: menuDialog, width: 400, focus: "resume"}, u.source
	d.title, _, _ = u.menu()
	d.body = func(r *draw.Rect) {
		title, resume, items := u.menu()
		if title != d.title {
			d.title, u.c.Stale = title, true
		}
		if score := u.score(); score != "" {
			u.c.Paragraph(r, score, widget.Body.In(u.c.Theme.Quiet))
		}
		u.button(row(r), widget.Button{ID: "resume", Label: resume, Icon: icons.AVPlayArrow, Tone: widget.Primary}, u.closeAll)
		if source != nil {
			u.button(row(r), widget.Button{ID: "file-games", Label: "Other games in this file", Icon: icons.ActionSearch}, func() { u.openCollection(source) })
		}
		var line draw.Rect
		for i, item := range items {
			if i%2 == 0 {
				line = row(r)
			}
			u.button(line.Column(i%2, 2, gap), widget.Button{ID: item.id, Label: item.label, Icon: item.icon}, item.action)
		}
	}
	u.open(d)
}

// score is the running score across rematches, or "" before there is one.
func (u *UI) score() string {
	g := u.table.Game()
	first, second := u.table.Score(g.Side), u.table.Score(g.Side.Other())
	if g.Mode == play.Replay || first+second == 0 {
		return ""
	}
	return fmt.Sprintf("%s  %s – %s  %s", g.Name(g.Side), words.Points(first), words.Points(second), g.Name(g.Side.Other()))
}

const resignTitle = "Resign?"

func (u *UI) resign() {
	side := u.table.Resigner()
	u.confirm(resignTitle, fmt.Sprintf("%s gives up, and %s wins the game.", side, side.Other()),
		widget.Button{Label: "Resign", Icon: icons.ContentFlag, Tone: widget.Danger}, func() {
			u.closeAll()
			u.table.Resign(u.now)
		})
}

func (u *UI) offerDraw() {
	g, side := u.table.Game(), u.table.Resigner()
	if g.Alone() {
		u.closeAll()
		u.table.OfferDraw()
		return
	}
	u.confirm("Draw?", fmt.Sprintf("%s offers a draw. %s, do you accept?", g.Name(side), g.Name(side.Other())),
		widget.Button{Label: "Accept", Tone: widget.Primary}, func() {
			u.closeAll()
			u.table.AgreeDraw(u.now)
		})
}

func (u *UI) openEnding() {
	c, g := u.c, u.table.Game()
	outcome := g.Outcome()
	u.open(&dialog{
		name: endingDialog, title: words.Headline(&g.Setup, outcome), place: overBoard, gentle: true, width: 384, focus: "rematch",
		body: func(r *draw.Rect) {
			c.Paragraph(r, words.Sentence(words.Reason(&g.Setup, outcome)), widget.Body)
			c.Paragraph(r, u.score(), widget.Strong.In(c.Theme.Accent))
			if text := u.friendNote().text; text != "" {
				c.Paragraph(r, text, widget.Strong)
			}
			if level := g.Strength.Level; u.ranked() {
				if record := u.record(level); record != "" {
					c.Paragraph(r, "At "+opponent.LevelName(level)+" "+record+".", c.Quiet())
				}
				if outcome.Result == rules.Win(g.Side) && level < play.Levels {
					label := fmt.Sprintf("Try level %d, %s", level+1, opponent.LevelName(level+1))
					u.button(row(r), widget.Button{ID: "next-level", Label: label, Icon: icons.NavigationArrowUpward}, u.nextLevel)
				}
			}
		},
		buttons: func(r draw.Rect) {
			columns := 2
			if u.reviewable() {
				columns++
			}
			u.button(r.Column(0, columns, gap), widget.Button{ID: "view-board", Label: "Board", Says: "See the board", Icon: icons.ActionVisibility}, u.closeAll)
			if u.reviewable() {
				u.button(r.Column(1, columns, gap), reviewButton, u.openReview)
			}
			u.button(r.Column(columns-1, columns, gap), u.rematchButton(), u.rematch)
		},
	})
}

func (u *UI) nextLevel() {
	setup := u.table.Game().Setup
	setup.Strength.Level++
	u.settings.Level, u.settings.Depth, u.settings.Engine = setup.Strength.Level, 0, play.BuiltIn
	u.start(play.NewGame(setup, u.now))
}
