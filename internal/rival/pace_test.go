package rival

import (
	"testing"
	"time"
)

func TestAPauseGrowsWithTheChoiceAndStaysShort(t *testing.T) {
	for _, r := range All {
		for ply := range 200 {
			easy, middling, hard := r.Pause(0, 0, 1, ply), r.Pause(.5, 0, 1, ply), r.Pause(1, 0, 1, ply)
			if easy != shortestPause || middling <= easy || hard <= middling || hard < time.Second || hard > 2500*time.Millisecond {
				t.Fatalf("%s at ply %d pauses for %v, %v and %v", r.Name, ply, easy, middling, hard)
			}
		}
	}
}

func TestPausingNeverUsesUpAClock(t *testing.T) {
	left := time.Minute
	for ply := 0; ply < 400; ply += 2 {
		left -= fenn.Pause(1, left, 1, ply)
	}
	if left < 5*time.Second {
		t.Errorf("200 hard moves left %v of a minute", left)
	}
}
