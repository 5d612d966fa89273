package progress

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// window is a Store, and what it has told the player.
type window struct {
	*Store
	mu      sync.Mutex
	notices []string
}

func open(t *testing.T, dir string, earlier ...Record) *window {
	w := &window{}
	config := Config{Dir: dir, Wake: func() {}, Notify: func(notice string) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.notices = append(w.notices, notice)
	}}
	copy(config.Earlier[:], earlier)
	w.Store = Open(config)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func (w *window) told() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return strings.Join(w.notices, "\n")
}

func (w *window) win(id string) {
	w.Change(func(p *Profile) { p.Count(Game{ID: id, Ended: noon, Level: 1, Result: Won}) })
}

// sync writes this window's changes, and takes in those of the others.
func (w *window) sync() {
	w.Refresh()
	w.Flush()
	w.Update()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantIn(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("got %q, want %q in it", text, part)
	}
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(content)
}

func folderWith(t *testing.T, content string) string {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, fileName), []byte(content), 0o600))
	return dir
}

func TestVersion1OpensWhole(t *testing.T) {
	fixture := read(t, "testdata/version-1.json")
	dir := folderWith(t, fixture)
	w := open(t, dir, Record{Wins: 3, Losses: 1})
	p := w.Profile()
	want(t, "name and rating", fmt.Sprint(p.Name, p.Rating.Points()), "Zoë1043")
	want(t, "stars", p.Against(rival.ByID("pip")).Stars(), 2)
	want(t, "the migrated record", w.Profiles()[0].Level(1), Record{Wins: 3, Losses: 1})
	want(t, "errors", p.Faults()[0], FaultCount{coach.Hanging, 2})

	w.Change(func(*Profile) {})
	w.Flush()
	want(t, "the file once written again", read(t, dir, fileName), strings.Join(strings.FieldsFunc(fixture, isLayout), "")+"\n")
	want(t, "notices", w.told(), "")
}

// isLayout reports whether a letter only lays the fixture out.
func isLayout(r rune) bool { return r == '\t' || r == '\n' || r == '\r' }

func TestAFileThatAnEditorHasSavedOpensTheSame(t *testing.T) {
	fixture := read(t, "testdata/version-1.json")
	clean := open(t, folderWith(t, fixture))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fixture)
	must(t, err)
	latin, err := charmap.Windows1252.NewEncoder().String(fixture)
	must(t, err)
	for _, form := range []string{"\ufeff" + fixture, strings.ReplaceAll(fixture, "\n", "\r\n"), utf16, latin, strings.ReplaceAll(fixture, "ë", "e\u0308")} {
		w := open(t, folderWith(t, form))
		want(t, "the same profiles", reflect.DeepEqual(w.Profiles(), clean.Profiles()), true)
		want(t, "notices", w.told(), "")
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	fixture := read(t, "testdata/version-1.json")
	for content, reason := range map[string]string{
		"":                       "it is empty",
		fixture[:len(fixture)/2]: "it is cut short",
		"\x00\x00\x00\x00":       "not JSON at byte 1",
		"[]":                     "does not hold profiles",
		strings.Replace(fixture, "14T12", "14 12", 1): "not a date such as 2026-03-14T12:00:00Z",
		`{"version":1}`: "does not hold profiles",
		strings.Replace(fixture, `"deviation":350`, `"deviation":0`, 1): "a rating is out of range",
		strings.Replace(fixture, `"Zoë"`, `7`, 1):                       `"profiles.name" has the wrong kind of value`,
	} {
		dir := folderWith(t, content)
		w := open(t, dir, Record{Wins: 2})
		wantIn(t, w.told(), reason+"), so it is set aside as progress.damaged-1.json. Progress starts afresh.")
		w.win("a")
		w.Flush()
		want(t, "the copy", read(t, dir, "progress.damaged-1.json"), content)
		again := open(t, dir, Record{Wins: 2})
		want(t, "wins", again.Profile().Total.Wins, 3)
		want(t, "notices at the next start", again.told(), "")
	}
}

