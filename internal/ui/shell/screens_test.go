package shell

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/session/gamefile"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/screen/editor"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/screen/newgame"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

const (
	foolsMate    = "f3 e5 g4 Qh4"
	promotionFEN = "8/P6k/8/8/8/8/p7/4K3 w - - 0 1"
	castlingFEN  = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"
	longName     = "María José Ångström-Čapková"
	longNotice   = "The game could not be saved: the folder /home/someone/.local/share/grandmaster-grid/games is read-only; allow writing to it."
)

var annotatedGame = `[Event "Club night"] [White "` + longName + `"] [Black "Müller"] [TimeControl "5400+30"]
{Before the game.} 1. e4! {[%clk 1:30:00] ` + strings.Repeat("The centre is worth a long explanation. ", 20) + `}
(1. d4 d5 (1... Nf6) 2. c4 {[%eval 0.3] A gambit.}) e5 {[%eval 0.2]} 2. Nf3 1-0
`

// longGame returns a game of random moves that has not ended.
func longGame(plies int) string {
	random := rand.New(rand.NewPCG(1, 2))
	g := &pgn.Game{}
	for p := rules.Start(); len(g.Moves) < plies; {
		m, _ := pgn.NewMove(p, p.Moves()[random.IntN(len(p.Moves()))])
		if len(m.Position.Moves()) > 0 {
			g.Moves = append(g.Moves, m)
			p = m.Position
		}
	}
	var text strings.Builder
	_ = pgn.Write(&text, g) // a Builder takes anything
	return text.String()
}

func named(s *store.Settings) { s.Name, s.SecondName, s.Clock = longName, longName, "180+60" }

