package ui

import (
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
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
		if next, ok := u.nextLevel(); ok {
			u.button(row(r), next.Button, next.press)
		}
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
