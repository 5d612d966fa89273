package theme

import (
	"strings"
	"testing"

	"grandmastergrid/internal/draw"
)

func TestEveryThemeIsLegible(t *testing.T) {
	const text, mark = 4.5, 3 // the ratios of WCAG level AA
	for _, theme := range All {
		if named, ok := Named(theme.ID); !ok || named != theme {
			t.Errorf("%s is not found by its id", theme.Name)
		}
		if err := theme.Legible(); err != nil {
			t.Errorf("%s: %v", theme.Name, err)
		}
		for _, c := range []struct {
			what        string
			front, back draw.Color
			least       float64
		}{
			{"text on a panel", theme.Text, theme.Panel, text},
			{"quiet text on a panel", theme.Quiet, theme.Panel, text},
			{"accented text on a panel", theme.Accent, theme.Panel, text},
			{"text on a control", theme.Text, theme.Control, text},
			{"quiet text on a control", theme.Quiet, theme.Control, text},
			{"text on an action", theme.Text, theme.Action, text},
			{"text on a danger", theme.Text, theme.Danger, text},
			{"coordinates on the frame", theme.Label, theme.Frame, text},
			{"white pieces' edges on light squares", theme.Edges[0], theme.Light, mark},
			{"a white piece's accent", theme.Trims[0], theme.Pieces[0], mark},
			{"a black piece's accent", theme.Trims[1], theme.Pieces[1], mark},
			{"gold on a black piece", theme.Crown, theme.Pieces[1], mark},
			{"white against black pieces", theme.Pieces[0], theme.Pieces[1], mark},
		} {
			ratio := c.front.Contrast(c.back)
			if ratio < c.least {
				t.Errorf("%s: %s has a contrast of %.2f, and needs %.1f", theme.Name, c.what, ratio, c.least)
			}
		}
	}
}

func TestARefusalGivesItsReason(t *testing.T) {
	for reason, change := range map[string]func(*Theme){
		"must be lighter":         func(t *Theme) { t.Light, t.Dark = t.Dark, t.Light },
		"squares have too little": func(t *Theme) { t.Dark = t.Light.Mix(t.Dark, .1) },
		"black pieces":            func(t *Theme) { t.Dark = t.Pieces[1] },
		"contrast with the light": func(t *Theme) { t.Highlight = t.Light },
		"contrast with the dark":  func(t *Theme) { t.Highlight = t.Dark },
	} {
		theme := All[0]
		change(&theme)
		if err := theme.Legible(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestEachReleasedThemeHasItsPlace(t *testing.T) {
	for id, place := range map[string]Place{"teal": Garden, "classic": Study, "midnight": Tower, "contrast": Plain} {
		theme, ok := ByPlace(string(place))
		if !ok || theme.ID != id || !strings.EqualFold(place.Title(), string(place)) {
			t.Errorf("%s, titled %q, has the theme %s, want %s", place, place.Title(), theme.ID, id)
		}
	}
	if _, ok := ByPlace("teal"); ok {
		t.Error("a theme's id is taken for a place")
	}
}
