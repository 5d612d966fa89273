package released

import (
	"testing"
	"time"

	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
)

func TestTheRecordInTheSettingsGoesToTheFirstProfileOnce(t *testing.T) {
	dir := t.TempDir()
	copyFile(t, "settings.toml", dir)
	post := func(notice string) { t.Errorf("a notice: %s", notice) }
	want := [...]progress.Record{0: {Wins: 3}, 1: {Wins: 2}, 2: {Wins: 1}, 3: {Draws: 4}, 9: {Losses: 9}}
	for _, name := range []string{"Ann", "Bob", "Cyd"} {
		file, settings := store.Open(dir, post)
		s := session.New(session.Config{Progress: dir, Wake: func() {}, Post: post}, &settings)
		check(t, s.Progress.Add(name))
		if got := s.Progress.Profiles()[0].Levels; got != want {
			t.Errorf("the first profile has %v, want %v", got, want)
		}
		if games := s.Progress.Profile().Total.Games(); games != 0 {
			t.Errorf("%s has %d games", name, games)
		}
		check(t, s.Close(time.Time{}))
		file.Close()
	}
}