// everyScreen leads to everything that can be on screen. Each starts in a two-player game with long
// names and a long clock, and must end in the dialog named.
var everyScreen = []struct {
	name, dialog string
	reach        func(*rig)
}{
	{"home", "", func(r *rig) { r.click("pause", "home") }},
	{"home with a game to continue", "", func(r *rig) { r.begin(play.Computer, ""); r.play("e4"); r.click("pause", "home") }},
	{"home with a notice", "", func(r *rig) { r.click("pause", "home"); r.u.Notify(longNotice) }},
	{"home with a long name", "", func(r *rig) { veteran(r); r.play("e4"); r.click("pause", "home") }},
	{"no progress", "progress", func(r *rig) { r.click("pause", "progress") }},
	{"much progress", "progress", func(r *rig) { veteran(r); r.click("pause", "progress") }},
	{"players", "players", func(r *rig) { veteran(r); r.click("pause", "progress", "players") }},
	{"a name refused", "player-name", func(r *rig) { r.click("pause", "progress", "players", "add-player", "save") }},
	{"rival beaten", "game-over", beatFirstRival},
	{"rival beaten with help", "game-over", func(r *rig) { beforeMate(r, rival.All[3]); r.press('z', 'y'); r.play("Qh4") }},
	{"menu at home", menu.Name, func(r *rig) { r.click("pause", "home"); r.press(event.Escape) }},
	{"a tip", "", func(r *rig) { *r = *atHome(r.TB, named, newcomer); r.click("new", "start") }},
	{"the gallery", newgame.Name, func(r *rig) { veteran(r); r.click("new", "mode-ai", "rival-magpie") }},
	{"the gallery with a notice", newgame.Name, func(r *rig) { r.click("new", "mode-ai", "rival-magpie"); r.u.Notify(longNotice) }},
	{"the gallery for a position", newgame.Name, func(r *rig) { r.play("e4"); r.press('e'); r.click("play", "mode-ai", "rival-magpie") }},
	{"a rival's remark", "", func(r *rig) { r.click("new", "mode-ai", "rival-magpie", "start") }},
	{"a rival's last word", "game-over", func(r *rig) { r.click("new", "mode-ai", "rival-magpie", "start"); resignAfterAMove(r) }},
	{"a custom opponent in pictures", newgame.Name, func(r *rig) { r.click("new", "more", "by-depth", "clock-custom", "more") }},
	{"a long custom clock", newgame.Name, func(r *rig) { r.u.settings.Clock = "60/180,180v60/150,180d60"; r.click("new", "mode-online", "more") }},
	{"a long custom clock in pictures", newgame.Name, func(r *rig) { r.u.settings.Clock = "60/180,180v60/150,180d60"; r.click("new") }},
	{"a clock with a delay and added time", "", func(r *rig) { *r = *hotseat(r.TB, "", named, clock("2/180,180d60")); r.play("e4 e5 Nf3") }},
	{"a clock with moves to go", "", func(r *rig) { *r = *hotseat(r.TB, "", named, clock("200/180")) }},
	{"no games", "my-games", func(r *rig) { r.click("pause", "home"); r.u.session.Flush(); r.press('g') }},
	{"a drill", "", func(r *rig) { openDrill(r, "pawn-win"); drillMove(r, hintedMove(r)) }},
	{"a drill thrown away", "", func(r *rig) { hangTheQueen(openDrill(r, "queen")) }},
	{"a drill done", "", func(r *rig) { finishDrill(openDrill(r, "queen")) }},
	{"squares", "", func(r *rig) { openSquares(r) }},
	{"finding squares", "", func(r *rig) { openSquares(r).click("start") }},
	{"naming squares", "", func(r *rig) { openSquares(r).click("name", "start") }},
	{"no moves", "", func(*rig) {}},
	{"captures and check", "", func(r *rig) { r.play("e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2 a6 Bxb7 Bxb7 Qh5 Bxh1 Qxf7") }},
	{"low on time", "", func(r *rig) { r.play("e4 e5"); r.pass(3*time.Hour - 5*time.Second) }},
	{"thinking", "", func(r *rig) { r.begin(play.Computer, ""); r.play("e4"); want(r, "phase", r.phase(), play.Thinking) }},
	{"League, crowded", "", func(r *rig) { r.league(crowded) }},
	{"League's shop", "", func(r *rig) { r.league(crowded); r.click("shop") }},
	{"League's victims", "", func(r *rig) { r.league(twoBishops); r.tap("d1", "d4") }},
	{"League's rules", "league-rules", func(r *rig) { r.league(crowded); r.click("pause", "league-rules") }},
	{"League's card", "new-game", func(r *rig) { r.click("new", "mode-ai", "more", "variant-league") }},
	{"League in pictures", "new-game", func(r *rig) { r.click("pause", "home", "variant-league") }},
	{"hosting", "new-game", func(r *rig) { r.u.settings.Server = "127.0.0.1:1"; r.click("new", "mode-online") }},
	{"joining", "new-game", func(r *rig) { r.click("new", "mode-online", "way-join") }},
	{"invitation", "invitation", func(r *rig) { invite(r) }},
	{"waiting for a friend", "", func(r *rig) { invite(r); r.click("close", "dismiss") }},
	{"feedback", "feedback", func(r *rig) { r.click("pause", "feedback"); r.paste(strings.Repeat(longNotice, 9)) }},
	{"hint", "", func(r *rig) { r.hint() }},
	{"long opening name", "", func(r *rig) { r.book(); r.play("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5") }},
	{"opening book", "book", func(r *rig) { r.play("e4"); r.shortcut("o") }},
	{"review", "review", func(r *rig) { r.review(); r.press(event.Left) }},
	{"review with a move tried", "review", func(r *rig) { r.review(); r.press(event.Left); r.play("Nf3"); r.judged() }},
	{"review showing why", "review", func(r *rig) { r.review(); r.press(event.Left); r.click("why") }},
	{"retry refused", "review", func(r *rig) { reviewAtFork(r); r.click("retry"); r.play("h5"); r.judged() }},
	{"hint's idea", "", func(r *rig) { r.click("hint"); r.await("the idea", 0, func() bool { return r.note() != "" }) }},
	{"retrying", "review", func(r *rig) { r.review(); r.click("retry") }},
	{"typing", "", func(r *rig) { r.write("exd8=Q+!!??") }},
	{"notice", "", func(r *rig) { r.u.Notify(longNotice) }},
	{"looking back", "", func(r *rig) { r.play("e4 e5"); r.press(event.Left) }},
	{"top-down", "", func(r *rig) { r.click("view", "view") }},
	{"low view", "", func(r *rig) { r.click("view") }},
	{"long game", "", func(r *rig) { r.paste(longGame(300)) }},
	{"replay with comments", "", func(r *rig) { r.paste(annotatedGame); r.press(event.Right) }},
	{"finished", "", func(r *rig) { r.play(foolsMate); r.click("view-board") }},
	{"rematch", "", func(r *rig) { r.play(foolsMate); r.click("rematch") }},
	{"game over", "game-over", func(r *rig) { r.play(foolsMate) }},
	{"game over with three moments", "game-over", func(r *rig) { r.play(trapGame) }},
	{"game over from above", "game-over", func(r *rig) { r.click("view", "view"); r.play(foolsMate) }},
	{"game over with a notice", "game-over", func(r *rig) { r.play(foolsMate); r.u.Notify(longNotice) }},
	{"resigned at once", "game-over", func(r *rig) { r.click("pause", "resign", "confirm") }},
	{"stalemate", "game-over", func(r *rig) { r.begin(play.Hotseat, stalemateFEN); r.play("Qg6") }},
	{"lost on time", "game-over", func(r *rig) { r.play("e4 e5"); r.pass(4 * time.Hour); r.rest() }},
	{"League over", "game-over", resignLeague},
	{"rematch asked for", "game-over", askFriendForRematch},
	{"reel", "reel", func(r *rig) { r.play(foolsMate); beginReel(r, 3) }},
	{"level won", "game-over", func(r *rig) { beatComputer(r) }},
	{"promotion", boardview.PromotionName, func(r *rig) { r.begin(play.Hotseat, promotionFEN); r.tap("a7", "a8") }},
	{"play on", "confirm", func(r *rig) { r.play("e4"); r.press(event.Left); r.click("play-on") }},
	{"new game", newgame.Name, func(r *rig) { r.click("new", "more", "by-depth", "clock-custom") }},
	{"new game with a record", newgame.Name, func(r *rig) {
		r.u.session.Progress.Change(func(p *progress.Profile) { p.Levels[0] = progress.Record{Wins: 120, Losses: 345} })
		r.click("new")
	}},
	{"new two-player game", newgame.Name, func(r *rig) { r.click("new", "mode-hotseat") }},
	{"new game with engines", newgame.Name, func(r *rig) {
		*r = *launch(r.TB, r.TempDir(), named, func(s *store.Settings) { s.EnginePath = "engine" }).begin(play.Hotseat, "")
		r.click("new", "more", "engine-stockfish", "clock-custom")
	}},
	{"new game from a position", newgame.Name, func(r *rig) { r.paste(castlingFEN) }},
	{"pause", menu.Name, func(r *rig) { r.play(foolsMate); r.click("rematch", "pause") }},
	{"pause with a notice", menu.Name, func(r *rig) { r.click("pause"); r.u.Notify(longNotice) }},
	{"menu of a file", menu.Name, func(r *rig) { r.paste(annotatedGame + annotatedGame); r.click("entry-1", "pause") }},
	{"resign", "confirm", func(r *rig) { r.click("pause", "resign") }},
	{"draw", "confirm", func(r *rig) { r.click("pause", "draw") }},
	{"board settings", "settings", func(r *rig) { r.click("pause", "settings") }},
	{"settings with a notice", "settings", func(r *rig) { r.click("pause", "settings"); r.u.Notify(longNotice) }},
	{"colour settings", "settings", func(r *rig) { r.click("pause", "settings", "tab-colors"); r.fill("hex", "#4f9a98") }},
	{"play settings", "settings", func(r *rig) { r.click("pause", "settings", "tab-play") }},
	{"system settings", "settings", func(r *rig) { r.click("pause", "settings", "tab-system", "speech") }},
	{"key help", "help", func(r *rig) { r.press(event.F1) }},
	{"mouse help", "help", func(r *rig) { r.press(event.F1); r.click("tab-pointer") }},
	{"rules help", "help", func(r *rig) { r.press(event.F1); r.click("tab-rules"); r.u.Notify(longNotice) }},
	{"editor", editor.Name, func(r *rig) { r.press('e') }},
	{"empty editor", editor.Name, func(r *rig) { r.press('e'); r.click("clear") }},
	{"my games", "my-games", func(r *rig) { r.play(foolsMate); r.click("rematch"); r.press('g') }},
	{"one of my games", "game", func(r *rig) { r.press('g'); r.click("game-0") }},
	{"delete", "confirm", func(r *rig) { r.press('g'); r.click("game-0", "delete") }},
	{"open", "open", func(r *rig) { r.file("a.pgn", ""); r.press('o') }},
	{"save as", "save-as", func(r *rig) { r.press('s') }},
	{"replace", "confirm", func(r *rig) { r.file("a.pgn", "1. d4 *"); r.press('s'); r.play("a") }},
	{"games of a file", "file-games", func(r *rig) { r.paste(strings.Repeat(annotatedGame, 30)) }},
	{"empty analysis", "", func(r *rig) { analyse(r, "") }},
	{"analysis", "", func(r *rig) { analyse(r, annotatedGame); r.press(event.Right); awaitLines(r) }},
	{"analysis with five lines", "", func(r *rig) {
		analyse(r, longGame(300))
		r.click("engine-settings", "lines-5", "close")
		awaitLimit(r)
	}},
	{"analysis of a threat", "", func(r *rig) { analyse(r, annotatedGame); r.click("threat"); awaitLimit(r) }},
	{"analysis of a mate", "", func(r *rig) { analyse(r, ""); r.play(foolsMate) }},
	{"analysis of a draw", "", func(r *rig) { analyse(r, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1") }},
	{"analysis from above", "", func(r *rig) { r.click("view", "view"); analyse(r, annotatedGame); r.click("engine") }},
	{"drawing", "", func(r *rig) { analyse(r, annotatedGame); r.click("pen") }},
	{"comment", "comment", func(r *rig) { analyse(r, annotatedGame); r.press(event.Right); r.click("comment") }},
	{"more for an analysis", "more", func(r *rig) { r.play("e4"); r.press('a'); r.click("more") }},
	{"menu of an analysis", menu.Name, func(r *rig) { r.play("e4"); r.press('a'); r.click("pause") }},
	{"analysis help", "help", func(r *rig) { analyse(r, ""); r.press(event.F1) }},
	{"engine choice", "engine-settings", func(r *rig) { analyse(r, ""); r.click("engine-settings") }},
	{"empty explorer", "", func(r *rig) { analyse(r, ""); r.click("explorer") }},
	{"explorer", "", func(r *rig) { analyse(r, strings.Repeat(annotatedGame, 30)); r.click("entry-0", "explorer") }},
	{"explorer with a notice", "", func(r *rig) { analyse(r, ""); r.click("explorer"); r.u.Notify(longNotice) }},
	{"explorer at work", "", func(r *rig) { exploreForEver(r) }},
	{"explorer's games", "explorer", func(r *rig) {
		analyse(r, annotatedGame+annotatedGame)
		r.click("entry-0", "explorer", "explorer-source")
	}},
	{"an analysis in my games", "game", func(r *rig) { analyse(r, ""); r.play("e4"); r.press('g'); r.click("game-0") }},
	{"a puzzle", "", func(r *rig) { openPuzzles(r) }},
	{"a wrong move in a puzzle", "", func(r *rig) { trainAWhile(r); r.play("Qe6"); r.click("hint"); r.u.Notify(longNotice) }},
	{"a solved puzzle", "", func(r *rig) { trainAWhile(r); r.play("Qe8 Rxe8") }},
	{"a mistake that has come back", "", func(r *rig) { trainAWhile(r); r.click("mistakes") }},
	{"no mistakes", "", func(r *rig) { openPuzzles(r).click("mistakes") }},
	{"the daily puzzle", "", func(r *rig) { openPuzzles(r).click("daily") }},
	{"a run", "", func(r *rig) { openPuzzles(r).click("run") }},
	{"the end of a run", "", func(r *rig) { openPuzzles(r).click("run"); r.play("h3"); r.pass(time.Hour) }},
	{"kinds of puzzle", "puzzle-kinds", func(r *rig) { openPuzzles(r); dropFile(r, "lichess_db_puzzle.csv", forkRow); r.click("modes") }},
	{"themes", "puzzle-kinds", func(r *rig) { trainAWhile(r); r.click("themes") }},
	{"analysis of a puzzle", "", func(r *rig) { openPuzzles(r).click("answer", "analyse") }},
	{"help with training", "help", func(r *rig) { openSquares(r).press(event.F1) }},
	{"learn", "learn", func(r *rig) { atStep(r, "rook/first").play("Rc6"); r.press('l') }},
	{"learn's drills", "learn", func(r *rig) { r.press('l'); r.click("tab-drills") }},
	{"learn League", "learn", func(r *rig) { r.press('l'); r.click("tab-league") }},
	{"lesson", "", func(r *rig) { atStep(r, "rook/take").click("hint") }},
	{"lesson refused", "", func(r *rig) { atStep(r, "castling/through").tap("e1", "g1") }},
	{"lesson failed", "", func(r *rig) { atStep(r, "values/bait").play("Qxd6"); awaitReply(r) }},
	{"lesson solved", "", func(r *rig) { atStep(r, "check/discovered").play("Nd2") }},
	{"lessons finished", "", finishLessons},
	{"lesson in the shop", "", func(r *rig) { atStep(r, "league-shop/shield").click("shop") }},
	{"loading", "loading", func(r *rig) { loadForEver(r) }},
}

func (r *rig) hint() {
	r.click("hint", "hint", "hint")
	r.await("the hint", 0, func() bool { return r.u.board.Marks().Hint != rules.Move{} })
}

// fill replaces what a field holds.
func (r *rig) fill(id, text string) {
	r.click(id)
	r.press('a')
	r.write(text)
}

// beatComputer wins a game against level 1, as Black, by resuming it one move from mate.
func beatComputer(r *rig) {
	r.play("f3 e5 g4")
	record := r.u.screens.record()
	record.Tags.Set("GridSide", "Black")
	record.Tags.Set("GridOpponent", "built-in level 1 depth 0 elo 0 seed 1")
	r.u.screens.start(play.Restore(record), "")
	r.rest()
	r.play("Qh4")
}

// loadForEver opens a file that takes until the test is over to read.
func loadForEver(r *rig) {
	r.u.screens.opener.OpenWith("games.pgn", func(ctx context.Context, _ func(float32)) (*gamefile.Collection, error) {
		<-ctx.Done()
		return &gamefile.Collection{}, ctx.Err()
	})
	r.pass(time.Second)
}

func TestEveryScreenKeepsTheControlRules(t *testing.T) {
	for _, screen := range everyScreen {
		t.Run(screen.name, func(t *testing.T) {
			r := hotseat(t, "", named)
			screen.reach(r)
			want(t, "dialog", r.dialog(), screen.dialog)
			for _, w := range windows() {
				checkWindow(r, w)
			}
		})
	}
}

// The command is the one that the architecture page adds, and has no icon.
func TestOneLineAddsAScreen(t *testing.T) {
	r := hotseat(t, "")
	s := r.u.screens
	about := ui.Dialog{
		Name: "about", Title: "About", Width: 400,
		Body: func(r *draw.Rect) { s.env.Widgets.Paragraph(r, "Chess on a floating island.", widget.Body) },
	}
	s.commands = append(s.commands, command{id: "about", label: "About", key: 'b', run: func() { s.env.Stack.Open(ui.NewDialog(s.env, about)) }})

	r.press('b')
	want(t, "phase", r.phase(), play.Paused)
	want(t, "announcement", r.report().Announcement, "About.")
	r.press(event.Escape)
	want(t, "phase after Esc", r.phase(), play.Player)
	r.click("pause", "about")
	want(t, "dialog", r.dialog(), "about")
}
