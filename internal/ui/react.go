package ui

import (
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// react carries out what has happened at the table, until nothing more follows from it.
func (u *UI) react() {
	for {
		u.holdForDialogs()
		e, ok := u.table.Next()
		if ok {
			u.on(e)
			continue
		}
		// A king falls only once the move that mates him has been shown.
		if want, shown := u.layoutInView(), u.scene.Layout(); want.Board != shown.Board || want.League != shown.League || want != shown && !u.scene.Busy() {
			u.scene.Show(want)
		}
		u.advanceScene()
		if !u.scene.Busy() && u.endingAt.After(u.now) {
			u.endingAt = u.now
		}
		if u.table.Phase() != play.Animating || u.scene.Busy() {
			return
		}
		u.table.Settle(u.now)
	}
}

func (u *UI) advanceScene() {
	for _, c := range u.scene.Advance(u.now) {
		u.host.Sound(c)
	}
}

func (u *UI) on(e play.Event) {
	switch e.Kind {
	case play.Started:
		u.onStarted()
	case play.Forked:
		u.id = u.config.Library.New()
	case play.Changed:
		u.save()
	case play.Moved:
		u.onMoved()
	case play.Shown:
		u.onShown()
	case play.Ended:
		u.onEnded()
	case play.LowTime:
		u.sound(cue.LowTime)
		u.host.Announce(u.table.Charged().String() + " is low on time.")
	case play.Hinted:
		u.announce(u.table.Hint().Text)
	case play.Linked:
		u.onLinked()
	case play.Notice:
		u.reply(e.Text)
	}
}

func (u *UI) onStarted() {
	g := u.table.Game()
	u.closeNamed(reviewDialog) // these are about the game that has gone
	u.closeNamed(bookDialog)
	u.closeNamed(invitationDialog)
	u.hand, u.entry, u.heard = emptyHand(), entry{}, news{}
	u.endingAt, u.autoplayAt, u.followMoves = time.Time{}, time.Time{}, true
	if u.side = g.Side; g.Mode == play.Hotseat {
		if u.side = rules.White; u.settings.TurnCamera {
			u.side = g.Position().Actor()
		}
	}
	u.scene.Finish()
	u.resetView()
	if len(g.Moves()) == 0 && g.Mode != play.Replay && u.top() == nil {
		u.scene.Arrive(u.layoutAfter(0))
	}
	if u.top() == nil {
		u.announce(sayTurn(u.table.Shown()))
	}
}

func (u *UI) onMoved() {
	g := u.table.Game()
	plies := len(g.Moves())
	u.followMoves = u.table.Live()
	if d := u.top(); u.table.Live() && (d == nil || d.board == nil) {
		u.showMove(plies, u.cinematic())
		u.turnToMover()
	} else {
		u.sound(cue.Move)
	}
	text := words.Sentence(sayStep(g.After(plies-1), g.Moves()[plies-1].Step))
	if !g.Position().Outcome().Over() {
		text += " " + sayTurn(g.Position())
	}
	u.announce(text)
}

// showMove animates the move that leads to the position after that many plies.
func (u *UI) showMove(plies int, cinematic bool) {
	u.scene.Finish()
	u.advanceScene()
	u.hand.sketches = nil
	if after := u.layoutAfter(plies); after.League != nil {
		u.scene.Perform(after, cinematic)
	} else {
		u.scene.Play(u.table.Game().Moves()[plies-1].Action.Move(), after, cinematic)
	}
}

func (u *UI) turnToMover() {
	if g := u.table.Game(); g.Mode == play.Hotseat && u.settings.TurnCamera && !g.Outcome().Over() {
		u.side = g.Position().Actor()
		u.scene.Swing(u.side)
	}
}

func (u *UI) onShown() {
	g, view := u.table.Game(), u.table.View()
	u.hand.selected, u.hand.sketches, u.followMoves, u.endingAt = rules.NoSquare, nil, true, time.Time{}
	u.closeNamed(endingDialog)
	text := "Start position"
	if view > 0 {
		text = "After " + sayStep(g.After(view-1), g.Moves()[view-1].Step)
		if shown := u.scene.Layout(); shown.Board == g.After(view-1).Board() && shown.League == variant.LeagueOf(g.After(view-1)) {
			u.showMove(view, false)
		}
	}
	if u.table.Phase() == play.Animating && u.table.Live() {
		u.turnToMover()
	}
	text = words.Sentence(text) + " " + words.Sentence(u.standing())
	if s := u.study(); s != nil {
		text = s.onShown(text)
	}
	u.announce(text)
}

// standing says how the position in view stands.
func (u *UI) standing() string {
	if g := u.table.Game(); u.table.Live() && g.Outcome().Over() {
		return sayEnding(&g.Setup, g.Outcome())
	}
	return sayTurn(u.table.Shown())
}
