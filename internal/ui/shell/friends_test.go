package shell

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

func called(name string) func(*store.Settings) { return func(s *store.Settings) { s.Name = name } }

// namedPair is pair for Ann, who hosts, and Bo.
func namedPair(t *testing.T) (ann, bo *rig) {
	ann = launch(t, t.TempDir(), called("Ann")).asLeft()
	bo = launch(t, t.TempDir(), called("Bo")).asLeft()
	bo.paste(invite(ann))
	bo.click("join")
	linked(bo, "connected")
	linked(ann, "connected")
	return ann, bo
}

func offered(r *rig, id string) {
	r.Helper()
	r.until(id, func() bool { return r.has(id) })
}

func hears(r *rig, text string) {
	r.Helper()
	r.await(text, 0, func() bool { return r.u.screens.status().Remark == text })
}

func ends(r *rig, result string) {
	r.Helper()
	r.until("the result", func() bool { return r.dialog() == "game-over" })
	want(r.TB, "result", r.report().Result, result)
}

func TestNamesReachTheCardsAndThePGNAndOutlastARematch(t *testing.T) {
	const odd = `Zoë "Z" \] {%s}`
	host := launch(t, t.TempDir()).asLeft()
	want(t, "naming the profile", host.u.session.Progress.Rename(host.u.session.Progress.Profile().ID, "Ann"), nil)
	guest := launch(t, t.TempDir()).asLeft()
	guest.paste(invite(host))
	guest.click("name")
	guest.write(odd)
	guest.click("join")
	linked(guest, "connected")
	linked(host, "connected")
	wantIn(t, "announcement", host.u.Summary().Announcement, "You play White against "+odd)
	want(t, "the name, remembered", guest.u.screens.settings.Name, odd)

	host.play("e4")
	host.click("pause", "resign", "confirm")
	ends(host, "0-1")
	want(t, "verdict", host.title(), odd+" wins")
	host.press('c')
	wantIn(t, "PGN", host.clipboard, `[White "Ann"]`+"\n"+`[Black "Zoë \"Z\" \\] {%s}"]`)
	ends(guest, "0-1")
	host.click("rematch")
	guest.click("rematch")
	guest.until("its turn", func() bool { return guest.phase() == play.Player && guest.moves() == "" })

	guest.quit()
	guest = launch(t, guest.dir).asLeft()
	want(t, "names and score", guest.score(), odd+"  1 – 0  Ann")
	entries, err := guest.library.List()
	want(t, "listing", err, nil)
	var players []string
	for _, entry := range entries {
		players = append(players, entry.White+" against "+entry.Black)
	}
	slices.Sort(players) // the list goes by the files' times, which can be equal
	want(t, "My games", strings.Join(players, ", "), "Ann against "+odd+", "+odd+" against Ann")
}

func TestAHeadlineKeepsItsVerb(t *testing.T) {
	for name, headline := range map[string]string{"Bo": "Bo wins", "you": "Black wins", strings.Repeat("W", 17): "Black wins"} {
		setup := &play.Setup{Mode: play.Online, Names: [2]string{"Ann", name}}
		want(t, "headline", words.Headline(setup, rules.Outcome{Result: rules.BlackWins}), headline)
	}
}

func TestFriendsAgreeOnATakeback(t *testing.T) {
	ann, bo := namedPair(t)
	want(t, "a takeback with nothing played", ann.has("takeback"), false)
	ann.play("f3")
	sees(bo, "f3")
	ann.click("takeback")
	offered(ann, "decline-takeback")
	offered(bo, "decline-takeback")
	want(t, "question", bo.question(), "Ann asks to take back f3.")
	bo.click("decline-takeback")
	ann.until("the answer", func() bool { return ann.notice() == "The move stands." })

	bo.play("e5")
	sees(ann, "f3 e5")
	ann.press('z')
	offered(bo, "accept-takeback")
	want(t, "question", bo.question(), "Ann asks to take back f3, and the reply to it.")
	bo.click("accept-takeback")
	sees(bo, "")
	sees(ann, "")
	ann.play("e4")
	sees(bo, "e4")
	want(t, "games kept", ann.saved()+bo.saved(), "e4 *e4 *")
}

