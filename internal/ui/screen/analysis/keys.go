package analysis

import (
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/rules"
)

// Handle implements ui.Screen.
func (s *Screen) Handle(e event.Event) bool {
	s.board.Interrupt(e)
	switch {
	case s.board.Handle(e, s.shortcut):
		s.takeChoices()
	case e.Kind != event.KeyDown:
		return false
	case e.Key == event.Escape:
		s.escape()
	default:
		return s.walk(e) || s.key(e)
	}
	return true
}

// escape leaves one thing at a time, and with nothing to leave opens the menu.
func (s *Screen) escape() {
	switch {
	case s.panel.tools.pen != 0:
		s.panel.tools.putPenDown()
	case s.engine.ShowsThreat():
		s.engine.ToggleThreat()
	case !s.board.Blur():
		s.openMenu()
	}
}

// walk reports whether a key is one that moves through the tree.
func (s *Screen) walk(e event.Event) bool {
	study := s.study
	node := study.cursor()
	switch {
	case e.Key == event.Left && e.Ctrl:
		study.lookAtFork((*game.Node).Parent)
	case e.Key == event.Right && e.Ctrl:
		study.lookAtFork((*game.Node).Next)
	case e.Key == event.Up && e.Ctrl:
		study.lookAside(-1)
	case e.Key == event.Down && e.Ctrl:
		study.lookAside(1)
	case e.Key == event.Left:
		study.look(node.Parent())
	case e.Key == event.Right:
		study.look(node.Next())
	case e.Key == event.Home:
		study.look(study.game.Tree.Root())
	case e.Key == event.End:
		study.look(node.End())
	default:
		return false
	}
	return true
}

func (s *Screen) key(e event.Event) bool {
	_, typing := s.board.Typed()
	switch {
	case typing && (e.Key == event.Delete || e.Key == event.Space):
		// These are meant for the move being typed, and must not change the game.
	case e.Key == 'y', e.Key == 'z' && e.Shift:
		s.study.redo()
	case e.Key == 'z':
		s.study.undo()
	case e.Key == event.Delete:
		if !e.Repeat { // or a key held a little long would eat into the line before
			s.study.delete()
		}
	case e.Key == event.Space:
		s.playBest()
	case e.Key == event.Up, e.Key == event.Down, e.Key == event.Enter:
		s.board.Focus()
	case e.Key == event.PageUp, e.Key == event.PageDown:
		s.env.Widgets.Page(s.panel.tree.Scroll(), e.Key)
	default:
		return false
	}
	return true
}

func (s *Screen) playBest() {
	if m, known := s.engine.Best(); known {
		s.study.playMoves([]rules.Move{m})
	}
}

// shortcut returns what a lower-case letter does, or nil.
func (s *Screen) shortcut(letter rune) func() {
	switch letter {
	case '1', '2', '3', '4', '5', '6':
		return func() { s.study.toggleGlyph(gameview.Judgements[letter-'1']) }
	case 't':
		return s.openComment
	case 'i':
		return s.panel.tools.togglePen
	case 'm':
		return s.study.promote
	case 'u':
		return s.study.undo
	case 'y':
		return s.study.redo
	case 'l':
		return s.engine.Toggle
	case 'x':
		return s.engine.ToggleThreat
	case 'o':
		return s.explorer.Toggle
	case 'n':
		return s.config.NewGame
	case 'p':
		return s.openMenu
	case '?':
		return s.config.Help
	}
	return nil
}
