//go:build probe

package ui

import (
	"errors"
	"fmt"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/variant"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// Under the race detector, finding where best to aim would be most of the soak test's work.
func init() { findAim = (*scene.Scene).Locate }

// Mismatch says how the position shown differs from the model's. Where all the pieces stand at rest,
// they are read back from the picture that was last drawn, if there is one.
func (u *UI) Mismatch(picture *draw.World) error {
	shown, model := u.scene.Layout(), u.shown().Board()
	if d := u.top(); d != nil && d.board != nil {
		model = *d.board
	} else if league, _ := u.shown().(variant.LeaguePosition); shown.League != league.Position {
		return errors.New("the monsters and signs are those of another position")
	}
	if picture != nil && !u.Moving() && !u.Dragging() && shown.Fallen == [2]bool{} {
		shown.Board = u.readBoard(picture)
	}
	if shown.Board != model {
		return fmt.Errorf("%s is shown for %s", shown.Board.Placement(), model.Placement())
	}
	return nil
}

func (u *UI) readBoard(picture *draw.World) (board rules.Board) {
	for _, i := range picture.Instances {
		file, rank := 4+i.Model[12], 4-i.Model[14]
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			if i.Mesh != models.Piece(u.style(), kind) || min(file, rank) < 0 || max(file, rank) >= 8 {
				continue
			}
			piece := rules.Piece{Color: rules.Black, Kind: kind}
			if i.Color.Fade(0) == u.settings.Palette().Pieces[rules.White].Fade(0) {
				piece.Color = rules.White
			}
			board[rules.SquareAt(int(file), int(rank))] = piece
		}
	}
	return board
}

// Playing names the kind of game on the table.
func (u *UI) Playing() string { return fmt.Sprint(u.table.Game().Mode, "/", u.shown().Variant()) }

// Fence keeps random input from forbidden controls, and from spelling a path that leaves the folder.
// It reports whether the event, which it may blunt, is safe. Only here, just before the event is
// handled, is it certain what lies under the pointer and what has the focus.
func (u *UI) Fence(e *event.Event, forbidden func(id string) bool) bool {
	focus := u.c.Focus()
	for _, c := range u.c.Controls {
		switch {
		case !forbidden(c.ID):
		case e.Key == event.Enter, e.Key == event.Space && focus == c.ID: // Enter also accepts a dialog
			return false
		case e.Kind == event.Press && c.Visible.Contains(e.At):
			e.Secondary = true
		}
	}
	spellsPath := e.Kind == event.Paste || e.Kind == event.Text && strings.ContainsRune(`/\.~`, e.Rune)
	return !spellsPath || focus != "file-name" && focus != "engine-path"
}
