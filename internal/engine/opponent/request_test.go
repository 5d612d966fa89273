package opponent

import (
	"testing"
	"time"
)

// Both the built-in engine's search and an outside engine's movetime come from this budget.
func TestTimeIsSharedAmongTheMovesToTheControl(t *testing.T) {
	for toGo, want := range map[int]time.Duration{0: 2 * time.Second, 40: 2 * time.Second, 3: 9 * time.Second, 1: 18 * time.Second} {
		clock := Request{Remaining: 36350 * time.Millisecond, MovesToGo: toGo}.clock(time.Now())
		clock.Remaining = 36350 * time.Millisecond // whatever the call itself took
		if target, limit := clock.Budget(); target != want || limit >= clock.Remaining {
			t.Errorf("with %d to go: %v and at most %v, want %v", toGo, target, limit, want)
		}
	}
}
