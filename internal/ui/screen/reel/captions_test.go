package reel

import (
	"testing"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/rules"
)

func TestTheTitleNamesThePlayersButNeverYou(t *testing.T) {
	for name, want := range map[string]caption{
		"":    {text: "Black wins", detail: "White resigned", isTitle: true},
		"Ann": {text: "Ann wins", detail: "White resigned  ·  Computer – Ann", isTitle: true},
	} {
		setup := play.Setup{Mode: play.Computer, Side: rules.Black, Names: [2]string{name}}
		outcome := rules.Outcome{Result: rules.BlackWins, Reason: rules.Resignation}
		got := titleOf(gameview.Game{Setup: &setup, Rules: ruleset.Chess(), Outcome: outcome})
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
