package app

import (
	"testing"
	"time"
)

func TestAmbientMotionRunsOnlyForSomeoneWatchingOnAGPU(t *testing.T) {
	for conditions, want := range map[ambientConditions]bool{
		{setting: "auto", focused: true, idle: 19 * time.Second}: true,
		{setting: "auto", focused: true, idle: 20 * time.Second}: false,
		{setting: "auto", focused: true, slow: true}:             false,
		{setting: "auto"}:                            false,
		{setting: "off", focused: true}:              false,
		{setting: "on", slow: true, idle: time.Hour}: true,
	} {
		if got := conditions.allowed(); got != want {
			t.Errorf("%+v: got %v", conditions, got)
		}
	}
}
