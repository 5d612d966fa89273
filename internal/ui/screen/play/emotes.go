package play

import (
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
)

const (
	// emoteGap is longer than the server's, so that one which was delayed does not cost the next.
	emoteGap = online.EmoteGap + time.Second
	// trayLinger is how long the tray stays after a choice, so that a double click accepts no offer that takes its place.
	trayLinger = 400 * time.Millisecond
)

type emote struct {
	action variant.Action
	label  string
	icon   []byte
}

var (
	goodGame  = emote{online.SayGoodGame, "Good game", icons.ToggleStar}
	allEmotes = []emote{
		{online.SayGoodLuck, "Good luck", icons.SocialSentimentSatisfied},
		{online.SayWellPlayed, "Well played", icons.ActionThumbUp},
		{online.SayOops, "Oops", icons.SocialSentimentDissatisfied},
		{online.SayThanks, "Thanks", icons.ActionFavorite},
		goodGame,
	}
)

// emotes is the few fixed things that friends online can say: the tray to choose from, and what was said last.
type emotes struct {
	env      *ui.Env
	table    *play.Table
	settings *store.Settings

	open   bool
	chosen time.Time // when the last choice was made
	sent   time.Time
	last   line
	toggle func()
	tray   []ui.Option // each emote, and then the switch that mutes the friend's
}

func newEmotes(env *ui.Env, table *play.Table, settings *store.Settings) *emotes {
	e := &emotes{env: env, table: table, settings: settings}
	e.toggle = func() { e.open = !e.open }
	for _, emote := range allEmotes {
		e.tray = append(e.tray, e.option(emote))
	}
	e.tray = append(e.tray, ui.Option{Button: widget.Button{ID: "mute-emotes"}, Press: func() { e.choose(e.switchMute) }})
	return e
}

func (e *emotes) option(emote emote) ui.Option {
	button := widget.Button{ID: string(emote.action), Label: emote.label, Says: "Say: " + emote.label, Icon: emote.icon}
	return ui.Option{Button: button, Press: func() {
		e.choose(func() { e.say(emote.action) })
	}}
}

// choose closes the tray, and carries a choice out unless it is the second half of a double click.
func (e *emotes) choose(choice func()) {
	if e.lingers() {
		return
	}
	e.open = false
	e.chosen = e.env.Now
	choice()
}

func (e *emotes) lingers() bool { return e.env.Now.Before(e.chosen.Add(trayLinger)) }

// allowed reports whether the server and the friend's game have emotes.
func (e *emotes) allowed() bool {
	link := e.table.Link()
	return link != nil && link.Allows(online.Emotes)
}

// button opens the tray. There is none once the game is over.
func (e *emotes) button() ui.Option {
	if !e.allowed() || !e.table.Game().Remote() {
		return ui.Option{}
	}
	button := widget.Button{ID: "emotes", Label: "Say", Says: "Say something", Icon: icons.CommunicationChatBubbleOutline}
	if e.open {
		button.Tone = widget.Primary
	}
	return ui.Option{Button: button, Press: e.toggle}
}

// shownTray returns nil while the tray is closed.
func (e *emotes) shownTray() []ui.Option {
	if !e.open && !e.lingers() || e.button().Press == nil {
		return nil
	}
	if e.lingers() {
		e.env.WakeAt(e.chosen.Add(trayLinger))
		return e.tray
	}
	mute := &e.tray[len(e.tray)-1].Button
	*mute = widget.Button{ID: mute.ID, Label: "Mute", Says: "Mute your friend's emotes", Icon: icons.AVVolumeOff, Tone: widget.Flat}
	if !e.settings.Emotes {
		*mute = widget.Button{ID: mute.ID, Label: "Unmute", Says: "Show your friend's emotes", Icon: icons.AVVolumeUp, Tone: widget.Flat}
	}
	return e.tray
}

// close reports whether the tray was open.
func (e *emotes) close() bool {
	wasOpen := e.open && e.button().Press != nil
	e.open = false
	return wasOpen
}

func (e *emotes) switchMute() {
	e.settings.Emotes = !e.settings.Emotes
	if e.settings.Emotes {
		e.env.Notices.Reply("Your friend's emotes are shown again")
	} else {
		e.env.Notices.Reply("Your friend's emotes are muted")
	}
}

func (e *emotes) say(action variant.Action) {
	link := e.table.Link()
	switch {
	case !e.allowed() || link.Status == online.Reconnecting:
		e.env.Notices.Reply("The server is out of reach, so nothing was said")
	case e.env.Now.Sub(e.sent) < emoteGap:
		e.env.Notices.Reply("Wait a moment before you say more")
	default:
		e.sent = e.env.Now
		link.Say(action)
	}
}

// latest returns what either player said last. A player's own words show even while the friend's are muted.
func (e *emotes) latest() (said line, wanted bool) {
	latest, side := e.table.Link().LastEmote()
	if latest.ID != e.last.id {
		e.last = line{id: latest.ID, side: side}
		for _, emote := range allEmotes {
			if emote.action == latest.Action {
				e.last.text = emote.label + "!"
			}
		}
	}
	return e.last, e.settings.Emotes || e.table.Game().Person(side)
}
