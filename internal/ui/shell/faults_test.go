package shell

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/store"
	"grandmastergrid/rules"
)

func TestAHintThatComesAfterAMoveIsDropped(t *testing.T) {
	r := hotseat(t, "")
	button, _ := r.control("hint")
	r.u.Handle(event.Event{Kind: event.Press, At: button.Rect.Center()})
	r.u.Handle(event.Event{Kind: event.Tap, At: button.Rect.Center()})
	r.play("d4")
	r.hint()
	hint := r.u.board.Marks().Hint
	want(t, "the side that the hint is for", r.shown().After.Board()[hint.From].Color, rules.Black)
}

func TestATypedPremoveIsPlayed(t *testing.T) {
	r := computer(t, func(s *store.Settings) { s.Premoves = true })
	r.play("e4 Nf3")
	r.answer()
	want(t, "moves", r.moves(), "e4 a5 Nf3")
}

// Each drag comes at a random moment of the computer's turn or of its move's scene.
func TestNoHurriedDragIsLost(t *testing.T) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 14))
		r := computer(t, func(s *store.Settings) { s.Premoves = seed%2 == 0 })
		wait := func() { r.pass(time.Duration(random.IntN(400)) * time.Millisecond) }
		for turn := 0; turn < 30 && r.report().Result == "*"; turn++ {
			m := pick(random, r.shown().After.Actions()...).Move()
			if m.Promotion != rules.NoKind {
				continue
			}
			plies := r.shown().Ply()
			from, to := r.aim(m.From.String()), r.aim(m.To.String())
			r.send(event.Event{Kind: event.Press, At: from}, event.Event{Kind: event.Drag, From: from, At: to, Delta: to.Sub(from)})
			wait()
			r.send(event.Event{Kind: event.DragEnd, From: from, At: r.aim(m.To.String())})
			want(t, "plies after dragging "+m.String(), r.shown().Ply(), plies+1)
			r.await("the reply", 100*time.Millisecond, func() bool {
				r.seat.prompt()
				return r.shown().Ply() > plies+1 || r.report().Result != "*"
			})
			wait()
		}
		r.rest()
		want(t, "yaw", r.report().Camera.Yaw, 0)
	}
}

func TestResigningToABareKingSaysThatItDraws(t *testing.T) {
	r := hotseat(t, "4k3/8/8/8/8/8/8/3QK3 w - - 0 1")
	r.click("pause", "resign")
	wantIn(t, "question", r.report().Announcement, "the game is drawn")
	r.click("confirm")
	want(t, "result", r.report().Result, "1/2-1/2")
	wantIn(t, "announcement", r.report().Announcement, "resigned")
}

func TestAMateWithAnOpenResultIsShownAsOne(t *testing.T) {
	r := hotseat(t, "")
	r.paste("1. f3 e5 2. g4 Qh4# *")
	wantIn(t, "note", r.note(), "Checkmate")
	wantIn(t, "announcement", r.report().Announcement, "Black wins")
}

func TestASearchLooksInEveryTagAndCounts(t *testing.T) {
	r := hotseat(t, "")
	r.paste("[Site \"Berlin\"]\n1. e4 *\n\n[Annotator \"Irving Berlin\"]\n1. d4 *\n\n[Site \"Bonn\"]\n1. c4 *\n")
	r.write("berlin")
	r.rest()
	want(t, "title", r.title(), "2 of 3 games in the pasted text")
}

func TestAListOfPositionsOffersEach(t *testing.T) {
	r := hotseat(t, "")
	r.paste(castlingFEN + "\n" + promotionFEN + "\n")
	r.click("entry-1", "mode-hotseat", "start")
	want(t, "position", r.report().FEN, promotionFEN)
}

func TestSavingOverAFileOfGamesOffersToKeepThem(t *testing.T) {
	const others = "[White \"Ann\"]\n\n1. d4 *\n\n[White \"Bob\"]\n\n1. c4 *\n"
	r := hotseat(t, "")
	path := r.file("club.pgn", others)
	save := func(way string) string {
		r.press('s')
		r.play("club")
		question := r.report().Announcement
		r.click(way)
		return question
	}
	r.play("e4")
	wantIn(t, "warning", save("append"), "erase all 2")
	r.play("e5")
	wantIn(t, "second warning", save("update"), "erase the other 2")

	text, err := os.ReadFile(path)
	want(t, "reading", err, nil)
	want(t, "the other games", strings.HasPrefix(string(text), others), true)
	wantIn(t, "this game", string(text), "1. e4 e5")
	want(t, "copies of it", strings.Count(string(text), "1. e4"), 1)
}

func TestAnEngineGivenForOneGameResumesWithItAndIsNotRemembered(t *testing.T) {
	r := launch(t, t.TempDir(), func(s *store.Settings) { s.EnginePath = "saved" })
	r.u.Begin(r.stored.Choices, nil, "/for/one/game")
	r.rest()
	r.play("e4")
	r.quit()
	want(t, "the setting", r.stored.EnginePath, "saved")

	r = launch(t, r.dir).asLeft()
	want(t, "the resumed game's engine", r.u.session.Table().Game().EnginePath, "/for/one/game")
	r.click("new", "start")
	want(t, "the next game's engine", r.u.session.Table().Game().EnginePath, "")
}
