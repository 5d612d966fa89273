package ui

import (
	"slices"

	"grandmastergrid/internal/store"
	"grandmastergrid/models"
	"grandmastergrid/scene"
)

func (u *UI) look() scene.Look {
	s := &u.settings
	return scene.Look{
		Theme: s.Palette(), Style: u.style(), Coordinates: s.Coordinates, Dots: s.Dots, ReducedMotion: u.reducedMotion(),
	}
}

func (u *UI) style() models.Style {
	return models.Style(slices.Index(store.PieceStyles, u.settings.Pieces))
}

func (u *UI) reducedMotion() bool { return u.settings.ReducedMotion || u.config.ReducedMotion }

// Remember changes settings that the host is in charge of, such as the window's size.
func (u *UI) Remember(change func(*store.Settings)) {
	change(&u.settings)
	u.applySettings()
}

func (u *UI) applySettings() {
	if u.settings == u.applied {
		return
	}
	if u.settings.View != u.applied.View {
		u.resetView()
	}
	u.applied = u.settings
	u.c.Theme = u.settings.Palette()
	u.scene.SetLook(u.look())
	u.host.Apply(u.settings)
}
