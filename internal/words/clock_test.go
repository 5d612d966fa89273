package words

import (
	"testing"

	"grandmastergrid/internal/timecontrol"
)

func TestAControlInBriefAndInFull(t *testing.T) {
	for text, want := range map[string][2]string{
		"none":           {"", "No clock"},
		"1":              {"1+0", "1 minute"},
		"0.5+1":          {"0.5+1", "30 seconds, with 1 second added each move"},
		"5d3":            {"5 d3", "5 minutes, with a delay of 3 seconds"},
		"5v3":            {"5 vs 3", "5 minutes for you and 3 minutes for Ann"},
		"5+2v3":          {"5+2 vs 3+0", "For you, 5 minutes, with 2 seconds added each move; for Ann, 3 minutes"},
		"40/90,30":       {"40/90, 30", "40 moves in 90 minutes, then 30 minutes"},
		"40/150":         {"40/150", "150 minutes for every 40 moves"},
		"40/120+0,15+30": {"40/120+0, 15+30", "40 moves in 120 minutes with no increment, then 15 minutes, with 30 seconds added each move"},
	} {
		control, err := timecontrol.Parse(text)
		got := [2]string{BriefControl(control), Control(control, "you", "Ann")}
		if err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
}
