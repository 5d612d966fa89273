package shell

import (
	"testing"

	"grandmastergrid/internal/store"
	"grandmastergrid/internal/theme"
)

func TestAPlaceForOneRunIsShownAndHeardButNotStored(t *testing.T) {
	r := launch(t, t.TempDir(), func(s *store.Settings) { s.LightSquare = "#ffeecc" })
	r.u.BeginAsLeft()
	stored := r.stored
	config := r.u.config
	config.Place = theme.Tower
	u := New(r.fakeHost, config, stored, r.now)
	u.BeginAsLeft()
	tower, _ := theme.ByPlace("tower")
	if u.look().Theme != tower || u.Music().Place != "tower" {
		t.Errorf("the theme is %+v, and the music's place %q", u.look().Theme, u.Music().Place)
	}

	u.Remember(func(s *store.Settings) { s.Dots = !s.Dots })
	stored.Dots = !stored.Dots
	want(t, "settings after another change", r.stored, stored)

	for _, id := range []string{"classic", "midnight"} {
		u.Remember(func(s *store.Settings) { s.Theme = id })
		want(t, "theme that the player chose", r.stored.Theme, id)
	}
	if err := u.Close(r.now); err != nil {
		t.Error(err)
	}
}
