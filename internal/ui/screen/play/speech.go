package play

import (
	"time"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gamepanel"
	"grandmastergrid/rules"
)

const (
	speechFade  = 200 * time.Millisecond
	speechFrame = time.Second / 30
	speechStay  = 2500 * time.Millisecond // beside the time to read it
	// speechDelay lets the announcement of the move be heard first, since a voice that lags drops the oldest.
	speechDelay = 1500 * time.Millisecond
)

// line is one thing that a side has said.
type line struct {
	id   int64 // tells it from the one before
	side rules.Color
	text string
}

// speech shows each of a rival's remarks, and each emote, for long enough to be read, and announces it.
type speech struct {
	env      *ui.Env
	table    *play.Table
	settings *store.Settings
	emotes   *emotes

	line      // the latest seen; its text is empty once it has gone
	since     time.Time
	announced bool
}

// latest returns the last emote of an online game, or else a rival's last remark.
func (s *speech) latest() (said line, wanted bool) {
	if s.table.Link() != nil {
		return s.emotes.latest()
	}
	remark := s.table.Remark()
	return line{id: int64(remark.Count), side: s.table.Game().Side.Other(), text: remark.Text}, s.settings.Remarks
}

// update follows the table. What is said while it is not wanted is never shown.
func (s *speech) update() {
	now := s.env.Now
	latest, wanted := s.latest()
	if latest.id != s.id {
		s.line = latest
		s.since = now
		s.announced = false
	}
	if !wanted || latest.text == "" || !now.Before(s.end()) {
		s.text = ""
	}
	if s.text == "" {
		return
	}
	if !s.announced && now.Sub(s.since) >= speechDelay {
		s.announced = true
		s.announce()
	}
	s.env.WakeAt(s.nextChange())
}

func (s *speech) announce() {
	g := s.table.Game()
	if g.Person(s.side) {
		s.env.Host.Announce("You say: " + s.text)
		return
	}
	s.env.Host.Announce(g.Name(s.side) + " says: " + s.text)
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
	return gamepanel.Speech{Text: s.text, Side: s.side, Opacity: s.opacity()}
}
