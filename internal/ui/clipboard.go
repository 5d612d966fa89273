package ui

import (
	"errors"
	"strings"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/pgn"
)

func (u *UI) paste(text string) {
	switch {
	case strings.TrimSpace(text) == "":
		u.reply("The clipboard holds no text. Copy a PGN game or a FEN position first")
	case pgn.IsFEN(text):
		u.openPosition(text)
	case isInvitation(text):
		u.openJoin(strings.TrimSpace(text))
	default:
		u.OpenText("the pasted text", []byte(text))
	}
}

func isInvitation(text string) bool {
	if len(text) > longestInvitation || !strings.Contains(text, "/") {
		return false
	}
	_, err := online.ParseInvitation(text)
	return err == nil
}

func (u *UI) copyPGN() {
	var text strings.Builder
	record := u.table.Record(u.now)
	if err := variant.Export(&text, record); err != nil {
		u.reply("Could not copy the game: " + err.Error())
		return
	}
	u.host.SetClipboard(text.String())
	u.reply("The game is copied as " + formats[variant.Of(record)].name)
}

func (u *UI) copyFEN() {
	position, err := variant.Chess(u.table.Shown()), error(nil)
	if e := u.editor(); e != nil {
		position, err = e.draft.Position()
	} else if position == nil {
		err = errors.New("a FEN cannot hold a League position; copy the game instead")
	}
	if err != nil {
		u.reply(err.Error())
		return
	}
	u.host.SetClipboard(position.FEN())
	u.reply("The position is copied as FEN")
}
