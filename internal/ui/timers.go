package ui

import (
	"slices"
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/words"
)

const (
	thinkingBeat = 300 * time.Millisecond
	autoplayBeat = 1200 * time.Millisecond
)

// Due returns when the picture will next change by itself while nothing is Moving, or the zero time.
func (u *UI) Due() (due time.Time) {
	consider := func(t time.Time) {
		if !t.IsZero() && (due.IsZero() || t.Before(due)) {
			due = t
		}
	}
	consider(u.table.Due(u.now))
	consider(u.noticeUntil)
	consider(u.autoplayAt)
	consider(u.entry.due)
	if u.table.Phase() == play.Thinking {
		consider(u.now.Truncate(thinkingBeat).Add(thinkingBeat))
	}
	if u.table.ClockRuns() {
		left, digit := u.table.Remaining(u.table.Game().Position().Turn(), u.now), time.Second
		if left <= u.table.Low() {
			digit /= 10
		}
		consider(u.now.Add(left%digit + time.Millisecond))
	}
	return due
}

// elapsed reports, once, that a timer has run out.
func (u *UI) elapsed(timer *time.Time) bool {
	if timer.IsZero() || u.now.Before(*timer) {
		return false
	}
	*timer = time.Time{}
	return true
}

func (u *UI) runTimers() {
	if u.elapsed(&u.noticeUntil) {
		u.dismissNotice()
	}
	if u.elapsed(&u.endingAt) && u.top() == nil && u.table.Phase() == play.Over {
		u.openEnding()
	}
	if u.elapsed(&u.autoplayAt) && u.top() == nil {
		u.browse(u.table.View() + 1)
		u.autoplay(!u.table.Live())
	}
	if !u.now.Before(u.entry.due) {
		u.runHeldShortcut()
	}
}

// autoplay starts or stops stepping through a replay, leaving time to read its comments.
func (u *UI) autoplay(on bool) {
	if u.autoplayAt = (time.Time{}); on {
		u.autoplayAt = u.now.Add(autoplayBeat + readingTime(u.table.Game().Comment(u.table.View())))
	}
}

func readingTime(text string) time.Duration {
	return time.Duration(min(len(text), 400)) * 45 * time.Millisecond
}

// Notify shows the player a sentence for a while, after any that wait.
func (u *UI) Notify(text string) {
	if text = words.Sentence(text); slices.Contains(u.notices, text) {
		return
	}
	u.notices = append(u.notices, text)
	u.host.Announce(text)
	u.timeNotice()
}

// reply is a notice about what the player has just done, which goes before any that wait.
func (u *UI) reply(text string) {
	u.Notify(text)
	i := slices.Index(u.notices, words.Sentence(text))
	u.notices[0], u.notices[i] = u.notices[i], u.notices[0]
	u.timeNotice()
}

func (u *UI) dismissNotice() {
	u.notices = u.notices[min(1, len(u.notices)):]
	u.timeNotice()
}

func (u *UI) timeNotice() {
	if u.noticeUntil = (time.Time{}); len(u.notices) > 0 {
		u.noticeUntil = u.now.Add(3*time.Second + readingTime(u.notices[0]))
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
