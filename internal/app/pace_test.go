package app

import (
	"testing"
	"time"
)

func TestPaceFollowsTheMonitor(t *testing.T) {
	for _, rate := range []int{24, 30, 50, 60, 75, 144, 240} {
		refresh := time.Second / time.Duration(rate)
		p := paceOf(rate)
		if p.interval() > refresh || p.interval() < refresh*9/10 {
			t.Errorf("%d Hz: frames are %v apart", rate, p.interval())
		}
		if p.slowFrame() < refresh*5/4 {
			t.Errorf("%d Hz: waiting for vertical sync nearly counts as slow, at %v", rate, p.slowFrame())
		}
		if p.slowFrame() < time.Second/60 {
			t.Errorf("%d Hz: 60 frames a second count as slow", rate)
		}
	}
	if paceOf(0) != paceOf(60) {
		t.Errorf("a monitor of unknown rate is paced at %v", time.Duration(paceOf(0)))
	}
}
