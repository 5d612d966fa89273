package play

import (
	"fmt"
	"os"
	"testing"

	"grandmastergrid/internal/online"
	"grandmastergrid/rules"
)

// after is a server on which both clients have every feature, after so many takebacks.
func after(takebacks int) func(*online.State) {
	return func(s *online.State) {
		s.Seats.White.Features = online.AllFeatures
		s.Seats.Black.Features = online.AllFeatures
		s.Takebacks = takebacks
	}
}

// restart quits, and comes back to the game as it was last stored.
func (r *rig) restart() {
	r.Hold(Menu, r.now)
	stored := r.stored.saves[len(r.stored.saves)-1]
	r.server = &fakeServer{}
	r.start(Rejoin(stored, networked.Ticket))
}

func (r *rig) wantSent(requests string) {
	r.t.Helper()
	equal(r.t, "sent", fmt.Sprint(r.server.sent), requests)
}

func TestATakebackDropsMovesAndPremovesAndKeepsNoCopy(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("e2e4 e7e5 d1h5", after(0))
		r.SetPremove(squares("h5e5"))
		r.serve("e2e4", after(1)) // Black's request was accepted
		r.want(Thinking, "e4")
		equal(r.t, "premove", r.Premove(), rules.Move{})
		equal(r.t, "copies kept", len(r.stored.copies), 0)
		equal(r.t, "redo", r.game.CanRedo(), false)
		r.serve("e2e4 c7c5", after(1))
		r.play("Nf3")
		r.wantSent("[2 g1f3']")
	})
}

func TestATakebackIsAskedOnceAndOnlyWhereItCanBeHad(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("", after(0))
		r.AskTakeback()
		r.serve("e2e4")
		r.AskTakeback()
		r.wantSent("[]")
		r.serve("e2e4", after(0))
		r.SetPremove(squares("d2d4"))
		r.AskTakeback()
		r.AskTakeback()
		equal(r.t, "premove", r.Premove(), rules.Move{})
		r.serve("e2e4", after(0)) // it was declined
		r.drain()
		r.AskTakeback()
		equal(r.t, "notices", r.drain()[Notice], 1)
		r.wantSent("[1 offer-takeback]")
	})
}

func TestAMoveThatCrossesWithATakebackGoesToo(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("e2e4 e7e5", after(0))
		r.play("Nf3")
		r.server.snapshot.State = new(*r.server.snapshot.State)
		r.server.snapshot.State.Actions = nil
		r.server.snapshot.State.Takebacks = 1
		r.pass(0)
		r.Settle(r.now)
		r.want(Player, "")
	})
}

func TestAMoveTakenBackInOnesAbsenceIsNotSentAgain(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("e2e4 e7e5 d1h5", after(0))
		r.restart()
		r.serve("e2e4 e7e5", after(1))
		r.want(Player, "e4 e5")
		r.wantSent("[]")

		r.play("Nf3")
		r.restart()
		r.serve("e2e4 e7e5", after(1))
		r.wantSent("[2 g1f3']")
	})
}

func TestWhatTheServerHasNotHadSurvivesQuitting(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.serve("e2e4 e7e5", after(0))
		r.play("Nf3")
		r.OfferDraw()
		r.restart()
		r.Resign(r.now) // the server is still out of reach
		r.restart()
		r.serve("e2e4 e7e5", after(0))
		r.wantSent("[2 g1f3 3 offer-draw 3 resign]")

		r.serve("e2e4 e7e5 g1f3", after(0))
		r.restart()
		r.serve("e2e4 e7e5 g1f3", after(0))
		r.wantSent("[]")
	})
}

func TestNamesAndTheScoreSurviveQuitting(t *testing.T) {
	at(t, networked, func(r *rig) {
		r.game.score = [2]float32{1.5, .5}
		r.serve("e2e4", func(s *online.State) { s.Seats.Black.Name = "Bo" })
		r.restart()
		equal(r.t, "name", r.game.Name(rules.Black), "Bo")
		equal(r.t, "score", r.game.score, [2]float32{1.5, .5})
	})
	for _, text := range []string{"", "1", "-1 0", "NaN 1", "0.3 1", "1e30 0"} {
		equal(t, "the score "+text, parseScoreTag(text), [2]float32{})
	}
	equal(t, "requests", len(parseUnansweredTag("e2e4 0, resign -1, resign, x", 0)), 0)
}

// The fixture must open in every later release.
func TestTheStoredOnlineGameOfVersion1(t *testing.T) {
	file, err := os.ReadFile("testdata/online-version-1.pgn")
	if err != nil {
		t.Fatal(err)
	}
	at(t, networked, func(r *rig) {
		r.server = &fakeServer{}
		r.start(Rejoin(read(r.t, string(file)), networked.Ticket))
		r.serve("e2e4 e7e5", after(2))
		r.wantSent("[2 g1f3'' 3 offer-draw'' 3 resign'']")
		equal(r.t, "names", r.game.Names, [2]string{"Ann", "Bo"})
		equal(r.t, "score", r.game.score, [2]float32{1.5, .5})
	})
}
