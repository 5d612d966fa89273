package shell

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"grandmastergrid/internal/event"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/screen/newgame"
)

// until runs frames until the network has had an effect, and then lets the picture rest.
func (r *rig) until(what string, holds func() bool) {
	r.Helper()
	r.await(what, 20*time.Millisecond, holds)
	r.rest()
}

func linked(r *rig, status string) {
	r.Helper()
	r.until(status, func() bool { return r.u.Summary().Link == status })
}

func sees(r *rig, moves string) {
	r.Helper()
	r.until(moves, func() bool { return r.moves() == moves && r.u.session.Table().Link().Pending == 0 })
}

// invite hosts a game, and returns its invitation.
func invite(r *rig, choices ...string) string {
	r.Helper()
	r.click(append(append([]string{"new", "mode-online", "more"}, choices...), "host", "copy-invitation")...)
	linked(r, "waiting")
	return r.clipboard
}

// pair returns a host, who plays White, and the friend who has joined.
func pair(t *testing.T, choices ...string) (host, guest *rig) {
	host = launch(t, t.TempDir()).asLeft()
	guest = launch(t, t.TempDir()).asLeft()
	guest.paste(invite(host, choices...))
	guest.click("join")
	linked(guest, "connected")
	linked(host, "connected")
	return host, guest
}

func TestFriendsPlayToMateAndRematch(t *testing.T) {
	host, guest := pair(t)
	want(t, "dialog once joined", host.dialog(), "")
	for i, move := range strings.Fields(foolsMate) {
		mover := []*rig{host, guest}[i%2]
		other := []*rig{guest, host}[i%2]
		want(t, "help", mover.has("hint") || mover.has("undo") || mover.has("review"), false)
		mover.play(move)
		sees(other, mover.moves())
	}
	for r, verdict := range map[*rig]string{host: "Friend wins", guest: "You win"} {
		r.until("the ending", func() bool { return r.dialog() == "game-over" })
		wantIn(t, "verdict", r.title(), verdict)
		want(t, "review", r.has("review"), true)
	}
	host.click("rematch")
	guest.until("the offer", func() bool { return strings.Contains(guest.note(), "wants a rematch") })
	guest.click("rematch")
	guest.until("its turn", func() bool { return guest.phase() == play.Player && guest.moves() == "" })
	guest.play("d4")
	sees(host, "d4")
	wantIn(t, "score", host.score(), "You  0 – 1  Friend")
	want(t, "games kept", host.saved(), "d4 * | f3 e5 g4 Qh4# 0-1")
}

func TestEitherFriendCanQuitAndComeBack(t *testing.T) {
	host, guest := pair(t, "variant-league")
	host.play("e4")
	sees(guest, "e2e4")

	host.quit()
	linked(guest, "reconnecting")
	guest.play("g5")
	guest.until("word of the retry", func() bool { return strings.Contains(guest.note(), "Trying again") })
	want(t, "the move, shown at once", guest.moves(), "e2e4 g7g5")
	guest.quit()

	host = launch(t, host.dir).asLeft()
	linked(host, "friend-away")
	guest = launch(t, guest.dir).asLeft()
	linked(guest, "connected")
	sees(guest, "e2e4 g7g5")
	sees(host, "e2e4 g7g5")
	host.play("Qh5")
	sees(guest, "e2e4 g7g5 d1h5")
}

func TestAnOnlineGameGoesOnBehindDialogsAndEndsByAgreement(t *testing.T) {
	host, guest := pair(t)
	guest.click("pause", "settings")
	host.play("e4")
	sees(guest, "e4")
	guest.click("close", "draw")
	guest.until("its offer to stand", func() bool { return strings.Contains(guest.note(), "You have offered") })
	host.until("the offer", func() bool { return host.has("decline-draw") })
	host.click("decline-draw")
	guest.until("the answer", func() bool { return strings.Contains(guest.notice(), "plays on") })
	guest.click("pause", "draw")
	wantIn(t, "a second offer", guest.notice(), "already")
	host.click("pause", "draw")
	guest.until("the offer", func() bool { return guest.has("accept-draw") })
	guest.click("accept-draw")
	host.until("the draw", func() bool { return host.report().Result == "1/2-1/2" })
}

