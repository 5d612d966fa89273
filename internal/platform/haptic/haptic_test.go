package haptic

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

type mockMotor struct {
	length                  time.Duration // of a tick
	unplugged               atomic.Bool
	searches, ticks, closes atomic.Int32
}

func (m *mockMotor) find() motor {
	m.searches.Add(1)
	if m.unplugged.Load() {
		return nil
	}
	return m
}

func (m *mockMotor) tick() error {
	if m.unplugged.Load() {
		return errors.New("unplugged")
	}
	time.Sleep(m.length)
	m.ticks.Add(1)
	return nil
}

func (m *mockMotor) close() { m.closes.Add(1) }

func (m *mockMotor) expect(t *testing.T, when string, searches, ticks, closes int32) {
	t.Helper()
	synctest.Wait()
	if got, want := [3]int32{m.searches.Load(), m.ticks.Load(), m.closes.Load()}, [3]int32{searches, ticks, closes}; got != want {
		t.Errorf("%s: searches, ticks and closes are %v, want %v", when, got, want)
	}
}

func TestHardwareMayComeAndGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &mockMotor{}
		d := open(m.find)
		m.expect(t, "opened", 0, 0, 0)
		d.Tick()
		m.expect(t, "the first tick", 1, 1, 0)
		m.unplugged.Store(true)
		d.Tick()
		m.expect(t, "unplugged", 1, 1, 1)
		d.Tick()
		m.expect(t, "too soon to search", 1, 1, 1)
		time.Sleep(searchGap)
		d.Tick()
		m.expect(t, "nothing to find", 2, 1, 1)
		m.unplugged.Store(false)
		time.Sleep(searchGap)
		d.Tick()
		m.expect(t, "plugged in", 3, 2, 1)
		d.Close()
		d.Close()
		d.Tick()
		m.expect(t, "closed", 3, 2, 2)
	})
}

func TestCloseLetsATickEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &mockMotor{length: tickLength}
		d := open(m.find)
		d.Tick()
		synctest.Wait()
		d.Close()
		m.expect(t, "closed", 1, 1, 1)
	})
}

func TestNothingWaitsForStuckOrAbsentHardware(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := &mockMotor{length: time.Minute}
		start := time.Now()
		for _, d := range []*Device{nil, open(m.find)} {
			for range 100 {
				d.Tick()
				synctest.Wait()
			}
			d.Close()
		}
		if waited := time.Since(start); waited > closeLimit {
			t.Errorf("waited %v", waited)
		}
		time.Sleep(time.Hour)
		if m.ticks.Load() > 2 {
			t.Errorf("%d ticks queued up", m.ticks.Load())
		}
	})
}
