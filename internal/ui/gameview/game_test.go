package gameview

import (
	"strings"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

func TestAnEndingNamesThePlayersWhoHaveNames(t *testing.T) {
	named := func(mode play.Mode, white, black string) play.Setup {
		return play.Setup{Mode: mode, Names: [2]string{white, black}}
	}
	pip := play.Setup{Mode: play.Computer, Side: rules.Black, Strength: play.RivalStrength(rival.ByID("pip"), 1)}
	for _, c := range []struct {
		setup       play.Setup
		reason      rules.Reason
		shown, card string
	}{
		{named(play.Hotseat, "Ann", "Ben"), rules.Timeout, "Ann ran out of time. Ben wins on time.", "Ann ran out of time"},
		{named(play.Hotseat, "Ann", "Ben"), rules.Checkmate, "Checkmate by Ben. Ben wins.", "Checkmate"},
		{named(play.Hotseat, "Ann", "Ann"), rules.Resignation, "White resigned. Black wins.", "White resigned"},
		{named(play.Hotseat, "", ""), rules.Timeout, "White ran out of time. Black wins on time.", "White ran out of time"},
		{named(play.Computer, "", ""), rules.Timeout, "White ran out of time. Computer wins on time.", "You ran out of time"},
		{named(play.Computer, "", ""), rules.Checkmate, "Checkmate by Black. Computer wins.", "Checkmate"},
		{pip, rules.Timeout, "Pip ran out of time. You win on time.", "Pip ran out of time"},
		{named(play.Replay, "Ann", "Pip (Beginner)"), rules.Timeout, "Ann ran out of time. Pip wins on time.", "Ann ran out of time"},
		{named(play.Replay, "Steinitz, Wilhelm", "Lasker, Emanuel"), rules.Ongoing, "Lasker wins.", ""},
		{named(play.Replay, "You", "Computer (Beginner)"), rules.Checkmate, "Checkmate by Black. Black wins.", "Checkmate"},
	} {
		g := Game{Setup: &c.setup, Rules: ruleset.Chess(), Outcome: rules.Outcome{Result: rules.BlackWins, Reason: c.reason}}
		shown := words.Ending(g.Setup, g.Outcome, g.Reason())
		if shown != c.shown || g.How() != c.card {
			t.Errorf("got %q and %q, want %q and %q", shown, g.How(), c.shown, c.card)
		}
	}
}

func TestAnEndingIsAnnouncedAsTheFirstReleaseDid(t *testing.T) {
	for mode, want := range map[play.Mode]string{
		play.Hotseat:  "Checkmate by Black. Black wins.",
		play.Replay:   "Checkmate by Black. Black wins.",
		play.Online:   "Checkmate by Black. Friend wins.",
		play.Computer: "Checkmate by Black. Computer wins.",
	} {
		setup := play.Setup{Mode: mode, Names: [2]string{"Ann", "Ben"}}
		g := Game{Setup: &setup, Rules: ruleset.Chess(), Outcome: rules.Outcome{Result: rules.BlackWins, Reason: rules.Checkmate}}
		if got := g.Ending(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheBoardAloneCallsNoMoveASacrifice(t *testing.T) {
	tree := game.New(variant.ChessPosition{Position: rules.Start()})
	for action := range strings.FieldsSeq("e2e4 e7e5 d1h5 b8c6 h5f7 e8f7") {
		if _, err := tree.Add(tree.End().Path(), variant.Action(action)); err != nil {
			t.Fatal(err)
		}
	}
	g := Game{Rules: ruleset.Chess(), Tree: tree, Latest: tree.End()}
	if blunder := g.Highlights(3)[0]; blunder.Move != "3. Qxf7+" || blunder.Why != "Risky capture" {
		t.Errorf("the first moment is %s, %s", blunder.Move, blunder.Why)
	}
}
