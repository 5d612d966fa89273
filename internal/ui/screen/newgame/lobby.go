package newgame

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
)

// lobby is the part of the card that hosts or joins an online game.
type lobby struct {
	env     *ui.Env
	network *session.Network

	joining    bool
	onServer   bool // host on the server that the settings name
	invitation string
}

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
		l.env.Placeholder(r.CutTop(220, gap), icons.SocialPublic, "Join a friend's game", "Your friend has chosen the rules, the colours and the clock.")
	case l.network.Server() != "":
		widget.Choose(c, ui.Row(r), &l.onServer, ui.Choice(false, "on-computer", "On this computer"), ui.Choice(true, "on-server", "On your server"))
	default:
		picture := l.env.Illustrated(r, "You get an invitation to send to a friend, who must be able to reach this computer.")
		c.Icon(picture, icons.SocialPublic, 32, c.Gold())
	}
}

func (l *lobby) button(connecting bool) widget.Button {
	b := widget.Button{ID: "host", Label: "Host a game", Icon: icons.SocialPublic, Tone: widget.Leading}
	if l.joining {
		b.ID = "join"
		b.Label = "Join the game"
	}
	if connecting {
		b.Label = "Connecting…"
	}
	return b
}

func (l *lobby) connect(choices store.Choices) session.Connect {
	if l.joining {
		return l.network.Join(l.invitation)
	}
	return l.network.Host(online.Options{Variant: choices.Variant, Color: online.Color(choices.Color), Clock: choices.Clock}, l.onServer)
}
