package shell

import (
	"strings"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

func square(name string) rules.Square {
	sq, _ := rules.ParseSquare(name)
	return sq
}

// pieces sets out men such as "Ke1 ph7", White's in capitals.
func pieces(men string, more ...func(*league.State)) func(*league.State) {
	return func(s *league.State) {
		for man := range strings.FieldsSeq(men) {
			i := strings.Index("PNBRQKpnbrqk", man[:1])
			s.Board[square(man[1:])] = rules.Piece{Color: rules.Color(i / 6), Kind: rules.Pawn + rules.Kind(i%6)}
		}
		for _, change := range more {
			change(s)
		}
	}
}

var (
	twoBishops = pieces("Kh1 Rd1 kh8 bc5 be5")
	crowded    = pieces("Ke1 Qd1 Rg1 Rf4 Bc1 Nb1 Pa2 Pb3 ke8 qd8 nc6 pa7 ph7", func(s *league.State) {
		s.Turn = 55
		s.Sword = square("d5")
		s.Monsters = [2]league.Monster{{Kind: league.Dragon, HP: 5}, {Kind: league.Baron, HP: 10}}
		s.Sides[0] = league.Side{Gold: 12, Charges: 2, Stacks: 4, ElderUntil: 59, BaronUntil: 61}
		s.Status[square("b1")].HeraldUntil = 57
	})
)

// league starts a two-player game of League from a position.
func (r *rig) league(arrange func(*league.State)) *rig {
	r.Helper()
	s := league.State{Seed: 1, Turn: 1, Sword: rules.NoSquare}
	arrange(&s)
	p, err := s.Position()
	if err != nil {
		r.Fatal(err)
	}
	setup := r.u.session.Table().Game().Setup
	setup.Start = variant.LeaguePosition{Position: p}
	r.u.screens.start(play.NewGame(setup, r.now), "")
	r.rest()
	return r
}

func leagueGame(s *store.Settings) { s.Variant = variant.League }

func (r *rig) hover(p draw.Point) string {
	r.send(event.Event{Kind: event.Hover, At: p})
	return r.u.Summary().Tip
}

func (r *rig) targets() string { return strings.Join(r.report().Targets, " ") }

func TestLeagueIsChosenOnTheCard(t *testing.T) {
	r := launch(t, t.TempDir()).asLeft()
	r.click("variant-league", "level-easy", "start")
	want(t, "position", r.report().FEN, "rnbqkbnr/ppp1pppp/3p4/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1")
	want(t, "opponent", r.u.session.Table().Game().Strength.String(), "Easy")
	r.tap("e2", "e4")
	r.answer()
	want(t, "moves", r.moves(), "e2e4 a7a5")
	r.click("undo")
	want(t, "moves after undo", r.moves(), "")
	want(t, "remembered", r.stored.Variant, variant.League)
}

func TestEachOfLeaguesChoicesIsMadeOnTheBoardByButtonOrByTyping(t *testing.T) {
	marked := pieces("Kh1 Bc1 kh8 rd6", func(s *league.State) { s.Status[square("d6")].Marks = 2 })
	elder := pieces("Kh1 Qd1 kh8 nc5 pe5", func(s *league.State) { s.Turn, s.Sides[0] = 55, league.Side{Stacks: 4, ElderUntil: 59} })
	for _, c := range []struct {
		name                        string
		position                    func(*league.State)
		opening, asks, offers       string
		square, button, typed, want string
	}{
		{"victim", twoBishops, "d1d4", "Which?", "c5 e5", "e5", "victim-e5", "d1d4*e5", "d1d4*e5"},
		{"execution", marked, "c1f4", "Three marks", "d6", "d6", "victim-d6", "!d6", "c1f4 !d6"},
		{"sparing", marked, "Bf4", "spare", "d6", "", "pass", "--", "c1f4 --"},
		{"surrender", elder, "Qd4", "Black must give up", "c5 e5", "c5", "victim-c5", "~c5", "d1d4 ~c5"},
		{"declining", pieces("Kh1 Qd1 kh8 pd5 pa7"), "Qxd5", "extra move", "", "", "pass", "--", "d1d5 --"},
		{"a mate that waits", pieces("Kf7 Qd4 kh8 ph4"), "Qxh4", "Checkmate, once you end", "", "", "pass", "--", "d4h4 --"},
		{"forced pass", pieces("Kf7 Qb1 Pg6 kh8 pc5"), "b1b4", "must pass", "", "", "pass", "--", "b1b4 --"},
	} {
		for way, answer := range map[string]func(*rig){
			"board": func(r *rig) { r.tap(c.square) }, "button": func(r *rig) { r.click(c.button) }, "typing": func(r *rig) { r.play(c.typed) },
		} {
			if way == "board" && c.square == "" {
				continue
			}
			t.Run(c.name+" by "+way, func(t *testing.T) {
				r := hotseat(t, "").league(c.position)
				r.play(c.opening)
				r.hover(r.aim("h8"))
				wantIn(t, "question", r.note(), c.asks)
				want(t, "offered", r.targets(), c.offers)
				answer(r)
				want(t, "moves", r.moves(), c.want)
				want(t, "question afterwards", r.question(), "")
			})
		}
	}
}

func TestAMoveWaitingForItsVictimCanBeTakenBack(t *testing.T) {
	for way, cancel := range map[string]func(*rig){
		"Esc": func(r *rig) { r.press(event.Escape) }, "button": func(r *rig) { r.click("cancel") }, "tap": func(r *rig) { r.tap("a3") },
	} {
		r := hotseat(t, "").league(twoBishops)
		r.drag("d1", "d4")
		cancel(r)
		want(t, "phase after "+way, r.phase(), play.Player)
		want(t, "moves", r.moves(), "")
	}
}

func TestAPromotionThenNamesItsVictim(t *testing.T) {
	r := hotseat(t, "").league(pieces("Kg1 Pb7 kh6 bc8 ba8"))
	r.tap("b7", "b8")
	r.click("promote-r")
	want(t, "offered", r.targets(), "a8 c8")
	r.tap("c8")
	want(t, "moves", r.moves(), "b7b8=R*c8")
}

func TestTheShop(t *testing.T) {
	r := hotseat(t, "").league(pieces("Ke1 Pa2 ke8", func(s *league.State) { s.Sides[0].Gold, s.Sides[1].Gold = 8, 1 }))
	r.click("shop")
	rook, _ := r.control("buy-rook")
	want(t, "the rook", rook.Label, "rook, 10 gold, 2 short")
	r.click("buy-rook")
	wantIn(t, "why not", r.note(), "A rook costs 10 gold, and you have 8")
	want(t, "squares for a rook", r.targets(), "")
	r.click("buy-pawn")
	r.tap("d1")
	wantIn(t, "refusal", r.notice(), "pawn")
	r.click("buy-knight")
	wantIn(t, "preview", r.hover(r.aim("d1")), "buys a knight on d1")
	r.tap("d1")
	want(t, "moves", r.moves(), "N@d1")
	r.shortcut("s")
	r.send(event.Event{Kind: event.Leave})
	wantIn(t, "too poor", r.note(), "A pawn costs 2 gold, and you have 1")
	r.play("Kd8 P@e3")
	want(t, "moves", r.moves(), "N@d1 e8d8 P@e3")
	r.shortcut("s")
	wantIn(t, "away from home", r.note(), "only while your king is on its starting square")
}

func TestAChessMoveThatLeagueForbidsSaysWhy(t *testing.T) {
	r := hotseat(t, "", leagueGame)
	r.tap("g1")
	wantIn(t, "a knight that is shut in", r.notice(), "cannot jump")
	r.play("a4 a5 Nf3")
	wantIn(t, "typed", r.notice(), "cannot jump")
	r.league(pieces("Kh1 Ra1 kh8"))
	r.drag("a1", "a5")
	wantIn(t, "dragged", r.notice(), "3 squares")
	want(t, "moves", r.moves(), "")
}

func TestPointingExplainsAndWarns(t *testing.T) {
	r := hotseat(t, "").league(pieces("Ka1 Rg3 kh8", func(s *league.State) {
		s.Turn, s.Sword, s.Monsters[0], s.Status[square("g3")].Exposed = 13, square("c5"), league.Monster{Kind: league.Dragon, HP: 4, LastHit: 11}, true
	}))
	for name, part := range map[string]string{"g3": "Exposed", "h4": "4 of 5 hit points", "g5": "zone", "c5": "sword", "e1": "shop"} {
		wantIn(t, name, r.hover(r.aim(name)), part)
	}
	herald, _ := r.control("herald")
	wantIn(t, "emblem", r.hover(herald.Rect.Center()), "in 8 turns")
	r.tap("g3")
	wantIn(t, "staying", r.hover(r.aim("g4")), "Warning: the Dragon would destroy your rook on g4")
	want(t, "leaving", r.hover(r.aim("f3")), "White rook to f3.")
	marks := r.u.board.Marks()
	want(t, "danger on g4, and not on f3", marks.Danger.Has(square("g4")) && !marks.Danger.Has(square("f3")), true)

	r.send(event.Event{Kind: event.Leave})
	r.press(event.Up, event.Right, event.Right, event.Up, event.Up)
	wantIn(t, "said to the keyboard", r.u.Summary().Announcement, "would destroy your rook on g4")
}

func TestALeagueGameIsKeptInMidTurnWithItsClocks(t *testing.T) {
	dir := t.TempDir()
	r := launch(t, dir, leagueGame, clocked).begin(play.Hotseat, "")
	r.play("e4 g5 Qh5 a6 Qxg5")
	wantIn(t, "question", r.note(), "extra move")
	before := r.report()
	r.quit()
	r = launch(t, dir).asLeft()
	want(t, "moves", r.moves(), strings.Join(before.Moves, " "))
	r.press(event.Delete) // which ends the welcome
	wantIn(t, "question after a restart", r.question(), "extra move")
	want(t, "White's clock", r.report().Clocks[0], before.Clocks[0])
	r.press('g')
	row, _ := r.control("game-0")
	wantIn(t, "My games", row.Label, "League")
}

func TestALeagueRecordIsSavedAndOpened(t *testing.T) {
	r := hotseat(t, "", leagueGame)
	r.play("e4 e5")
	r.press('s')
	r.press(event.Enter)
	r.u.session.Flush()
	files := r.find("*.league")
	want(t, "files", len(files), 1)
	text := r.read(files[0])
	wantIn(t, "record", text, "\ne2e4 e7e5\n")

	r = hotseat(t, "")
	r.paste(text)
	want(t, "moves", r.moves(), "e2e4 e7e5")
	r.click("play-on", "mode-hotseat", "start")
	r.play("Bc4")
	want(t, "moves played on", r.moves(), "e2e4 e7e5 f1c4")
	r.paste("league 1 7\ne2e4 b8c6\n")
	wantIn(t, "refusal", r.notice(), "b8c6")
	want(t, "moves after a refusal", r.moves(), "e2e4 e7e5 f1c4")
}

func TestALeagueHintSaysWhatItDoes(t *testing.T) {
	r := hotseat(t, "").league(pieces("Kh1 Rd1 Pa2 kh8 qd4"))
	r.hint()
	wantIn(t, "hint", r.note(), "rook takes queen on d4")
}

func TestUndoTakesBackOnlyTheMoveThatWaitsForItsVictim(t *testing.T) {
	r := hotseat(t, "").league(twoBishops)
	r.play("Kg2 Kg8")
	r.tap("d1", "d4")
	r.click("undo")
	want(t, "phase", r.phase(), play.Player)
	want(t, "moves", r.moves(), "h1g2 h8g8")
}

func TestARecordSaysHowItEndedAndATipLeavesItsButton(t *testing.T) {
	for ending, says := range map[string]string{"resign:b": "Black resigned", "resign:w": "White resigned", "draw": "Both players agreed", "time:w": "White ran out of time"} {
		r := hotseat(t, "")
		version := "1"
		if ending == "time:w" {
			version = "2"
		}
		r.paste("league " + version + " 7\ne2e4 e7e5 " + ending)
		r.press(event.End)
		wantIn(t, ending, r.note(), says)
		wantIn(t, "tip", r.hover(r.aim("e4")), "White pawn")
		want(t, "Play from here is offered beside a tip", r.has("play-on"), true)
	}
}

func TestAQuestionTakesTheStripsRoomOnlyInASmallWindow(t *testing.T) {
	for size, stays := range map[draw.Point]bool{{400, 720}: false, {720, 400}: false, {720, 1280}: true, {1280, 720}: true} {
		r := hotseat(t, "").league(twoBishops)
		r.resize(size, 1)
		r.play("Rd4")
		want(t, "the strip during a question", r.has("dragon"), stays)
		r.click("victim-c5")
		want(t, "the strip afterwards", r.has("dragon"), true)
	}
}

func TestTypingAKnightsMoveDoesNotOpenTheNewGameCard(t *testing.T) {
	r := hotseat(t, "").league(pieces("Kh1 Nb1 kh8 pa7"))
	r.send(event.Event{Kind: event.Text, Rune: 'N'})
	want(t, "dialog", r.dialog(), "")
}

func TestATallWindowTellsTheLastTurn(t *testing.T) {
	r := hotseat(t, "", leagueGame)
	r.resize(draw.Point{720, 1280}, 1)
	r.play("e4")
	wantIn(t, "note", r.note(), "White pawn to e4")
}

func TestARestingCursorHidesNeitherTheLastTurnNorAHint(t *testing.T) {
	r := hotseat(t, "", leagueGame)
	r.press(event.Up, event.Enter, event.Up, event.Enter)
	wantIn(t, "after a move", r.note(), "White pawn to e3")
	r.press(event.Left, event.Up)
	wantIn(t, "once the cursor has moved", r.note(), "pawn. Captures")
	r.hint()
	wantIn(t, "after a hint", r.note(), "Hint: Black")
}

func TestAWinOffersTheNextLevelAndLeavesTheMateInView(t *testing.T) {
	r := computer(t, leagueGame, func(s *store.Settings) { s.LeagueLevel = 2 }).league(pieces("Kf7 Rg5 kh8 pa7"))
	r.play("Rh5")
	want(t, "dialog", r.dialog(), "game-over")
	for _, name := range []string{"h8", "h5"} {
		want(t, name+" is covered", r.u.env.Widgets.Covers(r.aim(name)), false)
	}
	r.click("view-board", "pause", "next-level")
	want(t, "opponent", r.u.session.Table().Game().Strength.String(), "Medium")
}
