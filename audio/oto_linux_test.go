package audio

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

// A process has one sound device, fixed by its environment, so these tests
// run their own binary again as a child that plays what it is told to.
func TestMain(m *testing.M) {
	if os.Getenv("AUDIO_CHILD") == "" {
		os.Exit(m.Run())
	}
	p := Open(1, func(err error) { fmt.Println(err) })
	defer p.Close()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch lines.Text() {
		case "music":
			p.SetVolume(usualMusic, usualEffects)
		case "effects":
			p.SetVolume(0, usualEffects)
		case "silence":
			p.SetVolume(0, 0)
		case "tension":
			p.SetMood(Mood{Tension: 1})
		case "pause":
			p.SetMood(Mood{Paused: true})
		case "move":
			p.Play(Effect{Sound: Move})
		}
	}
}

type child struct {
	*rig.Process
	orders io.WriteCloser
}

func startChild(t testing.TB, env []string, order string) child {
	t.Helper()
	cmd := exec.Command(os.Args[0])
	cmd.Env = append([]string{"AUDIO_CHILD=1"}, env...)
	orders, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	c := child{rig.Spawn(t, cmd), orders}
	c.order(order)
	return c
}

func (p child) order(line string) { fmt.Fprintln(p.orders, line) }

// finish checks that the child ends well, having reported so many failures and printed nothing else.
func (p child) finish(t *testing.T, failures int) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); failures > 0 && p.Stdout() == "" && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	p.order("move")
	p.orders.Close()
	want := strings.Repeat((&deviceError{}).Error()+"\n", failures)
	if status := p.Wait(); status != 0 || p.Stdout() != want || p.Stderr() != "" {
		t.Errorf("status %d, reports %q, stderr %q; want 0, %q and nothing", status, p.Stdout(), p.Stderr(), want)
	}
}

func above(level float64) func(rig.Clip) bool {
	return func(c rig.Clip) bool { return c.Peak() > level }
}

func fallenSilent(c rig.Clip) bool {
	const length = 24000
	return len(c) > length && c[len(c)-length:].Peak() < 1e-6
}

// setups give the environment for each way of routing. Behind a converter, the server passes for a sound card.
var setups = map[string]func(testing.TB, *rig.Sound) []string{
	"split": func(_ testing.TB, s *rig.Sound) []string { return s.Env() },
	"shared": func(t testing.TB, s *rig.Sound) []string {
		path := filepath.Join(t.TempDir(), "alsa.conf")
		if err := os.WriteFile(path, []byte("pcm.default { type plug slave.pcm { type pulse } }"), 0o600); err != nil {
			t.Fatal(err)
		}
		return append(s.Env(), "ALSA_CONFIG_PATH="+path)
	},
}

func TestMusicAndAMoveAreHeard(t *testing.T) {
	t.Parallel()
	for name, env := range setups {
		t.Run(name, func(t *testing.T) {
			sound := rig.NewSound(t)
			p := startChild(t, env(t, sound), "music")
			sound.WaitFor("music", 0, above(0.01))
			p.order("move")
			sound.WaitFor("a move over the music", 0, above(0.22))
			p.order("silence")
			sound.WaitFor("silence", sound.Now(), fallenSilent)
			p.finish(t, 0)
		})
	}
}

// Mixing too little ahead spoils most wakes. A loaded machine may starve the device in one.
func TestAMoveThatWakesTheDeviceIsWhole(t *testing.T) {
	t.Parallel()
	sound := rig.NewSound(t)
	p := startChild(t, sound.Env(), "effects")
	const wakes = 5
	broken := 0
	for range wakes {
		time.Sleep(time.Second) // for the device to be suspended
		mark := sound.Now()
		p.order("move")
		clip := sound.WaitFor("a move and its end", mark, func(c rig.Clip) bool { return c.Peak() > 0.1 && fallenSilent(c) })
		attack := clip[slices.IndexFunc(clip, func(f [2]float64) bool { return math.Abs(f[0]) > 0.001 }):][:2*effectsRoute.period-blockFrames]
		if slices.Contains(attack, [2]float64{}) {
			broken++
		}
	}
	if broken > 1 {
		t.Errorf("%d of %d moves have a hole in their attack", broken, wakes)
	}
	p.finish(t, 0)
}

func TestALostServerIsReportedOnceAndQuietly(t *testing.T) {
	t.Parallel()
	sound := rig.NewSound(t)
	p := startChild(t, sound.Env(), "music")
	sound.WaitFor("music", 0, above(0.001))
	sound.Kill()
	p.finish(t, 1)
}

func TestNoDeviceIsReportedOnceAndQuietly(t *testing.T) {
	t.Parallel()
	startChild(t, rig.NoSound(t), "music").finish(t, 1)
}

// BenchmarkLatency times a move from the order to the recording of its first sound.
func BenchmarkLatency(b *testing.B) {
	for name, rest := range map[string]time.Duration{"playing": 900 * time.Millisecond, "suspended": 2 * time.Second} {
		b.Run(name, func(b *testing.B) {
			sound := rig.NewSound(b)
			p := startChild(b, sound.Env(), "effects")
			time.Sleep(time.Second)
			var sum, worst time.Duration
			for i := 0; b.Loop(); i++ {
				time.Sleep(rest + time.Duration(i%16)*time.Millisecond)
				mark := sound.Now()
				start := time.Now()
				p.order("move")
				for sound.Since(mark).Peak() < 0.01 && time.Since(start) < time.Second {
					time.Sleep(time.Millisecond)
				}
				took := time.Since(start)
				sum += took
				worst = max(worst, took)
			}
			b.ReportMetric(sum.Seconds()*1000/float64(b.N), "mean-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}

// BenchmarkProcess reports the share of a core that a whole process takes, a second per iteration.
func BenchmarkProcess(b *testing.B) {
	for _, c := range [][2]string{{"split", "music"}, {"shared", "music"}, {"split", "tension"}, {"shared", "tension"}, {"split", "pause"}, {"split", "silence"}} {
		setup := c[0]
		order := c[1]
		b.Run(setup+"/"+order, func(b *testing.B) {
			p := startChild(b, setups[setup](b, rig.NewSound(b)), "music")
			time.Sleep(2 * time.Second)
			p.order(order)
			time.Sleep(3 * time.Second)
			before := p.CPUTime()
			for b.Loop() {
				time.Sleep(time.Second)
			}
			b.ReportMetric(100*(p.CPUTime()-before).Seconds()/b.Elapsed().Seconds(), "%core")
		})
	}
}
