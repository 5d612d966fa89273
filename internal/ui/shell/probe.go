//go:build probe

package shell

import (
	"errors"
	"fmt"
	"strings"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/variant"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Mismatch says how the position shown differs from the model's. Where all the pieces stand at rest,
// they are read back from the picture that was last drawn, if there is one.
func (s *Shell) Mismatch(picture *draw.World) error {
	shown := s.board.Scene().Layout()
	model := s.modelLayout()
	shown.Taken = model.Taken
	fallen := shown.Fallen != [2]bool{}
	if picture != nil && !s.Moving() && !s.Dragging() && !fallen {
		shown.Board = s.readBoard(picture)
	}
	if shown.Board != model.Board {
		return fmt.Errorf("%s is shown for %s", shown.Board.Placement(), model.Board.Placement())
	}
	model.Fallen = shown.Fallen
	model.Trapped = shown.Trapped
	model.Stars = shown.Stars
	if shown != model {
		return errors.New("the monsters and signs are those of another position")
	}
	return nil
}

// modelLayout comes from the game itself, unless there is none or a dialog has put a position of its own on the board.
func (s *Shell) modelLayout() draw.Layout {
	if s.board.Showcased() || !s.env.Stack.HasBoard(s.env.Stack.Bottom().Traits().Name) {
		return s.board.State().Layout
	}
	return variant.Layout(s.screens.status().Game.Shown().After)
}

func (s *Shell) readBoard(picture *draw.World) (board rules.Board) {
	for _, i := range picture.Instances {
		file, rank := 4+i.Model[12], 4-i.Model[14]
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			if i.Mesh != models.Piece(s.env.PieceStyle, kind) || min(file, rank) < 0 || max(file, rank) >= 8 {
				continue
			}
			piece := rules.Piece{Color: rules.Black, Kind: kind}
			if i.Color.Fade(0) == s.settings.Palette().Pieces[rules.White].Fade(0) {
				piece.Color = rules.White
			}
			board[rules.SquareAt(int(file), int(rank))] = piece
		}
	}
	return board
}

// Playing names the kind of game on the table.
func (s *Shell) Playing() string {
	g := s.screens.status().Game
	return fmt.Sprint(g.Setup.Mode, "/", g.Rules.Name)
}

// Fence keeps random input from forbidden controls, and from spelling a path that leaves the folder.
// It reports whether the event, which it may blunt, is safe. Only here, just before the event is
// handled, is it certain what lies under the pointer and what has the focus.
func (s *Shell) Fence(e *event.Event, forbidden func(id string) bool) bool {
	focus := s.env.Widgets.Focus()
	for _, c := range s.env.Widgets.Controls {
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

// Working reports whether a screen, or the review of a game that was left, waits for work in the background.
func (s *Shell) Working() bool { return s.env.Stack.Working() || s.session.Results.Working() }
