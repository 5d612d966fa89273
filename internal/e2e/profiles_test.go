package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/store/progress"
)

const nearlyWonAgainstPip = `[White "You"]
[Black "Pip"]
[Result "*"]
[GridMode "ai"]
[GridSide "White"]
[GridOpponent "built-in level 1 depth 0 elo 0 seed 1 rival pip"]
[GridProfile "first"]
[GridGame "nearlywon"]
[GrandmasterGrid "1"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 *
`

func TestAWinOutlivesAKillAndStaysWithItsPlayer(t *testing.T) {
	data := t.TempDir()
	write(t, data+"/games", "nearly-won.pgn", nearlyWonAgainstPip)
	g := rig.Options{DataDir: data}.Start(t, quick()...)
	g.Play("h5f7")
	s := g.WaitDialog("game-over")
	expect(t, s, "the next rival in focus", s.Focus == "next-rival")
	rig.Eventually(t, "the win to be stored", func() bool {
		return strings.Contains(read(data+"/progress.json"), `"nearlywon"`) && onlySave(t, data).Tags.Get("Result") == "1-0"
	})
	g.Kill()

	g = rig.Options{DataDir: data}.Start(t, tall()...)
	waitHome(g)
	g.Press("progress")
	pip, _ := g.WaitDialog("progress").Control("rival-pip")
	mentions(t, pip.Label, "2 stars", "won 1,")

	g.Press("players", "add-player")
	g.WaitDialog("player-name")
	g.Type("Ben")
	g.Key("Return")
	chip, _ := waitHome(g).Control("progress")
	mentions(t, chip.Label, "Ben")
	g.Press("progress")
	pip, _ = g.WaitDialog("progress").Control("rival-pip")
	mentions(t, pip.Label, "0 stars")
}

// The picture shows a made-up player, who has been improving for two months.
func TestPictureOfProgress(t *testing.T) {
	path := picturePath(t, "progress.png")
	data := t.TempDir()
	store := progress.Open(progress.Config{Dir: data, Wake: func() {}, Notify: func(notice string) { t.Error(notice) }})
	if err := store.Rename(store.Profile().ID, "Robin"); err != nil {
		t.Fatal(err)
	}
	store.Change(inventGames)
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	g := rig.Options{DataDir: data}.Start(t, "--mute", "--reduced-motion", "--size", "1280x720")
	g.Press("progress")
	g.WaitDialog("progress")
	savePicture(g, path)
}

func inventGames(p *progress.Profile) {
	random := rand.New(rand.NewPCG(1, 2))
	openings := [2][]string{{"Italian Game", "Italian Game", "Scotch Game"}, {"Caro-Kann Defense", "Slav Defense"}}
	faults := []coach.Fault{coach.Hanging, coach.Hanging, coach.Hanging, coach.AllowedFork, coach.AllowedFork, coach.MissedTactic, coach.AllowedMate}
	for i := range 48 {
		g := progress.Game{ID: fmt.Sprint(i), Ended: time.Date(2026, 3, 1, 30*i, 0, 0, 0, time.UTC), Rival: rival.All[i/8].ID, Black: i%2 == 1}
		g.Result = []progress.Result{progress.Won, progress.Won, progress.Won, progress.Drawn, progress.Lost, progress.Lost}[random.IntN(6)]
		p.Count(g)
		played := openings[g.Side()]
		p.AddReview(g.ID, progress.Review{
			Accuracy: 52 + i/3 + random.IntN(22), Opening: played[random.IntN(len(played))],
			Faults: map[coach.Fault]int{faults[random.IntN(len(faults))]: 1 + random.IntN(2)},
		})
	}
}
