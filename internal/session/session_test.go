package session

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/rules/pgn"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// window is one running copy of the game, without its interface.
type window struct {
	*Session
	t       *testing.T
	dir     string
	library *library.Library
	quit    func()

	mu      sync.Mutex
	notices []string
}

// silentSeat is a computer that never answers.
type silentSeat struct{}

func (silentSeat) Act(ctx context.Context, _ play.Request) (play.Reply, error) {
	<-ctx.Done()
	return play.Reply{}, ctx.Err()
}

func (s silentSeat) Assess(ctx context.Context, r play.Request) (play.Reply, error) {
	return s.Act(ctx, r)
}

func (silentSeat) Close() {}

// open starts a copy whose games are in a folder.
func open(t *testing.T, dir string) *window {
	w := &window{t: t, dir: dir}
	w.library = library.Open(dir, w.post)
	settings := store.Defaults()
	settings.HostAddress = "127.0.0.1:0"
	w.Session = New(Config{
		Library: w.library, Hosted: filepath.Join(dir, ".hosted"), Resignations: t.TempDir(),
		Wake: func() {}, Post: w.post, Now: time.Now,
		Seat: func(play.Setup) play.Seat { return silentSeat{} },
	}, &settings)
	w.quit = sync.OnceFunc(func() {
		check(t, w.Close(noon))
		check(t, w.library.Close())
	})
	t.Cleanup(w.quit)
	return w
}

// resumeFile starts a copy, and takes up a game that another program has put in its folder.
func resumeFile(t *testing.T, text string) *window {
	w := open(t, t.TempDir())
	check(t, os.WriteFile(filepath.Join(w.dir, "mine.pgn"), []byte(text), 0o644))
	_, err := w.Resume("mine.pgn", noon)
	check(t, err)
	return w
}

func (w *window) post(notice string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notices = append(w.notices, notice)
}

func (w *window) start(setup play.Setup) { w.Start(play.NewGame(setup, noon), noon) }

// do plays moves, among which "undo" and "redo" may stand.
func (w *window) do(steps string) {
	w.t.Helper()
	table := w.Table()
	for step := range strings.FieldsSeq(steps) {
		switch step {
		case "undo":
			table.Undo(noon)
		case "redo":
			table.Redo(noon)
		default:
			action, err := table.Game().Position().Parse(step)
			check(w.t, err)
			if !table.Act(action, noon) {
				w.t.Fatalf("%s was not accepted", step)
			}
		}
		table.Settle(noon)
	}
}

// files returns the text of each stored game, on one line.
func (w *window) files() (texts []string) {
	w.t.Helper()
	w.Flush()
	check(w.t, w.library.Flush())
	paths, err := filepath.Glob(filepath.Join(w.dir, "*.pgn"))
	check(w.t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		check(w.t, err)
		texts = append(texts, strings.Join(strings.Fields(string(text)), " "))
	}
	return texts
}

// wantStored checks the number of stored games, and that each part stands in one of them.
func (w *window) wantStored(count int, parts ...string) {
	w.t.Helper()
	texts := w.files()
	if len(texts) != count {
		w.t.Errorf("%d games are stored, want %d:\n%s", len(texts), count, strings.Join(texts, "\n"))
	}
	for _, part := range parts {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, part) }) {
			w.t.Errorf("no stored game has %q:\n%s", part, strings.Join(texts, "\n"))
		}
	}
}

func parse(t *testing.T, text string) *game.Game {
	t.Helper()
	record, err := pgn.NewReader(strings.NewReader(text)).Next()
	check(t, err)
	read, err := record.Game()
	check(t, err)
	g, err := game.FromPGN(read)
	check(t, err)
	return g
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var hotseat = play.Setup{Mode: play.Hotseat}

func TestAGameResumesAfterARestart(t *testing.T) {
	w := open(t, t.TempDir())
	w.start(hotseat)
	w.do("e4 e5")
	w.quit()

	w = open(t, w.dir)
	if w.ResumeLast(noon) == nil {
		t.Fatal("there is no game to resume")
	}
	w.do("Nf3")
	w.wantStored(1, "1. e4 e5 2. Nf3 *")
}

func TestOnlyAGameWithNothingInItIsRemoved(t *testing.T) {
	w := open(t, t.TempDir())
	w.start(hotseat)
	w.start(hotseat)
	w.wantStored(1)
	w.Leave(noon)
	w.wantStored(0)

	w = resumeFile(t, "[Site \"Grandmaster Grid\"]\n\n{Try the Dutch.} *\n")
	w.start(hotseat)
	w.Leave(noon)
	w.wantStored(1, "Try the Dutch.")
}

func TestAnEngineBelongsToItsGameAlone(t *testing.T) {
	withEngine := play.Setup{Mode: play.Computer}
	withEngine.UseEngine("/for/one/game", 5)
	w := open(t, t.TempDir())
	w.start(withEngine)
	w.quit()

	w = open(t, w.dir)
	if got := w.ResumeLast(noon).Game().EnginePath; got != "/for/one/game" {
		t.Errorf("the resumed game's engine is %q", got)
	}
	w.quit()

	// Nothing was played, so the next game takes over that file.
	w = open(t, w.dir)
	w.ReuseBlank()
	w.start(play.Setup{Mode: play.Computer, Strength: play.Strength{Engine: play.Other, Depth: 5}})
	w.wantStored(1)
	w.quit()

	w = open(t, w.dir)
	if got := w.ResumeLast(noon).Game().EnginePath; got != "" {
		t.Errorf("the next game's engine is %q", got)
	}
}

func TestAnOnlineGameWithoutItsTicketGoesOnAtThisScreen(t *testing.T) {
	w := resumeFile(t, "[GridMode \"online\"]\n\n1. e4 *\n")
	w.do("e5 Nf3")
	w.quit()
	if len(w.notices) != 1 || !strings.Contains(w.notices[0], "cannot be claimed") {
		t.Errorf("the notices are %q", w.notices)
	}
}

func TestAHostedGameResumesWithItsSeat(t *testing.T) {
	w := open(t, t.TempDir())
	ticket, err := w.Network.Host(online.Options{}, false)(t.Context())
	check(t, err)
	w.start(play.Setup{Mode: play.Online, Ticket: ticket, Side: ticket.Color.Side()})
	w.quit()

	w = open(t, w.dir)
	resumed := w.ResumeLast(noon).Game()
	if !resumed.Remote() || resumed.Ticket.Token != ticket.Token {
		t.Errorf("the game resumes in mode %q, with another seat or none", resumed.Mode)
	}
	if strings.Contains(w.files()[0], ticket.Token) {
		t.Error("the game's own file gives the seat away")
	}
	w.CallOff()
	w.wantStored(0)
}
