package audio

import (
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// mockDevice is read by the test itself.
type mockDevice struct {
	stream          io.Reader
	running, broken atomic.Bool
}

var errUnplugged = errors.New("unplugged")

func (d *mockDevice) Resume() error  { d.running.Store(true); return d.Err() }
func (d *mockDevice) Suspend() error { d.running.Store(false); return d.Err() }

func (d *mockDevice) Err() error {
	if d.broken.Load() {
		return errUnplugged
	}
	return nil
}

func openMock(failed func(error)) (*Player, *mockDevice) {
	d := &mockDevice{}
	p := open(1, failed, func(stream io.Reader) (device, error) {
		d.stream = stream
		return d, nil
	})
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
		listen(d.stream, 3)
		expect(true, "music")
		p.SetVolume(0, 0)
		listen(d.stream, 1.5)
		expect(false, "both volumes 0")
		p.SetVolume(1, 1)
		expect(true, "music again")
		p.Close()
		p.Close()
		expect(false, "closed")
	})
}

func TestLostDeviceIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reports := make(chan error, 10)
		p, d := openMock(func(err error) { reports <- err })
		p.SetVolume(1, 1)
		synctest.Wait()
		d.broken.Store(true)
		if err := <-reports; !errors.Is(err, errUnplugged) {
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

func TestNothingWaitsForAStuckDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release, reports := make(chan struct{}), make(chan error)
		p := open(1, func(err error) { reports <- err }, func(io.Reader) (device, error) {
			<-release
			return nil, errUnplugged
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
		if err := <-reports; !errors.Is(err, errUnplugged) {
			t.Errorf("reported %v", err)
		}
	})
}
