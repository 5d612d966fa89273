package play

import (
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gamepanel"
)

const (
	speechFade  = 200 * time.Millisecond
	speechFrame = time.Second / 30
	speechStay  = 2500 * time.Millisecond // beside the time to read it
	// speechDelay lets the announcement of the move be heard first, since a voice that lags drops the oldest.
	speechDelay = 1500 * time.Millisecond
)

// speech shows each of a rival's remarks for long enough to be read, and announces it.
type speech struct {
	env   *ui.Env
	table *play.Table

	count     int    // of the latest remark seen
	text      string // empty once it has gone
	since     time.Time
	announced bool
}

// update follows the table. Remarks made while they are not wanted are never shown.
func (s *speech) update(wanted bool) {
	now := s.env.Now
	remark := s.table.Remark()
	if remark.Count != s.count {
		*s = speech{env: s.env, table: s.table, count: remark.Count, text: remark.Text, since: now}
	}
	if !wanted || remark.Text == "" || !now.Before(s.end()) {
		s.text = ""
	}
	if s.text == "" {
		return
	}
	if !s.announced && now.Sub(s.since) >= speechDelay {
		s.announced = true
		s.env.Host.Announce(s.table.Game().Rival().Name + " says: " + s.text)
	}
	s.env.WakeAt(s.nextChange())
}

func (s *speech) end() time.Time { return s.since.Add(speechStay + ui.ReadingTime(s.text)) }

func (s *speech) nextChange() time.Time {
	switch {
	case s.opacity() < 1:
		return s.env.Now.Add(speechFrame)
	case !s.announced:
		return s.since.Add(speechDelay)
	case s.env.ReducedMotion:
		return s.end()
	}
	return s.end().Add(speechFrame - speechFade)
}

func (s *speech) opacity() float32 {
	if s.env.ReducedMotion {
		return 1
	}
	fromEdge := min(s.env.Now.Sub(s.since), s.end().Sub(s.env.Now))
	return min(1, float32(fromEdge)/float32(speechFade))
}

func (s *speech) shown() gamepanel.Speech {
	if s.text == "" {
		return gamepanel.Speech{}
	}
	return gamepanel.Speech{Text: s.text, Side: s.table.Game().Side.Other(), Opacity: s.opacity()}
}
