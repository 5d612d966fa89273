package store

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// folder holds settings, and collects the notices about them.
type folder struct {
	*testing.T
	dir     string
	mu      sync.Mutex
	notices []string
}

func newFolder(t *testing.T) *folder { return &folder{T: t, dir: t.TempDir()} }

func (d *folder) open() (*File, Settings) {
	return Open(d.dir, func(notice string) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.notices = append(d.notices, notice)
	})
}

// run is one run of the game. It returns the settings that it began with.
func (d *folder) run(change func(*Settings)) Settings {
	f, began := d.open()
	defer f.Close()
	if change != nil {
		s := began
		change(&s)
		f.Save(s)
	}
	return began
}

func (d *folder) put(name, text string) {
	d.Helper()
	if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o644); err != nil {
		d.Fatal(err)
	}
}

func (d *folder) wantFile(name, want string) {
	d.Helper()
	if got, err := os.ReadFile(filepath.Join(d.dir, name)); string(got) != want {
		d.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func (d *folder) wantNotices(parts ...string) {
	d.Helper()
	if len(d.notices) != len(parts) {
		d.Fatalf("got the notices %q, want %q", d.notices, parts)
	}
	for i, part := range parts {
		if !strings.Contains(d.notices[i], part) {
			d.Errorf("%q lacks %q", d.notices[i], part)
		}
	}
}

// newPlayers returns the settings of somebody who has no file yet.
func newPlayers() Settings {
	s := Defaults()
	s.Tips = Tips{MoveTip: true, OrbitTip: true, ZoomTip: true}
	s.Rival = "pip"
	return s
}

func mute(s *Settings) { s.Music = 0 }

func TestSettingsSurviveARestart(t *testing.T) {
	d := newFolder(t)
	d.dir = filepath.Join(d.dir, "not", "there")
	same(t, "first run", d.run(func(s *Settings) { *s = inFixture() }), newPlayers())
	same(t, "second run", d.run(nil), inFixture())
	d.wantNotices()
}

func TestEachDamagedFileIsKept(t *testing.T) {
	d := newFolder(t)
	first := fixture + "level = = 3\n"
	second := "\x89PNG\x00"
	d.put("settings.toml", first)
	same(t, "damaged", d.run(nil), inFixture())
	same(t, "repaired", d.run(nil), inFixture())
	d.put("settings.toml", second)
	same(t, "destroyed", d.run(mute), Defaults())
	d.wantFile("settings.damaged-1.toml", first)
	d.wantFile("settings.damaged-2.toml", second)
	d.wantNotices("settings.damaged-1.toml", "settings.damaged-2.toml")
}

func TestAFileLostDuringARunIsWrittenWhole(t *testing.T) {
	for name, lose := range map[string]func(*folder){
		"deleted": func(d *folder) {
			if err := os.Remove(filepath.Join(d.dir, "settings.toml")); err != nil {
				d.Fatal(err)
			}
		},
		"destroyed": func(d *folder) { d.put("settings.toml", "\x00") },
	} {
		d := newFolder(t)
		want := inFixture()
		d.put("settings.toml", fixture)
		d.run(func(s *Settings) {
			lose(d)
			mute(s)
		})
		mute(&want)
		same(t, name, d.run(nil), want)
	}
}

func TestANewerFileIsReadButLeftAlone(t *testing.T) {
	d := newFolder(t)
	newer := edited(fixture, "version", "version = 999") + "[board]\nmaterial = 'glass'\n"
	d.put("settings.toml", newer)
	same(t, "read", d.run(mute), inFixture())
	d.wantFile("settings.toml", newer)
	d.wantNotices("newer version")
}

func TestCopiesKeepEachOthersChanges(t *testing.T) {
	d := newFolder(t)
	want := newPlayers()
	var copies sync.WaitGroup
	start := make(chan struct{})
	for _, change := range []func(*Settings){mute, func(s *Settings) { s.Theme = "midnight" }, func(s *Settings) { s.Name = "Ann" }} {
		f, s := d.open()
		change(&want)
		copies.Go(func() {
			defer f.Close()
			<-start
			change(&s)
			f.Save(s)
		})
	}
	close(start)
	copies.Wait()
	same(t, "merged", d.run(nil), want)
	d.wantNotices()
}

// A file stands where the folder should be, since permissions do not bind an administrator.
func TestAnUnwritableFolderIsToldOnceAndTriedAgain(t *testing.T) {
	d := newFolder(t)
	d.put("blocked", "")
	d.dir = filepath.Join(d.dir, "blocked")
	f, s := d.open()
	for s.Level = 1; s.Level < 9; s.Level++ {
		f.Save(s)
	}
	f.Close()
	d.wantNotices("be saved")

	if err := os.Remove(d.dir); err != nil {
		t.Fatal(err)
	}
	if err := f.update(s); err != nil {
		t.Fatal(err)
	}
	same(t, "saved at last", d.run(nil), s)
}

func TestALinkedFileStaysLinked(t *testing.T) {
	d := newFolder(t)
	want := inFixture()
	d.put("real.toml", fixture)
	if err := os.Symlink("real.toml", filepath.Join(d.dir, "settings.toml")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	d.run(mute)
	mute(&want)
	d.wantFile("real.toml", encode(want))
}