func TestAGameThatIsPassedOnGivesNoSeatAway(t *testing.T) {
	host, _ := pair(t)
	host.play("e4")
	host.press('c')
	token := host.u.session.Table().Game().Ticket.Token
	host.quit()
	text := host.read(host.find("games/*.pgn")[0])
	want(t, "token in the PGN", strings.Contains(text+host.clipboard, token), false)

	other := t.TempDir()
	want(t, "making the folder", os.Mkdir(filepath.Join(other, "games"), 0o700), nil)
	want(t, "copying the game", os.WriteFile(filepath.Join(other, "games", "copy.pgn"), []byte(text), 0o600), nil)
	r := launch(t, other).asLeft()
	want(t, "mode of the copy", r.u.session.Table().Game().Mode, play.Hotseat)
}

func TestAnInvitationCanBeCalledOff(t *testing.T) {
	host := launch(t, t.TempDir()).asLeft()
	guest := launch(t, t.TempDir()).asLeft()
	invitation := invite(host)
	host.click("call-off")
	want(t, "games kept", host.saved(), "")
	want(t, "screen and dialog", screenOf(host)+host.dialog(), "home")
	guest.paste(invitation)
	guest.click("join")
	wantIn(t, "refusal", guest.notice(), "no such game")
	want(t, "dialog", guest.dialog(), newgame.Name)
}

