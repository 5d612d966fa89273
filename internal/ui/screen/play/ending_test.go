package play

import (
	"testing"
	"time"

	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/screen/reel"
)

// named is a screen that only stands on the stack.
type named struct {
	ui.Screen
	name string
}

func (n named) Traits() ui.Traits { return ui.Traits{Name: n.name} }

func TestAnEndingStaysSeenWhileItsReelIsMade(t *testing.T) {
	e := ending{env: ui.NewEnv(nil, time.Time{}), cardDue: true}
	e.env.Stack.Open(named{name: Name})
	if e.seen() {
		t.Error("the ending is seen before its card")
	}
	e.env.Stack.Open(named{name: reel.Name})
	if !e.seen() {
		t.Error("behind the reel, the rating goes back to what it was before the game")
	}
}
