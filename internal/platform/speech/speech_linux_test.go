package speech

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"grandmastergrid/internal/e2e/rig"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// Scripts that stand in for the real programs.
const (
	logArguments = `(IFS='|'; printf '%s\n' "$*") >> "$DIR/log"`
	logInput     = `IFS= read -r line; printf '%s\n' "$line" >> "$DIR/log"`
	untilTold    = `; until [ -e "$DIR/go" ]; do /bin/sleep 0.01; done`
)

// stage is a folder that is the whole of PATH.
type stage struct {
	t   *testing.T
	dir string
}

func newStage(t *testing.T, scripts map[string]string) stage {
	s := stage{t, t.TempDir()}
	t.Setenv("PATH", s.dir)
	t.Setenv("DIR", s.dir)
	for name, script := range scripts {
		s.write(name, "#!/bin/sh\n"+script+"\n")
	}
	return s
}

func (s stage) write(name, text string) {
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o700); err != nil {
		s.t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// log waits until the scripts have logged at least n lines.
func (s stage) log(n int) []string {
	s.t.Helper()
	var text []byte
	eventually(s.t, "speech", func() bool {
		text, _ = os.ReadFile(filepath.Join(s.dir, "log"))
		return strings.Count(string(text), "\n") >= n
	})
	return strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
}

func (s stage) expect(want ...string) {
	s.t.Helper()
	if got := s.log(len(want)); !slices.Equal(got, want) {
		s.t.Fatalf("log is %q, want %q", got, want)
	}
}

func TestOrderIsKeptAndABacklogDropped(t *testing.T) {
	s := newStage(t, map[string]string{"espeak-ng": logInput + untilTold})
	v := New()
	defer v.Close()
	v.Say("first")
	s.expect("first")
	for _, sentence := range []string{"stale", "old", "newer", "newest", " \n"} {
		v.Say(sentence)
	}
	s.write("go", "")
	s.expect("first", "newer", "newest")
}

func TestTextStaysText(t *testing.T) {
	const typed = "--help Zoë's \"$(false)\"; `x`\n\x00\x01[[rate 900]]"
	const spoken = "--help Zoë's \"$(false)\"; `x` rate 900"
	for _, c := range []struct{ goos, name, script, want string }{
		{"linux", "spd-say", logArguments, "--wait|--language|en|--|" + spoken},
		{"linux", "espeak-ng", logInput, spoken},
		{"darwin", "say", logInput, spoken},
		{"windows", "powershell", logInput, spoken},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newStage(t, map[string]string{c.name: c.script})
			v := newVoice(candidates(c.goos), time.Minute)
			defer v.Close()
			v.Say(typed)
			s.expect(c.want)
		})
	}
}

func TestABrokenProgramGivesWayForGood(t *testing.T) {
	s := newStage(t, map[string]string{"spd-say": `echo tried >> "$DIR/log"; exit 1`, "espeak-ng": logInput})
	v := New()
	defer v.Close()
	v.Say("one")
	v.Say("two")
	s.expect("tried", "one", "two")
}

func TestAStuckProgramGivesWay(t *testing.T) {
	s := newStage(t, map[string]string{"spd-say": "/bin/sleep 600", "espeak-ng": logInput})
	v := newVoice(installed(), time.Second)
	defer v.Close()
	v.Say("e4")
	s.expect("e4")
}

func TestNoChildOutlivesClose(t *testing.T) {
	s := newStage(t, map[string]string{"spd-say": `/bin/sleep 600 & printf '%s\n' $$ $! >> "$DIR/log"; wait`, "espeak-ng": logInput})
	v := New()
	v.Say("long")
	pids := s.log(2)
	v.Say("waiting")
	v.Close()
	v.Close()
	for range 10 {
		v.Say("late")
	}
	for _, pid := range pids {
		eventually(t, "process "+pid+" to end", func() bool {
			stat, err := os.ReadFile("/proc/" + pid + "/stat")
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
	s.expect(pids...)
}

func TestAvailableFollowsThePath(t *testing.T) {
	s := newStage(t, nil)
	if Available() {
		t.Error("available with no program")
	}
	for _, silent := range []*Voice{New(), nil} {
		silent.Say("nobody hears this")
		silent.Close()
	}
	s.write("espeak-ng", "")
	if !Available() {
		t.Error("not available with espeak-ng")
	}
}

func TestRealEspeakIsHeard(t *testing.T) {
	espeak, err := exec.LookPath("espeak-ng")
	if err != nil {
		t.Skip("espeak-ng is not installed")
	}
	sound := rig.NewSound(t)
	for _, variable := range sound.Env() {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	if err := os.Symlink(espeak, filepath.Join(newStage(t, nil).dir, "espeak-ng")); err != nil {
		t.Fatal(err)
	}
	v := New()
	defer v.Close()
	v.Say("White knight to f3.")
	sound.WaitFor("speech", 0, func(c rig.Clip) bool { return c.Peak() > 0.1 })
}