func TestEmotesAreShownRationedAndMuted(t *testing.T) {
	ann, bo := namedPair(t)
	ann.click("emotes", "say-good-luck", "say-good-luck")
	want(t, "a refusal after a double click", strings.Contains(ann.notice(), "Wait"), false)
	hears(bo, "Good luck!")
	hears(ann, "Good luck!")
	ann.pass(time.Second)
	ann.click("emotes", "say-oops")
	wantIn(t, "a second at once", ann.notice(), "Wait")
	ann.pass(time.Second)
	ann.click("emotes")
	ann.press(event.Escape)
	want(t, "tray and menu after Escape", ann.has("say-oops") || ann.dialog() != "", false)

	ann.click("emotes", "mute-emotes")
	want(t, "setting", ann.u.screens.settings.Emotes, false)
	bo.click("emotes", "say-thanks")
	hears(bo, "Thanks!")
	ann.await("the emote", 0, func() bool { return ann.u.session.Table().Link().State.Seats.Black.Emote.ID != 0 })
	want(t, "while muted", ann.u.screens.status().Remark, "")
	bo.pass(time.Minute)
	want(t, "a minute on", bo.u.screens.status().Remark, "")
}

func TestAFullGamesInvitationOffersToWatch(t *testing.T) {
	ann, bo := namedPair(t)
	ann.play("f3")
	ann.click("pause", "invitation", "copy-invitation", "back")
	cy := launch(t, t.TempDir(), called("Cy")).asLeft()
	cy.paste(strings.Replace(ann.clipboard, "127.0.0.1", "localhost", 1)) // or one process would get Bo's seat again
	cy.click("join", "watch")
	sees(cy, "f3")
	sees(bo, "f3")
	bo.play("e5")
	sees(cy, "f3 e5")
	want(t, "players", cy.score(), "Ann  0 – 0  Bo")

	cy.play("g4")
	cy.tap("g2", "g4")
	cy.press('z', 'a')
	wantIn(t, "analysis", cy.notice(), "closed")
	cy.shortcut("o")
	wantIn(t, "book", cy.notice(), "shut")
	want(t, "controls", cy.has("hint") || cy.has("review") || cy.has("takeback") || cy.has("emotes"), false)
	cy.click("pause")
	want(t, "offers", cy.has("resign") || cy.has("draw"), false)
	cy.click("resume")
	want(t, "moves", cy.moves(), "f3 e5")

	sees(ann, "f3 e5")
	ann.click("pause", "resign", "confirm")
	for _, r := range []*rig{ann, bo, cy} {
		ends(r, "0-1")
	}
	want(t, "verdict", cy.title(), "Bo wins")
	want(t, "review, and no rematch yet", cy.has("review") && !cy.has("rematch"), true)
	ann.click("rematch")
	bo.click("rematch")
	offered(cy, "rematch")
	cy.click("rematch")
	cy.until("the next game", func() bool { return cy.moves() == "" && cy.u.session.Table().Link().State != nil })
	want(t, "score", cy.score(), "Ann  0 – 1  Bo")
	cy.click("pause", "home")
	want(t, "what is left", cy.saved()+cy.notice()+cy.u.screens.left.Detail, "")
}

func TestAnOfferAndAResignationSurviveQuittingWithTheServerAway(t *testing.T) {
	ann, bo := namedPair(t)
	ann.quit()
	linked(bo, "reconnecting")
	bo.click("pause", "draw")
	bo.quit()
	ann = launch(t, ann.dir).asLeft()
	bo = launch(t, bo.dir).asLeft()
	linked(bo, "connected") // a rig runs frames only while it is waited on, and the offer goes out in one
	offered(ann, "decline-draw")

	ann.quit()
	linked(bo, "reconnecting")
	bo.click("pause", "resign", "confirm")
	wantIn(t, "note", bo.note(), "Your resignation")
	bo.quit()
	ann = launch(t, ann.dir).asLeft()
	launch(t, bo.dir).begin(play.Hotseat, "") // another game altogether
	ends(ann, "1-0")
}

func TestDeletingAGameInPlayResignsIt(t *testing.T) {
	remove := func(r *rig) {
		r.click("pause", "my-games", "game-0", "delete")
		want(t, "question", r.title(), "Resign and delete?")
		r.click("confirm")
		want(t, "games kept", r.saved(), "")
	}
	ann, bo := namedPair(t)
	remove(ann)
	ends(bo, "0-1")
	bo.click("pause", "my-games", "game-0", "delete")
	want(t, "question for a finished game", bo.title(), "Delete this game?")

	ann, bo = namedPair(t)
	ann.quit()
	remove(bo)
	bo.quit()
	owed := bo.find("resignations/*")
	want(t, "resignations kept", len(owed), 1)
	ann = launch(t, ann.dir).asLeft()
	bo = launch(t, bo.dir).asLeft()
	ends(ann, "1-0")
	bo.await("the resignation to be struck off", 0, func() bool {
		_, err := os.Stat(owed[0])
		return err != nil
	})

	ann = launch(t, t.TempDir()).asLeft()
	invitation := invite(ann)
	ann.click("close")
	remove(ann)
	_, err := online.Join(t.Context(), invitation, "")
	want(t, "a deleted invitation", err != nil && strings.Contains(err.Error(), "no such game"), true)
}
