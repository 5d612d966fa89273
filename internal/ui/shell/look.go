package shell

import (
	"slices"

	"grandmastergrid/internal/store"
	"grandmastergrid/models"
	"grandmastergrid/scene"
)

// Remember changes settings that the host is in charge of, such as the window's size.
func (s *Shell) Remember(change func(*store.Settings)) {
	change(&s.settings)
	s.applySettings()
}

// applySettings carries out whatever has changed in the settings, whoever changed it.
func (s *Shell) applySettings() {
	if s.settings == s.applied {
		return
	}
	if s.settings.View != s.applied.View {
		s.board.Camera.Reset()
	}
	s.applied = s.settings
	s.applyLook()
	s.host.Apply(s.place.toStore(s.settings))
}

func (s *Shell) applyLook() {
	look := s.look()
	s.env.Widgets.Theme = look.Theme
	s.env.PieceStyle = look.Style
	s.env.ReducedMotion = look.ReducedMotion
	s.env.BoardAspect = s.board.Camera.Aspect()
	s.board.Scene().SetLook(look)
}

func (s *Shell) look() scene.Look {
	settings := &s.settings
	return scene.Look{
		Theme:         settings.Palette(),
		Style:         models.Style(slices.Index(store.PieceStyles, settings.Pieces)),
		Coordinates:   settings.Coordinates,
		Dots:          settings.Dots,
		ReducedMotion: settings.ReducedMotion || s.config.ReducedMotion,
	}
}
