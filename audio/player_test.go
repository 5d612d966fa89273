package audio

import (
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// mockDevice is read by the test itself.
type mockDevice struct {
	stream                     io.Reader
	running, broken, unplugged atomic.Bool
}

var errBroken = errors.New("broken")

func (d *mockDevice) Resume(stream io.Reader) error {
	d.stream = stream
	d.running.Store(true)
	return d.Err()
}

func (d *mockDevice) Suspend() error {
	d.running.Store(false)
	return d.Err()
}

func (d *mockDevice) Err() error {
	if d.broken.Load() {
		return errBroken
	}
	return nil
}

func (d *mockDevice) Unplugged() bool { return d.unplugged.Load() }

func openMock(failed func(error)) (*Player, *mockDevice) {
	d := &mockDevice{}
	p := open(1, failed, func() ([]*output, error) { return []*output{{route: sharedRoute, device: d}}, nil })
	synctest.Wait()
	return p, d
}

func TestNilPlayerIsUsable(t *testing.T) {
	defer func() {
		if r := recover(); r != nil {
			t.Error(r)
		}
	}()
	var p *Player
	p.SetVolume(1, 1)
	p.SetMood(Mood{Paused: true})
	p.Play(Effect{Sound: Move})
	p.Close()
}

func TestDeviceRunsOnlyWhileThereIsSound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, d := openMock(func(err error) { t.Error(err) })
		expect := func(running bool, when string) {
			t.Helper()
			time.Sleep(2 * checkEvery)
			if d.running.Load() != running {
				t.Fatalf("%s: running is %v", when, !running)
			}
		}
		p.Play(Effect{Sound: Move})
		expect(false, "an effect at volume 0")
		p.SetVolume(0, 1)
		expect(false, "no music and no effect")
		p.Play(Effect{Sound: Move, Delay: 2 * time.Second})
		expect(true, "an effect posted")
		listen(d.stream, 1.5)
		expect(true, "an effect waiting")
		if peak(listen(d.stream, 3)) < 0.1 {
			t.Error("the effect was not heard")
		}
		expect(false, "the effect over")
		p.SetVolume(1, 1)
		expect(true, "music")
		listen(d.stream, 3)
		p.SetVolume(0, 0)
		listen(d.stream, 1.5)
		expect(false, "both volumes 0")
		p.SetVolume(1, 1)
		expect(true, "music again")
		listen(d.stream, 1)
		p.SetMood(Mood{Paused: true})
		expect(true, "fading for a pause")
		listen(d.stream, 2)
		expect(false, "paused")
		p.SetMood(Mood{})
		expect(true, "resumed")
		p.Close()
		p.Close()
		expect(false, "closed")
	})
}

func TestSplitRoutesCarryOnePartEach(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		effects, music := &mockDevice{}, &mockDevice{}
		p := open(1, nil, func() ([]*output, error) {
			return []*output{{route: effectsRoute, device: effects}, {route: musicRoute, device: music}}, nil
		})
		defer p.Close()
		p.SetVolume(1, 1)
		synctest.Wait()
		if !music.running.Load() || effects.running.Load() {
			t.Fatal("want only the music's device to run")
		}
		for range maxEffects {
			p.Play(Effect{Sound: Capture})
		}
		synctest.Wait()
		if !slices.Equal(listen(music.stream, 2), listen(offlineMixer(1, 1, 0), 2)) {
			t.Error("the music's stream is not the music alone")
		}
		if loud := peak(listen(effects.stream, 2)); loud < 0.5 || loud+musicRoute.ceiling >= 1 {
			t.Errorf("the effects peak at %v, want them heard with room left for the music", loud)
		}
		if rest := peak(listen(effects.stream, 1)); rest > 1e-6 {
			t.Errorf("%g is left on the effects' stream", rest)
		}
		time.Sleep(2 * checkEvery)
		if !music.running.Load() || effects.running.Load() {
			t.Error("want only the music's device to run again")
		}
	})
}

func TestLostDeviceIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reports := make(chan error, 10)
		p, d := openMock(func(err error) { reports <- err })
		p.SetVolume(1, 1)
		synctest.Wait()
		d.broken.Store(true)
		if err := <-reports; !errors.Is(err, errBroken) {
			t.Errorf("reported %v", err)
		}
		for range 1000 {
			p.Play(Effect{Sound: Move})
		}
		p.Close()
		synctest.Wait()
		if len(reports) > 0 {
			t.Errorf("%d more reports", len(reports))
		}
	})
}

func TestUnpluggedDeviceIsReportedOnceAndPlaysOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reports := make(chan error, 100)
		p, d := openMock(func(err error) { reports <- err })
		defer p.Close()
		p.SetVolume(1, 1)
		d.unplugged.Store(true)
		time.Sleep(10 * checkEvery)
		if len(reports) != 1 || !errors.Is(<-reports, errUnplugged) || !d.running.Load() {
			t.Errorf("%d more reports, and running is %v", len(reports), d.running.Load())
		}
	})
}

func TestEnoughIsMixedAheadForEachDriver(t *testing.T) {
	period := sharedRoute.period
	if b := buffersFor("windows", period); b.ahead() < b.size || b.ahead() < 2*period+1 {
		t.Errorf("Windows takes %d frames at once, and %d are ready", b.size, b.ahead())
	}
	if b := buffersFor("darwin", period); b.size/4*frameBytes != 12288 || b.ahead() < b.size/4 {
		t.Errorf("macOS has buffers of %d frames, and %d are ready", b.size/4, b.ahead())
	}
	if b := buffersFor("linux", period); b.ahead() < b.size/2 {
		t.Errorf("ALSA takes %d frames at once, and %d are ready", b.size/2, b.ahead())
	}
}

func TestNothingWaitsForAStuckDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		reports := make(chan error)
		p := open(1, func(err error) { reports <- err }, func() ([]*output, error) {
			<-release
			return nil, errBroken
		})
		start := time.Now()
		p.SetVolume(1, 1)
		for range 1000 {
			p.Play(Effect{Sound: Move})
		}
		p.Close()
		if waited := time.Since(start); waited > closeLimit {
			t.Errorf("waited %v", waited)
		}
		close(release)
		if err := <-reports; !errors.Is(err, errBroken) {
			t.Errorf("reported %v", err)
		}
	})
}