func TestDamageCostsNothingOnceThereIsABackup(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir)
	w.win("a")
	w.Flush()
	must(t, os.WriteFile(filepath.Join(dir, fileName), []byte("{"), 0o600))
	next := open(t, dir)
	wantIn(t, next.told(), "restored from its last good copy")
	want(t, "wins", next.Profile().Total.Wins, 1)
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"profiles":{"shape":"another"},"version":2}`
	dir := folderWith(t, newer)
	w := open(t, dir)
	w.win("a")
	want(t, "wins in this run", w.Profile().Total.Wins, 1)
	want(t, "closing fails", w.Close() != nil, true)
	want(t, "notices", len(w.notices), 1)
	wantIn(t, w.told(), "newer version")
	want(t, "the file", read(t, dir, fileName), newer)
}

func TestAHugeFileIsNotRead(t *testing.T) {
	dir := folderWith(t, "")
	must(t, os.Truncate(filepath.Join(dir, fileName), 33<<20))
	wantIn(t, open(t, dir).told(), "larger than 32 MB")
}

func TestAFailedWriteIsToldOnceAndMadeLater(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir)
	obstacle := filepath.Join(dir, tempName)
	must(t, os.MkdirAll(filepath.Join(obstacle, "full"), 0o700))
	for _, id := range []string{"a", "b"} {
		w.win(id)
		w.sync()
	}
	want(t, "failures told", strings.Count(w.told(), "could not be saved"), 1)
	want(t, "wins meanwhile", w.Profile().Total.Wins, 2)
	must(t, os.RemoveAll(obstacle))
	w.Flush()
	wantIn(t, w.told(), "saved again")
	want(t, "wins stored", open(t, dir).Profile().Total.Wins, 2)
}

func TestTwoWindowsLoseNothingAndMigrateOnce(t *testing.T) {
	const games = 25
	dir := t.TempDir()
	earlier := Record{Wins: 3, Draws: 2, Losses: 1}
	windows := []*window{open(t, dir, earlier), open(t, dir, earlier)}
	var playing sync.WaitGroup
	for n, w := range windows {
		playing.Go(func() {
			for i := range games {
				w.win(fmt.Sprint(n, i))
				w.win("in both")
				w.Update()
				if i%5 == 0 {
					w.Flush()
				}
			}
			w.Flush()
		})
	}
	playing.Wait()
	for _, w := range append(windows, open(t, dir, earlier)) {
		w.sync()
		want(t, "record", w.Profile().Level(1), earlier.plus(Record{Wins: 2*games + 1}))
	}
}

func TestTheEarlierRecordGoesWithItsProfile(t *testing.T) {
	dir := t.TempDir()
	w := open(t, dir, Record{Wins: 3})
	w.Delete(firstID)
	w.Flush()
	want(t, "record", open(t, dir, Record{Wins: 3}).Profile().Total, Record{})
	want(t, "after the release has won one more", open(t, dir, Record{Wins: 4}).Profile().Total, Record{Wins: 1})
}

func TestEachWindowKeepsItsPlayerUntilThatIsDeleted(t *testing.T) {
	dir := t.TempDir()
	one := open(t, dir)
	other := open(t, dir)
	must(t, one.Add("Ann"))
	one.Flush()
	other.sync()
	want(t, "the other window's player", other.Profile().ID, firstID)
	want(t, "a new window's player", open(t, dir).Profile().Name, "Ann")
	one.Delete(firstID)
	one.Flush()
	other.win("a")
	other.sync()
	want(t, "player after the deletion", other.Profile().Name, "Ann")
	want(t, "Ann's games", other.Profile().Total, Record{})
}

func TestNames(t *testing.T) {
	s := Open(Config{})
	must(t, s.Add("  Ann \t\"<b>\" \n"))
	want(t, "name", s.Profile().Name, `Ann "<b>"`)
	must(t, s.Rename(s.Profile().ID, strings.Repeat("李", MaxName)))
	for name, refusal := range map[string]string{"\u200b": "type a name", "PLAYER": "has that name", strings.Repeat("a", MaxName+1): "at most 24"} {
		wantIn(t, fmt.Sprint(s.Add(name)), refusal)
	}
	for i := len(s.Profiles()); i < MostProfiles; i++ {
		must(t, s.Add(fmt.Sprint(i)))
	}
	wantIn(t, fmt.Sprint(s.Add("One more")), "room for 12")
}

func TestAKillLeavesASoundFile(t *testing.T) {
	const variable = "PROGRESS_TEST_FOLDER"
	if dir := os.Getenv(variable); dir != "" {
		w := open(t, dir)
		for range 100000 {
			w.win(NewID())
			w.Flush()
			fmt.Print(".")
		}
	}
	dir := t.TempDir()
	for round := range 8 {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+dir)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		_, err = out.Read(make([]byte, 1))
		time.Sleep(time.Duration(round) * 700 * time.Microsecond) // only to vary where the kill lands
		must(t, child.Process.Kill())
		want(t, "killed", child.Wait() != nil, true)
		must(t, err)
		w := open(t, dir)
		want(t, "notices", w.told(), "")
		want(t, "every finished write is there", w.Profile().Total.Wins > round, true)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(read(f, "testdata/version-1.json")))
	f.Fuzz(func(t *testing.T, content []byte) {
		d, err := decode(content)
		if err != nil {
			return
		}
		d.migrate([play.Levels]Record{{Wins: 1}})
		p := &d.Profiles[0]
		p.Count(Game{ID: "fuzz", Ended: noon, Rival: p.NextRival().ID, Result: Won})
		p.Faults()
		_, err = encode(d)
		must(t, err)
	})
}
