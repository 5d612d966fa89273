package library

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/game/gametest"
	"grandmastergrid/rules"
)

// user does random things with a library, and knows every fact that must be in it.
type user struct {
	*window
	*gametest.Editor
	id      string
	open    *game.Game      // as last loaded or saved
	owed    map[string]bool // facts that were saved and not deleted
	written map[string]bool // those of them that have been seen on disk
	blocked []string        // temporary files that cannot be written
}

// facts leaves out a review's own work, which the next review may replace.
func facts(t testing.TB, g *game.Game) map[string]bool {
	unreviewed, err := game.FromPGN(coach.Annotate(g.PGN(), nil))
	must(t, err)
	return gametest.Facts(unreviewed)
}

func (u *user) save(g *game.Game) {
	u.Save(u.id, g)
	u.open = g
	maps.Copy(u.owed, facts(u.t, g))
}

// storedMoves returns the open game's moves as the library has them.
func (u *user) storedMoves() string {
	g, err := u.Load(u.id)
	must(u.t, err)
	return normalMoves(u.t, g)
}

func normalMoves(t testing.TB, g *game.Game) string {
	g = g.Clone()
	g.Normalize()
	return gametest.Moves(t, g)
}

// revise also checks that nothing deleted comes back, where the user has seen the whole game.
func (u *user) revise(g *game.Game) {
	seenWhole := u.storedMoves() == normalMoves(u.t, u.open)
	u.Revise(u.id, u.open, g)
	if seenWhole && u.storedMoves() != normalMoves(u.t, g) {
		u.t.Fatalf("revising\n%s to\n%s stored\n%s", normalMoves(u.t, u.open), normalMoves(u.t, g), u.storedMoves())
	}
	after := facts(u.t, g)
	for fact := range gametest.Facts(u.open) {
		if !after[fact] {
			delete(u.owed, fact)
			delete(u.written, fact)
		}
	}
	u.open = g
	maps.Copy(u.owed, after)
}

func (u *user) play() {
	g := u.open.Clone()
	u.Play(g, g.End())
	u.save(g)
}

func (u *user) edit() {
	g := u.open.Clone()
	u.Edit(g)
	u.revise(g)
}

func (u *user) takeBack() {
	if end := u.open.End(); end.Parent() != nil {
		u.revise(u.open.Until(end.Parent()))
	}
}

// restore is a server that has gone back to a backup. The user has deleted nothing.
func (u *user) restore() {
	line := append(u.open.MainLine(), u.open.Root())
	u.save(u.open.Until(line[u.IntN(len(line))]))
}

func (u *user) reopen() {
	entries, err := u.List()
	must(u.t, err)
	// Ids and times differ from run to run, so the choice goes by content.
	games := map[string]string{}
	for _, entry := range entries {
		g, err := u.Load(entry.ID)
		must(u.t, err)
		games[gametest.Text(u.t, g)] = entry.ID
	}
	u.id = games[slices.Sorted(maps.Keys(games))[u.IntN(len(games))]]
	take := []func(string) (*game.Game, error){u.Load, u.Claim}[u.IntN(2)]
	u.open, err = take(u.id)
	must(u.t, err)
}

// bareCopy returns only the main line of the open game.
func (u *user) bareCopy() *game.Game {
	bare := game.New(u.open.Root().After)
	for _, n := range u.open.MainLine() {
		_, err := bare.Add(bare.End().Path(), n.Action)
		must(u.t, err)
	}
	return bare
}

func (u *user) importCopy() {
	g := u.bareCopy()
	for range 3 {
		u.Annotate(g)
	}
	u.keepCopy(g)
}

// review gives every move a random verdict, with a better line that may repeat a variation.
func (u *user) review() {
	bare := u.bareCopy()
	var review coach.Review
	for _, n := range bare.MainLine() {
		line := func(m rules.Move) coach.Line {
			return coach.Line{Moves: []rules.Move{m}, Score: coach.Score(u.IntN(300))}
		}
		better := n.Parent().After.Actions()[0].Move()
		label := coach.Good + coach.Label(u.IntN(3))
		review = append(review, coach.Verdict{Label: label, Played: line(n.Action.Move()), Best: line(better), Sentence: fmt.Sprint("Verdict", u.Int())})
	}
	g, err := game.FromPGN(coach.Annotate(bare.PGN(), review))
	must(u.t, err)
	u.keepCopy(g)
}

func (u *user) keepCopy(g *game.Game) {
	_, err := u.Keep("", g)
	if len(u.blocked) == 0 {
		must(u.t, err)
	}
	maps.Copy(u.owed, facts(u.t, g))
}

func (u *user) editInAnotherProgram() {
	g := u.onDisk()[u.id]
	if g == nil {
		return
	}
	before := gametest.Facts(g)
	g.End().Comment += fmt.Sprint(" elsewhere", u.Int())
	put(u.t, u.dir, u.id, gametest.Text(u.t, g))
	for fact := range gametest.Facts(g) {
		if !before[fact] {
			u.owed[fact] = true
		}
	}
}

// breakDisk puts a folder in the place of the open game's temporary file.
func (u *user) breakDisk() {
	temp := u.workPath(u.id + tempSuffix)
	must(u.t, os.MkdirAll(filepath.Join(temp, "full"), 0o755))
	u.blocked = append(u.blocked, temp)
}

func (u *user) mendDisk() {
	for _, temp := range u.blocked {
		must(u.t, os.RemoveAll(temp))
	}
	u.blocked = nil
}

func (u *user) restart() {
	u.mendDisk()
	must(u.t, u.Close())
	u.window = open(u.t, u.dir)
	u.stop()
	u.reopen()
}

// check fails if a file has lost a fact, or if one is not on disk after a flush has succeeded.
func (u *user) check(flushed bool) {
	onDisk := map[string]bool{}
	for _, g := range u.onDisk() {
		maps.Copy(onDisk, gametest.Facts(g))
	}
	for fact := range u.owed {
		if !onDisk[fact] && (flushed || u.written[fact]) {
			u.t.Fatalf("%q is lost", fact)
		}
		u.written[fact] = onDisk[fact]
	}
}

func TestNoSaveDropsWhatTheUserDidNotDelete(t *testing.T) {
	for seed := range uint64(25) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			u := &user{window: open(t, t.TempDir()), Editor: gametest.NewEditor(seed), owed: map[string]bool{}, written: map[string]bool{}}
			u.stop() // so that the seed alone settles when writing happens
			u.id = u.New()
			u.save(gametest.Parse(t, withNotes))
			actions := []func(){
				u.play, u.play, u.edit, u.edit, u.edit, u.takeBack, u.restore, u.reopen, u.importCopy, u.review, u.review,
				u.editInAnotherProgram, u.breakDisk, u.mendDisk, u.restart,
			}
			for range 40 {
				actions[u.IntN(len(actions))]()
				flushed := false
				if u.IntN(2) == 0 {
					flushed = u.Flush() == nil
				}
				u.check(flushed)
			}
			u.restart()
			u.check(true)
		})
	}
}
