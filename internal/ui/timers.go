package ui

import (
	"time"

	"grandmastergrid/internal/play"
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
	consider(u.notices.until)
	consider(u.autoplayAt)
	consider(u.entry.due)
	if u.busy() {
		consider(u.now.Truncate(thinkingBeat).Add(thinkingBeat))
	}
	if left := u.table.Remaining(u.table.Charged(), u.now); u.table.ClockRuns() && (left > 0 || !u.table.Game().Remote()) {
		digit := time.Second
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
	if u.elapsed(&u.notices.until) {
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

func readingTime(text string) time.Duration {
	return time.Duration(min(len(text), 400)) * 45 * time.Millisecond
}
