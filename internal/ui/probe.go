//go:build probe

package ui

import (
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/rules"
)

// Boards returns the pieces as the scene has them, and as it should.
func (u *UI) Boards() (shown, model rules.Board) {
	if d := u.top(); d != nil && d.board != nil {
		return u.scene.Layout().Board, *d.board
	}
	return u.scene.Layout().Board, u.shown().Board()
}

// Misplace makes the scene show a wrong position.
func (u *UI) Misplace() { u.scene.Show(draw.Layout{}) }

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
	spellsPath := e.Key == 'v' || e.Kind == event.Text && strings.ContainsRune(`/\.~`, e.Rune)
	return !spellsPath || focus != "file-name" && focus != "engine-path"
}
