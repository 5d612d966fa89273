package ui

import (
	"slices"
	"time"

	"grandmastergrid/internal/words"
)

// notices are sentences that show one at a time, each for long enough to be read.
type notices struct {
	queue []string
	reply string    // the one that answers what the player did last
	until time.Time // when the first gives way
}

func (n *notices) shown() string {
	if len(n.queue) == 0 {
		return ""
	}
	return n.queue[0]
}

// Notify shows the player a sentence for a while, after any that wait.
func (u *UI) Notify(text string) {
	n := &u.notices
	if text = words.Sentence(text); text == "" || slices.Contains(n.queue, text) {
		return
	}
	u.host.Announce(text)
	if n.queue = append(n.queue, text); len(n.queue) == 1 {
		u.timeNotice()
	}
}

// reply is a notice about what the player has just done. It takes the place of the last reply, and
// goes before any other notice.
func (u *UI) reply(text string) {
	n := &u.notices
	text = words.Sentence(text)
	u.withdraw(n.reply)
	u.withdraw(text)
	n.queue, n.reply = slices.Insert(n.queue, 0, text), text
	u.host.Announce(text)
	u.timeNotice()
}

// withdraw removes a notice, whether it shows or waits.
func (u *UI) withdraw(text string) {
	n := &u.notices
	if i := slices.Index(n.queue, text); i >= 0 {
		if n.queue = slices.Delete(n.queue, i, i+1); i == 0 {
			u.timeNotice()
		}
	}
}

func (u *UI) dismissNotice() { u.withdraw(u.notices.shown()) }

func (u *UI) timeNotice() {
	n := &u.notices
	u.c.Rewind(toastScroll)
	if n.until = (time.Time{}); len(n.queue) > 0 {
		n.until = u.now.Add(3*time.Second + readingTime(n.shown()))
	}
}

func (u *UI) announce(text string) {
	u.announcement = words.Sentence(text)
	u.host.Announce(u.announcement)
}

func (u *UI) announceFocus() {
	said := ""
	if control, ok := u.c.Focused(); ok {
		said = control.Label
	}
	if said != u.focusSaid && said != "" {
		u.announce(said)
	}
	u.focusSaid = said
}
