package shell

import (
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/theme"
)

// colors is the settings that choose a place and the board's colours.
type colors struct{ theme, light, dark, highlight string }

func colorsOf(s *store.Settings) colors {
	return colors{s.Theme, s.LightSquare, s.DarkSquare, s.Highlight}
}

func (c colors) applyTo(s *store.Settings) {
	s.Theme = c.theme
	s.LightSquare = c.light
	s.DarkSquare = c.dark
	s.Highlight = c.highlight
}

// placeOverride shows a place for one run, and keeps it out of the stored settings. The zero one does nothing.
type placeOverride struct{ shown, stored colors }

// overridePlace changes the settings to a place in its own colours, unless they name it already.
func overridePlace(settings *store.Settings, place theme.Place) placeOverride {
	t, ok := theme.ByPlace(string(place))
	if !ok || t.ID == settings.Theme {
		return placeOverride{}
	}
	o := placeOverride{shown: colors{theme: t.ID}, stored: colorsOf(settings)}
	o.shown.applyTo(settings)
	return o
}

// toStore returns the settings without the override, which ends once the player chooses other colours.
func (o *placeOverride) toStore(settings store.Settings) store.Settings {
	if colorsOf(&settings) == o.shown {
		o.stored.applyTo(&settings)
	} else {
		*o = placeOverride{}
	}
	return settings
}
