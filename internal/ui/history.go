package ui

import (
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// browse shows the position after that many plies.
func (u *UI) browse(plies int) {
	u.autoplay(false)
	if s := u.study(); s != nil && len(s.trial) > 0 {
		if plies == u.table.View()-1 {
			s.stepBack()
			return
		}
		s.takeBack()
	}
	u.table.Look(plies)
}

func (u *UI) undo() {
	u.closeNamed(promotionDialog)
	if s := u.study(); s != nil {
		s.stepBack()
		return
	}
	if u.table.Phase() == play.Promotion && u.arena.cancel() { // the move that waits for its victim
		return
	}
	u.table.Undo(u.now)
}

func (u *UI) redo() {
	u.closeNamed(promotionDialog)
	if u.study() == nil {
		u.table.Redo(u.now)
	}
}

func (u *UI) toggleAutoplay() {
	starting := u.autoplayAt.IsZero()
	if starting && u.table.Live() {
		u.browse(0)
	} else if starting {
		u.browse(u.table.View() + 1)
	}
	u.autoplay(starting && !u.table.Live())
}

// autoplay starts or stops stepping through a replay, leaving time to read its comments.
func (u *UI) autoplay(on bool) {
	if u.autoplayAt = (time.Time{}); on {
		u.autoplayAt = u.now.Add(autoplayBeat + readingTime(u.digested().commentary))
	}
}

// askToPlayOn offers a new game from the position in view, starting with m unless that is zero.
func (u *UI) askToPlayOn(m rules.Move) {
	g, view := u.table.Game(), u.table.View()
	branch := func(setup play.Setup) {
		next := g.Branch(view, setup, u.now)
		if g.Mode == play.Replay || u.counted == g {
			u.counted = next // a borrowed position or a second try is no part of the record
		}
		u.start(next)
		if u.react(); m.From != m.To && u.table.Phase() == play.Player {
			u.hand.selected = m.From
			u.move(m)
		}
	}
	if g.Mode == play.Replay || g.Mode == play.Online {
		u.openCard("Play on from here", g.Start.Variant(), func(choices store.Choices) { branch(u.setup(choices, nil)) })
		return
	}
	u.confirm("Play on from here?", "The moves after this position are left behind. The game as it was stays in My games.",
		widget.Button{Label: "Play on", Tone: widget.Primary}, func() { branch(g.Setup) })
}