func TestNonsenseFromAServerIsANotice(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"id": [1]}`) }))
	defer server.Close()
	r := launch(t, t.TempDir()).asLeft()
	r.paste(server.URL + "/K7QM-2XPD")
	r.click("join")
	wantIn(t, "notice", r.notice(), "server")
	want(t, "link", r.u.Summary().Link, "")
}

func TestFeedbackWithNoServerIsSavedOrCopied(t *testing.T) {
	r := hotseat(t, "")
	r.click("pause", "feedback")
	r.write("no")
	r.click("category-idea", "feedback-copy")
	wantIn(t, "refusal", r.notice(), "too short")
	r.click("close", "feedback")
	r.write("w a")
	r.press(event.Enter)
	r.write("line")
	r.press(event.Up, event.Home)
	r.write("K")
	r.click("feedback-copy")
	want(t, "copied", r.clipboard, "Grandmaster Grid feedback (idea)\n\nKnow a\nline\n")
	r.click("feedback-save", "choose")
	want(t, "saved", r.read(filepath.Join(r.dir, "feedback.txt")), r.clipboard)
	r.click("message")
	r.paste(strings.Repeat("long ", 500))
	r.click("feedback-copy")
	wantIn(t, "refusal", r.notice(), "shorten it")
}

func TestFeedbackKeepsItsDraftUntilItIsSent(t *testing.T) {
	var posts atomic.Int32
	answers := make(chan int)
	cancelled := make(chan struct{}, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		posts.Add(1)
		select {
		case status := <-answers:
			w.WriteHeader(status)
			_, _ = io.WriteString(w, map[int]string{200: `{"received": true}`, 400: `{"error": "not today"}`}[status])
		case <-r.Context().Done():
			cancelled <- struct{}{}
		}
	}))
	defer server.Close()
	r := hotseat(t, "", func(s *store.Settings) { s.Server = server.URL })
	send := func(total int32) {
		button, _ := r.control("feedback-send")
		r.tapAt(button.Rect.Center())
		r.await("the post", 0, func() bool { return posts.Load() == total })
		r.tapAt(button.Rect.Center())
	}
	r.click("pause", "feedback")
	r.write("The rook is too loud")
	send(1)
	answers <- 400
	r.rest()
	wantIn(t, "failure", r.notice(), "not today")
	r.click("dismiss")
	send(2)
	r.press(event.Escape)
	<-cancelled
	r.click("feedback")
	want(t, "draft", r.u.screens.feedback.Message, "The rook is too loud")
	send(3)
	answers <- 200
	r.rest()
	wantIn(t, "thanks", r.notice(), "has been sent")
	want(t, "draft once sent", r.u.screens.feedback.Message, "")
	want(t, "posts", posts.Load(), 3)
}

func TestAnEndingBehindADialogLeavesNothingStale(t *testing.T) {
	host, guest := pair(t)
	host.click("pause", "resign")
	guest.click("pause", "resign", "confirm")
	host.until("the result", func() bool { return host.dialog() == "game-over" })

	host, guest = pair(t)
	host.click("pause", "feedback")
	guest.click("pause", "resign", "confirm")
	host.until("the result", func() bool { return host.report().Result == "1-0" })
	want(t, "dialog that was being typed in", host.dialog(), "feedback")
	host.click("close")
	want(t, "the menu's title", host.title(), "Menu")
	want(t, "offers", host.has("resign") || host.has("draw"), false)
}

func TestTheInvitationClosesWhenTheFriendJoins(t *testing.T) {
	host := launch(t, t.TempDir()).asLeft()
	guest := launch(t, t.TempDir()).asLeft()
	guest.paste(invite(host, "color-black", "variant-league"))
	wantIn(t, "the last thing said", host.u.Summary().Announcement, host.clipboard)
	guest.click("join")
	linked(guest, "connected")
	linked(host, "connected")
	want(t, "dialog", host.dialog(), "")
	wantIn(t, "announcement", host.u.Summary().Announcement, "You play Black")
}

func TestAMistakenInvitationCostsNothing(t *testing.T) {
	host := launch(t, t.TempDir()).asLeft()
	guest := launch(t, t.TempDir()).asLeft()
	invitation := invite(host)
	_, reach := host.u.session.Network.Invitation(host.u.session.Table().Game().Ticket)
	want(t, "reach", reach, session.Confined)
	host.click("close")
	host.paste(invitation)
	host.click("join")
	wantIn(t, "refusal of one's own", host.notice(), "already")

	guest.paste(invitation[:len(invitation)-9] + "2222-2222")
	guest.click("join")
	wantIn(t, "refusal", guest.notice(), "no such game")
	guest.clipboard = invitation
	guest.click("paste", "join")
	want(t, "notice once in", guest.notice(), "")
	linked(guest, "connected")
}

func TestAGameThatIsLeftSaysSoAndCanBeResumed(t *testing.T) {
	host, guest := pair(t)
	host.play("e4")
	sees(guest, "e4")
	host.u.screens.showReplay("", host.u.screens.record(), nil)
	host.rest()
	want(t, "notice", host.notice(), leftOnline)
	linked(guest, "friend-away")
	guest.play("e5")
	host.click("pause", "my-games", "game-0", "resume")
	sees(host, "e4 e5")
	want(t, "notice once back", host.notice(), "")
}

func TestARemovedGameOffersNothingThatCannotBeDone(t *testing.T) {
	host, guest := pair(t)
	want(t, "removal", online.Delete(t.Context(), host.u.session.Table().Game().Ticket), nil)
	linked(guest, "gone")
	wantIn(t, "note", guest.note(), "no longer has this game")
	guest.click("pause")
	want(t, "offers", guest.has("resign") || guest.has("draw"), false)
}

func TestNobodyAcceptsARematchFromAFriendWhoHasLeft(t *testing.T) {
	host, guest := pair(t)
	guest.click("pause", "resign", "confirm")
	guest.until("the ending", func() bool { return guest.dialog() == "game-over" })
	guest.click("rematch")
	host.until("the offer", func() bool { return strings.Contains(host.note(), "wants a rematch") })
	guest.quit()
	linked(host, "friend-away")
	want(t, "offer", strings.Contains(host.note(), "rematch"), false)
}
