package shell

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/library"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/screen/result"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// rig is a player at an interface with no window. Time stands still unless the rig moves it.
type rig struct {
	testing.TB
	*fakeHost
	u       *Shell
	seat    fakeSeat
	dir     string
	library *library.Library
	now     time.Time
	pixels  draw.Point
	scale   float32
	quit    func()
}

// launch returns an interface on the files in a folder, before any game has begun.
func launch(t testing.TB, dir string, changes ...func(*store.Settings)) *rig {
	settings := store.Defaults()
	settings.Level = 1
	settings.HostAddress = "127.0.0.1:0"
	settings.Premoves = false
	for _, change := range changes {
		change(&settings)
	}
	r := &rig{TB: t, fakeHost: &fakeHost{woken: make(chan struct{}, 1), stored: settings}, dir: dir}
	r.now = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)
	r.library = library.Open(filepath.Join(dir, "games"), r.Post)
	r.seat = make(fakeSeat)
	config := session.Config{
		Library: r.library, Documents: dir, Pictures: dir, Hosted: filepath.Join(dir, "hosted"), Progress: dir,
		Resignations: filepath.Join(dir, "resignations"), Seed: 1, CoachEffort: 5,
		Seat: func(play.Setup) play.Seat { return r.seat },
		Now:  func() time.Time { return time.Time{} }, // so an answer counts from when it is due
	}
	if settings.EnginePath != "" {
		config.Stockfish = "stockfish"
	}
	r.u = New(r.fakeHost, Config{Session: config}, settings, r.now)
	r.pixels = draw.Point{1280, 720}
	r.scale = 1
	r.u.Resize(r.pixels, r.scale)
	r.quit = sync.OnceFunc(func() {
		if err := errors.Join(r.u.Close(r.now), r.library.Close()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(r.quit)
	return r
}

// begin starts a game with the settings' choices, from a FEN unless that is empty.
func (r *rig) begin(mode play.Mode, fen string) *rig {
	var from *rules.Position
	if fen != "" {
		var err error
		from, err = rules.ParseFEN(fen)
		if err != nil {
			r.Fatal(err)
		}
	}
	choices := r.stored.Choices
	choices.Mode = mode
	r.u.Begin(choices, from, "")
	r.rest()
	return r
}

func (r *rig) asLeft() *rig {
	r.u.BeginAsLeft()
	r.rest()
	return r
}

func hotseat(t testing.TB, fen string, changes ...func(*store.Settings)) *rig {
	return launch(t, t.TempDir(), changes...).begin(play.Hotseat, fen)
}

func computer(t testing.TB, changes ...func(*store.Settings)) *rig {
	return launch(t, t.TempDir(), changes...).begin(play.Computer, "")
}

func clocked(s *store.Settings) { s.Clock = "1+2" }

// pass lets time go by, and does what the frame loop does.
func (r *rig) pass(d time.Duration) {
	r.now = r.now.Add(d)
	for _, notice := range r.takePosted() {
		r.u.Notify(notice)
	}
	if r.pasting {
		r.pasting = false
		r.u.Handle(event.Event{Kind: event.Paste, Text: r.clipboard})
	}
	r.u.Resize(r.pixels, r.scale)
	r.u.Update(r.now)
	r.u.Frame()
}

func (r *rig) resize(pixels draw.Point, scale float32) {
	r.pixels = pixels
	r.scale = scale
	r.pass(0)
}

// rest waits until nothing moves and no screen waits for background work. The game's time stands still
// during such work, even where the end of a scene begins it.
func (r *rig) rest() {
	r.Helper()
	idle := func() bool { return !r.u.env.Stack.Working() }
	r.await("background work", 0, idle)
	for start := r.now; r.u.Moving(); {
		r.pass(50 * time.Millisecond)
		if !idle() {
			r.await("background work", 0, idle)
		}
		if r.now.Sub(start) > time.Minute {
			r.Fatal("still moving after a minute")
		}
	}
}

// await runs frames, a step of time apart, until work on another goroutine has had an effect.
func (r *rig) await(what string, step time.Duration, done func() bool) {
	r.Helper()
	deadline := time.Now().Add(time.Minute)
	for r.pass(0); !done(); r.pass(step) {
		if time.Now().After(deadline) {
			r.Fatalf("gave up waiting for %s: %+v", what, r.u.Summary())
		}
		select {
		case <-r.woken:
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// answer lets the computer make its move.
func (r *rig) answer() {
	r.Helper()
	r.await("the computer", 100*time.Millisecond, func() bool {
		r.seat.prompt()
		return r.phase() != play.Thinking
	})
	r.rest()
}

func (r *rig) send(events ...event.Event) {
	for _, e := range events {
		r.u.Handle(e)
		r.pass(0)
	}
}

func (r *rig) tapAt(p draw.Point) {
	r.send(event.Event{Kind: event.Press, At: p}, event.Event{Kind: event.Tap, At: p})
}

func (r *rig) dragAt(from, to draw.Point, secondary bool) {
	r.send(event.Event{Kind: event.Press, At: from, Secondary: secondary},
		event.Event{Kind: event.Drag, From: from, At: to, Delta: to.Sub(from), Secondary: secondary},
		event.Event{Kind: event.DragEnd, From: from, At: to, Secondary: secondary})
	r.rest()
}

func (r *rig) aim(name string) draw.Point {
	return r.u.board.Scene().Aim(square(name))
}

func (r *rig) tap(squares ...string) {
	for _, name := range squares {
		r.tapAt(r.aim(name))
		r.rest()
	}
}

func (r *rig) drag(from, to string) { r.dragAt(r.aim(from), r.aim(to), false) }

func (r *rig) control(id string) (widget.Control, bool) {
	for _, c := range r.u.env.Widgets.Controls {
		if c.ID == id {
			return c, true
		}
	}
	return widget.Control{}, false
}

func (r *rig) has(id string) bool {
	_, ok := r.control(id)
	return ok
}

func (r *rig) click(ids ...string) {
	r.Helper()
	for _, id := range ids {
		c, _ := r.control(id)
		if c.Visible.Empty() {
			r.Fatalf("no control %q to click: %+v", id, r.u.Summary())
		}
		r.tapAt(c.Visible.Center())
		r.rest()
	}
}

// press takes letters as pressed with Ctrl.
func (r *rig) press(keys ...event.Key) {
	for _, key := range keys {
		r.send(event.Event{Kind: event.KeyDown, Key: key, Ctrl: key > 0})
		r.rest()
	}
}

func (r *rig) write(text string) {
	for _, letter := range text {
		r.send(event.Event{Kind: event.Text, Rune: letter})
	}
}

// shortcut types a letter and no more.
func (r *rig) shortcut(letter string) {
	r.write(letter)
	r.pass(boardview.LateTime)
	r.rest()
}

// play types moves that are a space apart.
func (r *rig) play(moves string) {
	for move := range strings.FieldsSeq(moves) {
		r.write(move)
		r.press(event.Enter)
	}
}

func (r *rig) paste(text string) {
	r.clipboard = text
	r.press('v')
}

func (r *rig) file(name, content string) string {
	path := filepath.Join(r.dir, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		r.Fatal(err)
	}
	return path
}

// read returns a file's text.
func (r *rig) read(path string) string {
	r.Helper()
	text, err := os.ReadFile(path)
	want(r, "reading "+path, err, nil)
	return string(text)
}

// find returns the files of the rig's folder that match a pattern.
func (r *rig) find(pattern string) []string {
	r.Helper()
	paths, err := filepath.Glob(filepath.Join(r.dir, pattern))
	want(r, "looking for "+pattern, err, nil)
	return paths
}

func (r *rig) phase() play.Phase { return play.Phase(r.u.Summary().Phase) }
func (r *rig) dialog() string    { return r.u.Summary().Dialog }
func (r *rig) notice() string    { return r.u.Summary().Notice }
func (r *rig) report() Report    { return r.u.Report(1) }
func (r *rig) moves() string     { return strings.Join(r.report().Moves, " ") }

// saved returns the library's games as their moves and result, sorted.
func (r *rig) saved() string {
	r.Helper()
	r.u.session.Flush()
	entries, err := r.library.List()
	if err != nil {
		r.Fatal(err)
	}
	var games []string
	for _, e := range entries {
		tree, err := r.library.Load(e.ID)
		if err != nil {
			r.Fatal(err)
		}
		var text string
		for _, m := range tree.MainLine() {
			text += m.Name + " "
		}
		games = append(games, text+tree.Result.String())
	}
	slices.Sort(games)
	return strings.Join(games, " | ")
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantIn(t testing.TB, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Fatalf("%s: got %q, want %q in it", what, got, part)
	}
}

func (r *rig) shown() *game.Node { return r.u.screens.status().Game.Shown() }
func (r *rig) live() bool        { return r.u.screens.status().Game.Live() }

// title is that of the top dialog.
func (r *rig) title() string {
	if card, ok := r.u.env.Stack.Top().(*result.Card); ok {
		return card.Title
	}
	return r.u.env.Stack.Top().(*ui.Dialog).Title
}

// noted returns the note under the moves, on the review if that is open.
func (r *rig) noted() movelist.Note {
	type withNote interface{ Note() movelist.Note }
	if top, ok := r.u.env.Stack.Top().(withNote); ok {
		return top.Note()
	}
	return r.u.env.Stack.Bottom().(withNote).Note()
}

func (r *rig) note() string { return r.noted().Text }

// question returns the note if it is one that has answers, and otherwise "".
func (r *rig) question() string {
	if len(r.noted().Options) == 0 {
		return ""
	}
	return r.note()
}

// score is the players' names and points, the near player's first.
func (r *rig) score() string {
	g := r.u.session.Table().Game()
	near, far := g.Side, g.Side.Other()
	return fmt.Sprintf("%s  %s – %s  %s", g.Name(near), words.Points(g.Score(near)), words.Points(g.Score(far)), g.Name(far))
}
