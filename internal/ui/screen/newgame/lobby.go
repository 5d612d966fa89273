package newgame

import (
	"context"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
)

// lobby is the part of the card that hosts or joins an online game.
type lobby struct {
	env     *ui.Env
	network *session.Network

	joining    bool
	onServer   bool // host on the server that the settings name
	invitation string
	full       string // the invitation, if its game turned out to have both its players
	name       string

	asking  task.Task[online.Features]
	missing online.Features // those that the player's server is known to lack
}

// watching reports whether the invitation can only be watched.
func (l *lobby) watching() bool { return l.joining && l.full != "" && l.full == l.invitation }

// askServer learns what the player's server can do. One that is out of reach is given the benefit
// of the doubt, since hosting on it will name the trouble.
func (l *lobby) askServer() {
	ask := l.network.ServerFeatures()
	l.asking.Start(l.env.Host.Wake, func(ctx context.Context) online.Features {
		features, err := ask(ctx)
		if err != nil {
			return online.AllFeatures
		}
		return features
	})
}

func (l *lobby) update() {
	if features, answered := l.asking.Poll(); answered {
		l.missing = online.AllFeatures &^ features
	}
}

// lacks reports whether the game would be hosted on a server without a feature.
func (l *lobby) lacks(feature online.Features) bool { return l.onServer && l.missing.Has(feature) }

func (l *lobby) layout(r *draw.Rect) {
	c := l.env.Widgets
	pressed := widget.Choose(c, ui.Row(r), &l.joining, ui.Choice(false, "way-host", "Host"), ui.Choice(true, "way-join", "Join"))
	if pressed && l.joining {
		c.SetFocus("invitation")
	}
	switch {
	case l.joining:
		l.env.Heading(r, "The invitation that your friend sent you")
		row := ui.Row(r)
		paste := row.CutRight(ui.Touch, gap/2)
		c.Field(row, "invitation", "192.168.1.5:41000/K7QM-2XPD", session.LongestAddress, &l.invitation)
		if c.Button(paste, widget.Button{ID: "paste", Label: "Paste", Icon: icons.ContentContentPaste, Terse: true}) {
			c.SetFocus("invitation")
			l.env.Host.RequestPaste()
		}
		l.layoutWelcome(r)
		return
	case l.network.Server() != "":
		pressed = widget.Choose(c, ui.Row(r), &l.onServer, ui.Choice(false, "on-computer", "On this computer"), ui.Choice(true, "on-server", "On your server"))
		if pressed && l.onServer {
			l.askServer()
		}
	default:
		picture := l.env.Illustrated(r, "You get an invitation to send to a friend, who must be able to reach this computer.")
		c.Icon(picture, icons.SocialPublic, 32, c.Gold())
	}
	l.layoutName(r)
}

// layoutWelcome says what the invitation leads to.
func (l *lobby) layoutWelcome(r *draw.Rect) {
	if l.watching() {
		l.placeholder(r, icons.ActionVisibility, "This game has both its players", "You can watch it as it is played.")
		return
	}
	l.layoutName(r)
	if l.env.Roomy() { // a small window would cut it in half
		l.placeholder(r, icons.SocialPublic, "Join a friend's game", "Your friend has chosen the rules, colours and clock.")
	}
}

// placeholder leaves its picture out of a small window, where the words would be out of sight.
func (l *lobby) placeholder(r *draw.Rect, icon []byte, title, advice string) {
	height := float32(56)
	if l.env.Roomy() {
		height = 200
	}
	l.env.Placeholder(r.CutTop(height, gap), icon, title, advice)
}

func (l *lobby) layoutName(r *draw.Rect) {
	row := ui.Row(r)
	tiles.Avatar(l.env, row.CutLeft(ui.Touch, gap).Middle(36, 36), strings.TrimSpace(l.name))
	l.env.Widgets.Field(row, "name", "Your name, for your friend to see", online.LongestName, &l.name)
}

func (l *lobby) button(connecting bool) widget.Button {
	b := widget.Button{ID: "host", Label: "Host a game", Icon: icons.SocialPublic, Tone: widget.Leading}
	if l.joining {
		b.ID = "join"
		b.Label = "Join the game"
	}
	if l.watching() {
		b = widget.Button{ID: "watch", Label: "Watch the game", Icon: icons.ActionVisibility, Tone: widget.Leading}
	}
	if connecting {
		b.Label = "Connecting…"
	}
	return b
}

func (l *lobby) connect(choices store.Choices) session.Connect {
	switch {
	case l.watching():
		return l.network.Watch(l.invitation)
	case l.joining:
		return l.network.Join(l.invitation, l.name)
	}
	options := online.Options{Variant: choices.Variant, Color: online.Color(choices.Color), Clock: choices.Clock, Name: l.name}
	return l.network.Host(options, l.onServer)
}

// offerToWatch is for an invitation whose game has no free seat.
func (l *lobby) offerToWatch(invitation string) {
	l.full = invitation
	l.env.Widgets.SetFocus("watch")
	l.env.Notices.Announce("This game has both its players. You can watch it.")
}
