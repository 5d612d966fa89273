package ui

import (
	"context"
	"strings"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/online"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/seat"
	"grandmastergrid/internal/ui/widget"
)

// lobby is the part of the new-game card that hosts or joins an online game.
type lobby struct {
	joining    bool
	onServer   bool // host on the server that the settings name
	invitation string
}

const longestInvitation = 400

// openJoin offers to join the game that an invitation names. Nothing connects until the player agrees.
func (u *UI) openJoin(invitation string) {
	u.closeAll()
	k := u.openNewGame(nil)
	k.Mode, k.joining, k.invitation = play.Online, true, invitation
	u.c.SetFocus("join")
}

func (k *card) lobbyBody(r *draw.Rect) {
	c := k.c
	if widget.Choose(c, row(r), &k.joining, choice(false, "way-host", "Host", nil), choice(true, "way-join", "Join", nil)) && k.joining {
		c.SetFocus("invitation")
	}
	switch {
	case k.joining:
		k.heading(r, "The invitation that your friend sent you")
		line := row(r)
		paste := line.CutRight(touch, gap/2)
		c.Field(line, "invitation", "192.168.1.5:41000/K7QM-2XPD", longestInvitation, &k.invitation)
		k.button(paste, widget.Button{ID: "paste", Label: "Paste", Icon: icons.ContentContentPaste, Terse: true}, func() {
			c.SetFocus("invitation")
			k.host.RequestPaste()
		})
		c.Paragraph(r, "Your friend has chosen the rules, the colours and the clock.", c.Quiet())
	case k.server() != "":
		widget.Choose(c, row(r), &k.onServer, choice(false, "on-computer", "On this computer", nil), choice(true, "on-server", "On your server", nil))
	}
}

func (u *UI) server() string { return strings.TrimSpace(u.settings.Server) }

func (k *card) lobbyButton() widget.Button {
	b := widget.Button{ID: "host", Label: "Host a game", Icon: icons.SocialPublic, Tone: widget.Primary}
	if k.joining {
		b.ID, b.Label = "join", "Join the game"
	}
	if k.dialog.work.Running() {
		b.Label = "Connecting…"
	}
	return b
}

// connect hosts or joins. Closing the card cancels it.
func (k *card) connect() {
	if k.dialog.work.Running() {
		return
	}
	k.withdraw(k.notices.reply)
	if i, err := online.ParseInvitation(k.invitation); k.joining && err == nil && i.Code == k.table.Game().Ticket.ID {
		k.reply("This invitation is to the game that you are in already")
		return
	}
	asked, address, listen, host := k.lobby, k.server(), k.settings.HostAddress, k.hosting
	options := online.Options{Variant: k.Variant, Color: online.Color(k.Color), Clock: k.Clock}
	k.dialog.work.Start(k.host.Wake, func(ctx context.Context) func() {
		var ticket online.Ticket
		var err error
		switch {
		case asked.joining:
			ticket, err = online.Join(ctx, asked.invitation)
		case asked.onServer && address != "":
			ticket, err = online.Create(ctx, address, options)
		default:
			ticket, err = host.Create(ctx, listen, options)
		}
		return func() {
			if err != nil {
				k.reply(err.Error())
				return
			}
			k.start(play.NewGame(play.Setup{Mode: play.Online, Ticket: ticket, Side: ticket.Color.Side(), Names: [2]string{strings.TrimSpace(k.Name)}}, k.now))
			if k.react(); !asked.joining {
				k.openInvitation()
			}
		}
	})
}

const invitationDialog = "invitation"

func (u *UI) openInvitation() {
	c := u.c
	invitation, reach := u.hosting.Invitation(u.table.Game().Ticket)
	advice := "Send all of this to your friend, who pastes it under New Game, Online, Join."
	switch reach {
	case seat.Confined:
		advice += " It works only on this computer, as host_address in the settings file asks."
	case seat.Offline:
		advice += " For now it works only on this computer, which has no network to offer it on."
	case seat.Network:
		advice += " You must be on the same network, and keep the game open."
	}
	copyIt := func() {
		u.host.SetClipboard(invitation.String())
		u.reply("The invitation is copied")
	}
	u.open(&dialog{
		name: invitationDialog, title: "Invite your friend", says: invitation.String(), place: overBoard, gentle: true, width: 420, focus: "copy-invitation",
		body: func(r *draw.Rect) {
			box := r.CutTop(76, 12)
			c.Fill(box, widget.Radius, c.Theme.Control.Fade(.6))
			box = box.Inset(gap, 10)
			c.Lines(box, invitation.String(), widget.Title.In(c.Theme.Accent).Centered())
			c.Paragraph(r, advice, widget.Body)
		},
		buttons: func(r draw.Rect) {
			u.button(r.Column(0, 2, gap), widget.Button{ID: "call-off", Label: "Call it off"}, u.callOff)
			u.button(r.Column(1, 2, gap), widget.Button{ID: "copy-invitation", Label: "Copy", Says: "Copy the invitation", Icon: icons.ContentContentCopy, Tone: widget.Primary}, copyIt)
		},
	})
}

// callOff removes a game that nobody has joined, here and on the server.
func (u *UI) callOff() {
	id, ticket, games := u.id, u.table.Game().Ticket, u.config.Library
	u.closeAll()
	u.discard()
	u.chores.Go(func() {
		defer crash.Guard()
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		_, _ = games.Delete(id), online.Delete(ctx, ticket) // what stays is a row in My games, or expires
	})
	u.react()
	u.openNewGame(nil)
}
