package session

import (
	"strings"
	"testing"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func TestARivalResignsOnlyToAPlayerWhoCanFinish(t *testing.T) {
	queenDown := game.New(variant.ChessPosition{Position: rules.Start()})
	for text := range strings.FieldsSeq("e2e4 e7e5 g1f3 d8h4 f3h4 b8c6 h4f3 d7d6 b1c3 g8f6 d2d4") {
		_, err := queenDown.Add(queenDown.End().Path(), variant.Action(text))
		check(t, err)
	}
	for _, c := range []struct {
		rival   rival.ID
		wins    int
		resigns bool
	}{
		{"otto", 0, false},
		{"otto", 3, true},
		{"tansy", 3, false},
		{"", 3, false},
	} {
		w := open(t, t.TempDir())
		w.Progress.Change(func(p *progress.Profile) { p.Total.Wins = c.wins })
		choices := store.Defaults().Choices
		choices.Rival = c.rival
		setup, err := w.Setup(choices, nil)
		check(t, err)
		seat := w.Engines.seat(setup)
		reply, err := seat.Act(t.Context(), play.Request{Game: queenDown})
		seat.Close()
		check(t, err)
		if reply.Resigns != c.resigns {
			t.Errorf("%q against a player with %d wins: resigns is %v", c.rival, c.wins, reply.Resigns)
		}
	}
}
