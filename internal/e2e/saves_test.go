package e2e

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// A save is a game as found on disk.
type save struct{ *pgn.Game }

func (s save) moves() (sans []string) {
	for _, m := range s.Moves {
		sans = append(sans, m.SAN)
	}
	return sans
}

func (s save) clock(t *testing.T, side string) int64 {
	t.Helper()
	left, err := time.ParseDuration(strings.Replace(strings.Replace(s.Tags.Get(side+"Clock"), ":", "h", 1), ":", "m", 1) + "s")
	check(t, err)
	return left.Milliseconds()
}

// saves reads a data folder's games, and fails unless each is whole.
func saves(t *testing.T, data string) (games []save) {
	t.Helper()
	paths, err := filepath.Glob(data + "/games/*.pgn")
	check(t, err)
	for _, path := range paths {
		text := read(path)
		g, err := pgn.NewReader(strings.NewReader(text)).Read()
		if err != nil || !strings.HasSuffix(strings.TrimSpace(text), g.Result.String()) {
			t.Fatalf("%s is not whole (%v):\n%s", path, err, text)
		}
		games = append(games, save{g})
	}
	return games
}

func onlySave(t *testing.T, data string) save {
	t.Helper()
	games := saves(t, data)
	if len(games) != 1 {
		t.Fatalf("%d games are saved, want one", len(games))
	}
	return games[0]
}

// savedMoves lists each saved game's moves, sorted.
func savedMoves(t *testing.T, data string) (games []string) {
	t.Helper()
	for _, s := range saves(t, data) {
		games = append(games, strings.Join(s.moves(), " "))
	}
	slices.Sort(games)
	return games
}

func extends(moves, earlier []string) bool {
	return len(moves) >= len(earlier) && slices.Equal(moves[:len(earlier)], earlier)
}

func TestKillAtRandomMomentsLosesNoGame(t *testing.T) {
	const kills = 8
	random := rand.New(rand.NewPCG(1, 2))
	g := rig.Start(t, animated("--color", "black", "--level", "1", "--clock", "30+5")...)
	g.Enter("a6")
	for range kills {
		// Every move that has been shown reaches the disk with no quit to flush it.
		shown := g.WaitPhase("player")
		rig.Eventually(t, "the autosave", func() bool { return slices.Contains(savedMoves(t, g.DataDir), strings.Join(shown.Moves, " ")) })
		opponent := onlySave(t, g.DataDir).Tags.Get("GridOpponent")

		// Squaring favours the first moments, when the move is being written; the last are past the reply.
		g.Type(quietMove(t, shown.FEN))
		g.Xdotool("key", "--delay", "0", "Return") // unlike Key, this does not wait for the game
		share := random.Float64()
		time.Sleep(time.Duration(share * share * float64(time.Second)))
		g.Kill()

		saved := onlySave(t, g.DataDir)
		if !extends(saved.moves(), shown.Moves) || saved.Tags.Get("GridOpponent") != opponent || !strings.Contains(opponent, "level 1 ") {
			t.Fatalf("after %v against %q the save has %v and %v", shown.Moves, opponent, saved.moves(), saved.Tags)
		}
		g.Restart(animated()...)
		s := g.WaitPhase("player")
		expect(t, s, "the saved game, as Black", extends(s.Moves, saved.moves()) && len(s.Moves)%2 == 1 && faces(s, 180) && len(s.Clocks) == 2)
		if len(s.Moves) == len(saved.Moves) {
			expect(t, s, "the saved clocks", s.Clocks[0] == saved.clock(t, "White") && s.Clocks[1] == saved.clock(t, "Black"))
		}
	}
}

// quietMove is a legal move that allows no mate in reply, and a pawn's if it can be, which rules out
// repetition. So the game lasts.
func quietMove(t *testing.T, fen string) (quiet string) {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	check(t, err)
	for _, m := range p.Moves() {
		played, err := pgn.NewMove(p, m)
		check(t, err)
		after := played.Position
		if slices.ContainsFunc(after.Moves(), func(reply rules.Move) bool { return strings.HasSuffix(after.SAN(reply), "#") }) {
			continue
		}
		quiet = m.String()
		if p.Board()[m.From].Kind == rules.Pawn {
			break
		}
	}
	return quiet
}

func TestQuitKeepsTheGameAndItsClocks(t *testing.T) {
	g := hotseat(t, "--clock", "30+0")
	g.Enter("e4", "e5", "Nf3")
	g.Press("pause")
	before := g.WaitPhase("paused")
	g.Restart(quick()...)
	s := waitTurn(g, 3)
	expect(t, s, "the game as it was left", s.FEN == before.FEN && slices.Equal(s.Clocks, before.Clocks) && faces(s, 180))
}

func TestMyGames(t *testing.T) {
	g := rig.Start(t, tall("--mode", "hotseat")...)
	g.Enter("d4")
	g.Press("new", "mode-hotseat", "start")
	g.Enter("e4", "e5")
	g.Press("pause", "resign", "confirm")
	g.WaitDialog("game-over")
	pick := func(result, action string) {
		g.Key("ctrl+g")
		g.Press(labelled(g, result), action)
	}

	pick("Unfinished", "resume")
	g.Enter("d5")
	g.WaitMoves("d4 d5")

	pick("0–1", "replay")
	s := g.WaitMoves("e4 e5")
	expect(t, s, "a replay from the start", s.FEN == startFEN && s.Result == "0-1")

	exported := filepath.Join(t.TempDir(), "exported.pgn")
	pick("Unfinished", "export")
	saveAs(g, exported)
	mentions(t, read(exported), "[Event ", "1. d4 d5 *")

	g.Press("delete", "cancel")
	if games := savedMoves(t, g.DataDir); !slices.Equal(games, []string{"d4 d5", "e4 e5"}) {
		t.Fatalf("the saved games are %q", games)
	}
	g.Press("delete", "confirm")
	g.WaitFor("a list of one", func(s rig.State) bool { return offers(s, "game-0") && !offers(s, "game-1") })
	g.Quit()
	if games := savedMoves(t, g.DataDir); !slices.Equal(games, []string{"e4 e5"}) {
		t.Errorf("after deleting one, the saved games are %q", games)
	}
}

func TestTwoCopiesKeepTheirOwnGames(t *testing.T) {
	first := hotseat(t)
	first.Enter("e4")
	rig.Eventually(t, "the autosave", func() bool { return slices.Equal(savedMoves(t, first.DataDir), []string{"e4"}) })

	second := rig.Options{DataDir: first.DataDir}.Start(t, quick()...)
	waitHome(second)
	second.Key("ctrl+g")
	second.Press("game-0", "resume")
	second.WaitNotice("open in another window")
	second.Key("Escape", "Escape")
	second.Press("mode-hotseat", "start")

	second.Enter("d4")
	first.Enter("e5")
	second.Enter("d5")
	first.Quit()
	second.Quit()
	if games := savedMoves(t, first.DataDir); !slices.Equal(games, []string{"d4 d5", "e4 e5"}) {
		t.Errorf("the saved games are %q", games)
	}
}

func TestPlayGoesOnWhenNothingCanBeSaved(t *testing.T) {
	// A file in the folder's way stops even the superuser.
	data := write(t, t.TempDir(), "file", "") + "/data"
	g := rig.Options{DataDir: data}.Start(t, quick("--mode", "hotseat", "--announce")...)
	g.Play("e2e4")
	waitSaid(t, g, "The game could not be saved")
	g.Play("e7e5")
	g.WaitMoves("e4 e5")
}
